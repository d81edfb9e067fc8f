import type { Puzzle } from '../rules/puzzle.ts';
import { canonicalOrientation } from '../rules/transform.ts';

/** A text that two puzzles share exactly when one is the other turned or mirrored. It is not for storing. */
export function canonicalKey(puzzle: Puzzle): string {
  const { width, height, islands } = canonicalOrientation(puzzle);
  return `${width}x${height}:${islands.map(({ row, col, clue }) => (row * width + col) * 9 + (clue ?? 0)).join()}`;
}
