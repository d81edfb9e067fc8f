import { type Direction, NONE } from '@hashi-kit/engine/internal/rules';
import { ARROW_KEYS, islandToward, lineToward } from './navigation.ts';
import type { InputSurface } from './intent.ts';
import { ZOOM_STEP } from './zoom.ts';

/** A key's name in lower case. On a keyboard with another alphabet, a letter key goes by its place. */
export function keyOf({ key, code }: KeyboardEvent): string {
  return (key > '~' ? code.slice('Key'.length) : key).toLowerCase();
}

/** Turns keys pressed on an island into intents, and moves the focus between islands. */
export function listenToKeys(surface: InputSurface): void {
  let marking = false;

  function goTo(island: number): void {
    surface.focusIsland(island);
    surface.reveal(surface.layout!.graph.puzzle.islands[island]);
  }

  /** Returns whether the key was ours. */
  function press(source: KeyboardEvent, island: number): boolean {
    const { key, shiftKey } = source;
    const layout = surface.layout!;
    const count = layout.graph.islandCount;
    const direction = ARROW_KEYS.indexOf(key) as Direction | typeof NONE;
    // Reading order reaches even the islands of an unsound puzzle that no arrow leads to.
    const jump = { Home: 0, End: count - 1, PageUp: island + count - 1, PageDown: island + 1 }[key];
    const zoom = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP }[key];
    const wasMarking = marking;
    marking = keyOf(source) === 'x';

    if (direction !== NONE) {
      const line = lineToward(layout, island, direction);
      const at = surface.placeOf(island);
      if (shiftKey && !wasMarking) surface.emit({ kind: 'build', from: island, line });
      else if (!wasMarking) goTo(islandToward(layout, island, direction));
      else if (line !== NONE) {
        surface.emit({ kind: 'mark', at: { ...at, hit: { kind: 'line', line, cell: at.hit!.cell } }, source });
      }
    } else if (key === 'Enter' || key === ' ') surface.emit({ kind: 'tap', at: surface.placeOf(island), source });
    else if (jump !== undefined) goTo(jump % count);
    else if (zoom) surface.zoomBy(zoom);
    else return marking;
    return true;
  }

  surface.addEventListener('focusout', () => (marking = false));
  surface.addEventListener('keydown', (event) => {
    const island = surface.islandOf(event);
    if (island === NONE || event.ctrlKey || event.metaKey || event.altKey || !press(event, island)) return;
    event.preventDefault();
    event.stopPropagation();
  });
}
