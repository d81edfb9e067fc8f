import type { Cell, Puzzle } from '@hashi-kit/engine/rules';
import { endCells, islandOn, ok } from '@hashi-kit/engine/internal/rules';
import { CircleDot, Eraser, Hand, Heart, Lock, SquareDashedMousePointer, Waypoints } from 'lucide';
import { draw, erase, place, toggleLock, typeClue } from '../../../model/draft/actions.ts';
import { among, boxAround, isInBox, isSameCell } from '../../../model/draft/cells.ts';
import { addIslands, removeIslands } from '../../../model/draft/islands.ts';
import { setLocked } from '../../../model/draft/locks.ts';
import { paintedCells } from '../../../model/draft/paint.ts';
import type { ToolName } from '../../../model/draft/workbench-store.ts';
import { moveStroke, paintStroke } from './strokes.ts';
import type { Tool } from './tool.ts';

const islands: Tool = {
  label: 'Islands',
  icon: CircleDot,
  key: 'I',
  hint: 'Choose a cell, then its number. Drag an island to move it.',
  tap(stores, { cell, again }) {
    const { draft } = stores.document;
    const island = islandOn(draft.puzzle, cell);
    if (!island) place(stores, cell);
    else if (again) typeClue(stores, [cell], ((island.clue ?? 0) + 1) % 9 || null);
  },
  grabs: ({ document }, from) => islandOn(document.draft.puzzle, from) !== undefined,
  stroke(stores, from) {
    stores.workbench.pointAt(from);
    return moveStroke(stores, [from], from);
  },
};

const bridges: Tool = {
  label: 'Bridges',
  icon: Waypoints,
  key: 'B',
  hint: 'Drag to draw a bridge, and the numbers follow. Tap a bridge to double it, and again to clear it.',
  tap(stores, { cell, line }) {
    if (line) draw(stores, ...endCells(line));
    else place(stores, cell);
  },
  stroke: (stores, from) => ({
    reach: (cell) => stores.workbench.set({ gesture: { kind: 'bridge', from, to: inLine(from, cell) } }),
    end(cell) {
      const to = inLine(from, cell);
      stores.workbench.pointAt(to);
      if (!isSameCell(from, to)) draw(stores, from, to);
    },
  }),
};

const shape: Tool = {
  label: 'Shape',
  icon: Heart,
  key: 'S',
  hint: 'Paint a shape in blank islands, then let Mend number them. Tap an island to take it away.',
  tap(stores, { cell }) {
    const { draft } = stores.document;
    if (islandOn(draft.puzzle, cell)) erase(stores, [cell]);
    else place(stores, cell);
  },
  stroke: (stores, from) =>
    paintStroke(stores, 'Paint islands', from, addIslands, (passed) =>
      paintedCells(stores.document.draft, from, passed),
    ),
};

const select: Tool = {
  label: 'Select',
  icon: SquareDashedMousePointer,
  key: 'V',
  hint: 'Drag a box round islands, then drag them to move. Shift adds to the selection.',
  tap({ workbench, document }, { cell, addingTo = [] }) {
    const others = addingTo.filter((other) => !isSameCell(other, cell));
    const joins = others.length === addingTo.length && islandOn(document.draft.puzzle, cell);
    workbench.pointAt(cell, joins ? [...others, cell] : others);
  },
  stroke(stores, from, adding) {
    const { workbench, document } = stores;
    const { selection } = workbench.state;
    if (!adding && islandOn(document.draft.puzzle, from)) {
      const cells = among(selection)(from) ? selection : [from];
      workbench.pointAt(from, cells);
      return moveStroke(stores, cells, from);
    }
    return {
      reach(cell) {
        workbench.pointAt(cell, islandsBetween(document.draft.puzzle, from, cell, adding ? selection : []));
        workbench.set({ gesture: { kind: 'box', box: boxAround([from, cell]) } });
      },
    };
  },
};

const eraser: Tool = {
  label: 'Erase',
  icon: Eraser,
  key: 'E',
  hint: 'Tap or sweep over islands. With any tool, a right click erases too.',
  tap: (stores, { cell }) => erase(stores, [cell]),
  stroke: (stores, from) => paintStroke(stores, 'Erase', from, removeIslands),
};

const lock: Tool = {
  label: 'Lock',
  icon: Lock,
  key: 'L',
  hint: 'Tap or sweep over islands. A locked island keeps its place and number through edits and repairs.',
  tap: (stores, { cell }) => toggleLock(stores, [cell]),
  stroke(stores, from) {
    const locking = !among(stores.document.draft.locked)(from);
    return paintStroke(stores, 'Lock', from, (draft, cells) => ok(setLocked(draft, cells, locking)));
  },
};

const pan: Tool = {
  label: 'Pan',
  icon: Hand,
  key: 'M',
  hint: 'Zoom in, then drag the board about. Pinching, or Ctrl with the wheel, zooms with any tool.',
  grabs: () => false,
};

export const TOOLS: Readonly<Record<ToolName, Tool>> = { islands, bridges, shape, select, erase: eraser, lock, pan };

/** The islands in the box with these corners, and those already chosen. */
export function islandsBetween(puzzle: Puzzle, a: Cell, b: Cell, chosen: readonly Cell[] = []): Cell[] {
  const [box, isChosen] = [boxAround([a, b]), among(chosen)];
  return puzzle.islands.filter((island) => isInBox(box, island) || isChosen(island));
}

/** The cell in the row or column of `from` that is nearest to `cell`. */
function inLine(from: Cell, cell: Cell): Cell {
  const across = Math.abs(cell.col - from.col) >= Math.abs(cell.row - from.row);
  return across ? { row: from.row, col: cell.col } : { row: cell.row, col: from.col };
}
