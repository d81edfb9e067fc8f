import { createPuzzle, type Puzzle, type Result } from '@hashi-kit/engine/rules';
import { fail } from '@hashi-kit/engine/internal/rules';
import { boxAround } from '../../../model/draft/cells.ts';
import { spellOut } from './letters.ts';

/** Whether a point is part of a figure. Both measures run from -1 to 1, and `y` runs down. */
export type Figure = (x: number, y: number) => boolean;

export const FIGURES = {
  // Two round lobes over a point.
  heart: (x, y) => (y < -0.3 ? Math.hypot((Math.abs(x) - 0.5) / 0.54, (y + 0.38) / 0.6) <= 1 : Math.abs(x) + y <= 0.82),
  diamond: (x, y) => Math.abs(x) + Math.abs(y) <= 1.01,
  ring: (x, y) => Math.hypot(x, y) <= 1.05 && Math.hypot(x, y) >= 0.48,
  tree: (x, y) => (y > 0.65 ? Math.abs(x) < 0.25 : Math.abs(x) <= (y + 1) * 0.6),
} satisfies Record<string, Figure>;

/** A figure in blank islands, this many across. */
export function figureLayout(figure: Figure, across: number): Result<Puzzle> {
  const measures = Array.from({ length: across }, (_, index) => (2 * index + 1) / across - 1);
  return layoutOfDots(measures.map((y) => measures.map((x) => figure(x, y))));
}

export function textLayout(text: string): Result<Puzzle> {
  return layoutOfDots(spellOut(text).map((row) => [...row].map((dot) => dot === '#')));
}

/** An island for each dot, on every other row and column: so none touch, and neighbours see each other. */
function layoutOfDots(dots: readonly (readonly boolean[])[]): Result<Puzzle> {
  const cells = dots.flatMap((line, row) => line.flatMap((dot, col) => (dot ? [{ row, col }] : [])));
  if (cells.length < 2) return fail('empty-shape', 'There is nothing here to make islands of.');
  const { top, left, bottom, right } = boxAround(cells);
  const islands = cells.map(({ row, col }) => ({ row: (row - top) * 2, col: (col - left) * 2, clue: null }));
  return createPuzzle((right - left) * 2 + 1, (bottom - top) * 2 + 1, islands);
}
