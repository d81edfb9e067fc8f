// Where an island's marks lie on the picture, and which cell a press on the picture means.
import type { Cell } from '@hashi-kit/engine';
import type { ScannedBoard } from '@hashi-kit/scan';
import { isSameCell } from '../../model/draft/cells.ts';
import type { Point } from './picture-frame.ts';

/** An island's marks are drawn for this radius, and then scaled. */
export const DRAWN_RADIUS = 20;
export const [RING_RADIUS, TAG_RADIUS, TAG_OFFSET] = [23, 11.5, 18];

type Cells = Pick<ScannedBoard, 'cells' | 'islands'>;

export function waterOf({ cells, islands }: Cells): ScannedBoard['cells'] {
  return cells.filter((cell) => !islands.some((island) => isSameCell(island, cell)));
}

/** A ring comes first, then a tag, then whatever is nearest: a sketch's islands can lie far from their cells' centres. */
export function cellPressed(board: Cells, press: Point): Cell {
  const away = ({ x, y }: Point): number => Math.hypot(x - press.x, y - press.y);
  const discs = (offset: number, radius: number): ScannedBoard['cells'] =>
    board.islands.flatMap((island) => {
      const scale = island.radius / DRAWN_RADIUS;
      const centre = { ...island, x: island.x + offset * scale, y: island.y - offset * scale };
      return away(centre) <= radius * scale ? [centre] : [];
    });
  const choices = [discs(0, RING_RADIUS), discs(TAG_OFFSET, TAG_RADIUS), [...board.islands, ...waterOf(board)]];
  return choices.find(({ length }) => length > 0)!.reduce((a, b) => (away(b) < away(a) ? b : a));
}
