import type { Cell, Result, Symmetry } from '@hashi-kit/engine/rules';
import {
  isOnBoard,
  ok,
  orient,
  type Orientation,
  orientCell,
  refuseSize,
  type Size,
  SYMMETRIES,
} from '@hashi-kit/engine/internal/rules';
import { boxAround, shifted } from './cells.ts';
import type { Draft } from './draft.ts';
import { fitBridges } from './drawing.ts';
import { keepFollowing, withIslands, withPartners } from './islands.ts';
import { checkLocks } from './locks.ts';
import { moveBridges } from './move.ts';

export const ANTICLOCKWISE: Orientation = { flipRows: false, flipCols: true, transpose: true };
export const LEFT_TO_RIGHT: Orientation = { flipRows: false, flipCols: true, transpose: false };
export const TOP_TO_BOTTOM: Orientation = { flipRows: true, flipCols: false, transpose: false };

export const SYMMETRY_NAMES: Readonly<Record<Symmetry, string>> = {
  half: 'Half turn',
  quarter: 'Quarter turn',
  mirror: 'Mirror',
};

/** The symmetries that a board of this size can have. */
export function symmetriesFor({ width, height }: Size): Symmetry[] {
  return SYMMETRIES.filter((symmetry) => symmetry !== 'quarter' || width === height);
}

/** Turns or flips the whole draft. */
export function orientBoard(draft: Draft, orientation: Orientation): Draft {
  const move = (cell: Cell): Cell => orientCell(draft.puzzle, cell, orientation);
  const puzzle = orient(draft.puzzle, orientation);
  // A mirror runs from left to right, so it does not outlive a quarter turn.
  const symmetry = orientation.transpose && draft.symmetry === 'mirror' ? undefined : draft.symmetry;
  const bridges = fitBridges(puzzle, moveBridges(draft.bridges, move));
  return { ...draft, puzzle, symmetry, bridges, locked: draft.locked.map(move) };
}

/** Gives the board another size: at its right and bottom, or evenly about the axes of its symmetry. */
export function resizeBoard(draft: Draft, size: Size): Result<Draft> {
  // Before rounding can turn a size such as 2.5 into a good one.
  return refuseSize(size.width, size.height) ?? withBounds(draft, boundsForSize(draft, size));
}

/** Cuts away the empty rows and columns at the edges. */
export function trimBoard(draft: Draft): Result<Draft> {
  return withBounds(draft, trimmedBounds(draft));
}

/** A board's new size, and how far its islands shift to take their places on it. */
export interface BoardBounds extends Size {
  readonly offset: Cell;
}

/** The bounds nearest to this size that keep the draft's symmetry. */
export function boundsForSize({ puzzle, symmetry }: Draft, size: Size): BoardBounds {
  let { width, height } = size;
  // A quarter turn needs a square, so the side that was changed sets both.
  if (symmetry === 'quarter') width = height = width === puzzle.width ? height : width;
  if (!symmetry || puzzle.islands.length === 0) return { width, height, offset: { row: 0, col: 0 } };
  const col = atEachEnd(width - puzzle.width);
  const row = symmetry === 'mirror' ? 0 : atEachEnd(height - puzzle.height);
  if (symmetry !== 'mirror') height = puzzle.height + 2 * row;
  return { width: puzzle.width + 2 * col, height, offset: { row, col } };
}

/** An odd change would move the axis off the islands' middle, so it goes one further. */
function atEachEnd(change: number): number {
  return Math.sign(change) * Math.ceil(Math.abs(change) / 2);
}

/** The smallest bounds that hold every island, and the places of their partners. */
export function trimmedBounds(draft: Draft): BoardBounds {
  const { width, height, islands } = draft.puzzle;
  if (islands.length === 0) return { width, height, offset: { row: 0, col: 0 } };
  const { top, left, bottom, right } = boxAround(withPartners(draft, islands));
  return { width: right - left + 1, height: bottom - top + 1, offset: { row: -top, col: -left } };
}

function withBounds(draft: Draft, bounds: BoardBounds): Result<Draft> {
  const refusal = refuseSize(bounds.width, bounds.height);
  if (refusal) return refusal;
  if (bounds.width === draft.puzzle.width && bounds.height === draft.puzzle.height) return ok(draft);
  const move = (cell: Cell): Cell => shifted(cell, bounds.offset);
  const islands = draft.puzzle.islands
    .map((island) => ({ ...island, ...move(island) }))
    .filter((island) => isOnBoard(bounds, island));
  const carried = { ...draft, bridges: moveBridges(draft.bridges, move), locked: draft.locked.map(move) };
  const resized = withIslands(carried, islands, bounds);
  return resized.ok ? checkLocks(draft, keepFollowing(draft, resized.value), move) : resized;
}
