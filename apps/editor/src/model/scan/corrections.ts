// The setter's changes to a board that was read. Each gives undefined if no puzzle would be left.
import { type Cell, createPuzzle } from '@hashi-kit/engine';
import { byReadingOrder } from '@hashi-kit/engine/internal/rules';
import type { ScannedBoard, ScannedIsland } from '@hashi-kit/scan';
import { isSameCell } from '../draft/cells.ts';

export type Axis = keyof Cell;

export interface CorrectedIsland extends ScannedIsland {
  /** Whether the setter changed, added or confirmed it. */
  readonly isCorrected?: boolean;
}

/** Its rows and columns may be counted from anywhere, though its puzzle's start at 0. */
export interface CorrectedBoard extends ScannedBoard {
  readonly islands: readonly CorrectedIsland[];
}

export function withClue(board: CorrectedBoard, at: Cell, clue: number | null | 'water'): CorrectedBoard | undefined {
  const old = board.islands.find((island) => isSameCell(island, at));
  const others = board.islands.filter((island) => island !== old);
  if (clue === 'water') return old && withIslands(board, others);
  const place = old ?? { ...board.cells.find((cell) => isSameCell(cell, at))!, radius: board.islands[0].radius };
  return withIslands(board, [...others, { ...place, clue, confidence: 1, isDoubtful: false, isCorrected: true }]);
}

/**
 * Adds an empty line after the cell's, halfway to the next. At the first or the last line it goes outside, a whole step
 * away. `cell` is the new line's cell beside the one given.
 */
export function withLine(
  board: CorrectedBoard,
  axis: Axis,
  at: Cell,
): { board: CorrectedBoard; cell: Cell } | undefined {
  const moved = <T extends Cell>(cell: T, by: number): T => ({ ...cell, [axis]: cell[axis] + by });
  const beside = (cell: Cell, by: number): ScannedBoard['cells'][0] | undefined =>
    board.cells.find((each) => isSameCell(each, moved(cell, by)));
  const step = sideOfNewLine(board, axis, at);
  const line = board.cells
    .filter((cell) => cell[axis] === at[axis])
    .map((cell) => {
      const next = beside(cell, step);
      const [other, share] = next ? [next, 0.5] : [beside(cell, -step)!, -1];
      return { ...moved(cell, step), x: cell.x + share * (other.x - cell.x), y: cell.y + share * (other.y - cell.y) };
    });
  const makeRoom = <T extends Cell>(cell: T): T => (step === 1 && cell[axis] > at[axis] ? moved(cell, 1) : cell);
  const changed = withIslands(
    { ...board, cells: [...board.cells.map(makeRoom), ...line] },
    board.islands.map(makeRoom),
  );
  return changed && { board: changed, cell: moved({ row: at.row, col: at.col }, step) };
}

/** 1 if `withLine` adds its line after the cell's, and -1 if before. */
export function sideOfNewLine({ cells }: CorrectedBoard, axis: Axis, at: Cell): 1 | -1 {
  return cells.some((cell) => cell[axis] < at[axis]) ? 1 : -1;
}

/** Where a cell is in the board's puzzle, which has no empty rows or columns at its edges. */
export function inPuzzle(islands: readonly Cell[], { row, col }: Cell): Cell {
  const first = (axis: Axis): number => Math.min(...islands.map((island) => island[axis]));
  return { row: row - first('row'), col: col - first('col') };
}

function withIslands(board: CorrectedBoard, unsorted: readonly CorrectedIsland[]): CorrectedBoard | undefined {
  const islands = [...unsorted].sort(byReadingOrder);
  const placed = islands.map((island) => ({ ...inPuzzle(islands, island), clue: island.clue }));
  const side = (axis: Axis): number => Math.max(-1, ...placed.map((island) => island[axis])) + 1;
  const puzzle = createPuzzle(side('col'), side('row'), placed);
  return puzzle.ok ? { ...board, islands, puzzle: puzzle.value } : undefined;
}
