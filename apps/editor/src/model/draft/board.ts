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
import { keepFollowing, withIslands } from './islands.ts';
import { checkLocks } from './locks.ts';
import { moveBridges } from './move.ts';

export const ANTICLOCKWISE: Orientation = { flipRows: false, flipCols: true, transpose: true };
export const LEFT_TO_RIGHT: Orientation = { flipRows: false, flipCols: true, transpose: false };
export const TOP_TO_BOTTOM: Orientation = { flipRows: true, flipCols: false, transpose: false };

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
  const { puzzle, symmetry } = draft;
  if (!symmetry || puzzle.islands.length === 0) return reframe(draft, size, { row: 0, col: 0 });
  // Before rounding can turn a size such as 2.5 into a good one.
  const refusal = refuseSize(size.width, size.height);
  if (refusal) return refusal;
  const col = atEachEnd(size.width - puzzle.width);
  const row = symmetry === 'mirror' ? 0 : atEachEnd(size.height - puzzle.height);
  const height = symmetry === 'mirror' ? size.height : puzzle.height + 2 * row;
  return reframe(draft, { width: puzzle.width + 2 * col, height }, { row, col });
}

/** An odd change would move the axis off the islands' middle, so it goes one further. */
function atEachEnd(change: number): number {
  return Math.sign(change) * Math.ceil(Math.abs(change) / 2);
}

/** Cuts away the empty rows and columns at the edges. */
export function trimBoard(draft: Draft): Result<Draft> {
  if (draft.puzzle.islands.length === 0) return ok(draft);
  const { top, left, bottom, right } = boxAround(draft.puzzle.islands);
  return reframe(draft, { width: right - left + 1, height: bottom - top + 1 }, { row: -top, col: -left });
}

function reframe(draft: Draft, size: Size, offset: Cell): Result<Draft> {
  const refusal = refuseSize(size.width, size.height);
  if (refusal) return refusal;
  if (size.width === draft.puzzle.width && size.height === draft.puzzle.height) return ok(draft);
  const move = (cell: Cell): Cell => shifted(cell, offset);
  const islands = draft.puzzle.islands
    .map((island) => ({ ...island, ...move(island) }))
    .filter((island) => isOnBoard(size, island));
  const symmetry = draft.symmetry && !symmetriesFor(size).includes(draft.symmetry) ? 'half' : draft.symmetry;
  const carried = { ...draft, symmetry, bridges: moveBridges(draft.bridges, move), locked: draft.locked.map(move) };
  const framed = withIslands(carried, islands, size);
  return framed.ok ? checkLocks(draft, keepFollowing(draft, framed.value), move) : framed;
}
