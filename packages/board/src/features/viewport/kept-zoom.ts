import { ok } from '@hashi-kit/engine/internal/rules';
import type { BoardController } from '../../core/controller.ts';
import type { View } from '../../core/view.ts';

/** The puzzle, its zoom, and the middle of what is in view as shares of the picture's width and height. */
type KeptZoom = [code: string, zoom: number, x: number, y: number];

/** Remembers the zoom of the last puzzle that was zoomed, and puts it back. Call what it returns after each drawing. */
export function zoomKeeper(board: BoardController): (view: View) => void {
  const { records, session } = board;
  /** The puzzle whose zoom has been put back. Until then the board's zoom is not the player's. */
  let restored: string | undefined;

  function read(): KeptZoom | undefined {
    const kept = records.store.read(records.key('zoom'), ok);
    const isOurs =
      Array.isArray(kept) && kept[0] === session.code && [1, 2, 3].every((at) => Number.isFinite(kept[at]));
    return isOurs ? (kept as KeptZoom) : undefined;
  }

  function keep(): void {
    const { zoom, scrollLeft, scrollTop, clientWidth, clientHeight, scrollWidth, scrollHeight } = board.surface!;
    if (restored !== session.code || !clientWidth || (zoom === 1 && !read())) return;
    const middle = [(scrollLeft + clientWidth / 2) / scrollWidth, (scrollTop + clientHeight / 2) / scrollHeight];
    records.store.write(records.key('zoom'), [restored, zoom, ...middle]);
  }

  async function restore(): Promise<void> {
    await board.drawn();
    const { surface } = board;
    if (!surface || restored === session.code) return;
    const [, zoom = 1, x = 0, y = 0] = read() ?? [];
    if (zoom > 1) {
      surface.zoomBy(zoom / surface.zoom);
      surface.scrollTo(
        x * surface.scrollWidth - surface.clientWidth / 2,
        y * surface.scrollHeight - surface.clientHeight / 2,
      );
    }
    restored = session.code;
    for (const type of ['zoom', 'scroll']) surface.addEventListener(type, keep);
  }

  return ({ isDense }) => {
    if (restored === session.code) return;
    restored = undefined;
    if (isDense) void restore();
  };
}
