import { LIMITS, refuseSize } from './limits.ts';
import { fail, ok, type Result } from './result.ts';

/** A place on the grid, counting from 0. */
export interface Cell {
  readonly row: number;
  readonly col: number;
}

export interface Island extends Cell {
  /** 1 to 8, or null for an unnumbered island, which takes any number. */
  readonly clue: number | null;
}

/** A board and its islands. It may be unsound; its verdict says so. */
export interface Puzzle {
  readonly width: number;
  readonly height: number;
  /** In reading order, at most one a cell. */
  readonly islands: readonly Island[];
}

/** Two islands that see each other, top or left end first. */
export type Line = readonly [row1: number, col1: number, row2: number, col2: number];

/** A line and the number of bridges on it. */
export type Bridge = readonly [row1: number, col1: number, row2: number, col2: number, count: number];

export function byReadingOrder(a: Cell, b: Cell): number {
  return a.row - b.row || a.col - b.col;
}

/** Checks islands given in any order, and makes a puzzle of them. */
export function createPuzzle(width: number, height: number, islands: readonly Island[]): Result<Puzzle> {
  const refusal = refuseSize(width, height);
  if (refusal) return refusal;
  if (islands.length > LIMITS.islands) {
    return fail('too-many-islands', `${islands.length} islands are over the limit of ${LIMITS.islands}.`);
  }
  const sorted = islands.map(({ row, col, clue }) => ({ row, col, clue })).sort(byReadingOrder);
  for (const [index, island] of sorted.entries()) {
    const { row, col, clue } = island;
    const subject = (): string => `The island at row ${row + 1}, column ${col + 1}`;
    if (!isWithin(row, 0, height - 1) || !isWithin(col, 0, width - 1)) {
      return fail('island-off-board', `${subject()} is off the ${width}×${height} board.`);
    }
    if (clue !== null && !isWithin(clue, 1, 8)) {
      return fail('bad-clue', `${subject()} has the clue ${clue}; a clue is 1 to 8.`);
    }
    if (index > 0 && byReadingOrder(sorted[index - 1], island) === 0) {
      return fail('duplicate-island', `${subject()} is given twice.`);
    }
  }
  return ok({ width, height, islands: sorted });
}

function isWithin(value: number, least: number, most: number): boolean {
  return Number.isInteger(value) && value >= least && value <= most;
}
