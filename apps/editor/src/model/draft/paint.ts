import { islandOn, isOnBoard } from '@hashi-kit/engine/internal/rules';
import type { Cell } from '@hashi-kit/engine/rules';
import { among, shifted } from './cells.ts';
import type { Draft } from './draft.ts';
import { withPartners } from './islands.ts';

const SIDES = [
  { row: -1, col: 0 },
  { row: 1, col: 0 },
  { row: 0, col: -1 },
  { row: 0, col: 1 },
];

/**
 * Where a stroke of paint that began at `from` puts islands, as it passes these cells. Islands need water between them
 * and must line up to see each other, so it keeps to every other row and column, and away from the islands there are.
 */
export function paintedCells(draft: Draft, from: Cell, passed: readonly Cell[]): Cell[] {
  const { puzzle, symmetry } = draft;
  const origin = puzzle.islands.at(0) ?? from;
  const rows = everyOther(puzzle.height, origin.row, symmetry === 'half' || symmetry === 'quarter');
  // A quarter turn takes rows to columns, so the two must be alike.
  const cols = symmetry === 'quarter' ? rows : everyOther(puzzle.width, origin.col, symmetry !== undefined);
  const painted: Cell[] = [];
  for (const { row, col } of passed) {
    const cell = { row: nearest(rows, row, from.row), col: nearest(cols, col, from.col) };
    const isPainted = among(withPartners(draft, [...painted, cell]));
    const isTaken = (side: Cell): boolean => isOnBoard(puzzle, side) && (isPainted(side) || !!islandOn(puzzle, side));
    const touches = withPartners(draft, [cell]).some((each) => SIDES.some((side) => isTaken(shifted(each, side))));
    if (!touches) painted.push(cell);
  }
  return painted;
}

/**
 * Every other place along a side. Reflection swaps odd and even places on a side of even length, so there they are
 * counted outward from two cells of water in the middle.
 */
function everyOther(length: number, through: number, isReflected: boolean): number[] {
  const places = Array.from({ length }, (_, place) => place);
  if (!isReflected || length % 2 === 1 || length < 4) return places.filter((place) => (place - through) % 2 === 0);
  return places.filter((place) => (length / 2 - Math.min(place, length - 1 - place)) % 2 === 0);
}

/** Of two places that are as near, the one toward `start`, so that a stroke does not run ahead of the pointer. */
function nearest(places: readonly number[], wanted: number, start: number): number {
  const distance = (place: number): number => Math.abs(place - wanted) + Math.abs(place - start - 0.25) / 1000;
  return places.reduce((best, place) => (distance(place) < distance(best) ? place : best));
}
