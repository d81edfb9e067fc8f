import type { Puzzle } from '../rules/puzzle.ts';

/** Spells the cells in reading order: an island as its clue, and `n` cells of water as the `n`th of `letters`. */
export function writeRuns({ width, height, islands }: Puzzle, letters: string, unnumbered: string): string {
  const water = (cells: number): string =>
    letters.slice(-1).repeat(cells / letters.length) + letters.charAt((cells % letters.length) - 1);
  const parts: string[] = [];
  let next = 0;
  for (const { row, col, clue } of islands) {
    const cell = row * width + col;
    parts.push(water(cell - next) + (clue ?? unnumbered));
    next = cell + 1;
  }
  return parts.join('') + water(width * height - next);
}
