import type { Island, Puzzle } from './puzzle.ts';

/** How a cell is spelt in rows: `.` for water, `?` for an unnumbered island, else the clue. */
export function spellCell(island: Pick<Island, 'clue'> | undefined): string {
  return island ? String(island.clue ?? '?') : '.';
}

/** The board as text, top row first: `.` for water, `?` for an unnumbered island, else the clue. */
export function writeRows({ width, height, islands }: Puzzle): string[] {
  const cells = Array.from({ length: height }, () => new Array<string>(width).fill('.'));
  for (const island of islands) cells[island.row][island.col] = spellCell(island);
  return cells.map((row) => row.join(''));
}

/** Builds a puzzle from trusted rows, given as a list or joined by `/`. It checks nothing; `readRows` does. */
export function puzzleOf(spelt: string | readonly string[]): Puzzle {
  const rows = typeof spelt === 'string' ? spelt.split('/') : spelt;
  const islands = rows.flatMap((text, row) =>
    [...text].flatMap((character, col) =>
      character === '.' ? [] : [{ row, col, clue: character === '?' ? null : Number(character) }],
    ),
  );
  return { width: rows[0].length, height: rows.length, islands };
}
