import type { Island, Puzzle } from './puzzle.ts';

/** How a cell is spelt in rows: `.` for water, `?` for an unnumbered island, else the clue. */
export function spellCell(island: Pick<Island, 'clue'> | undefined): string {
  return island ? String(island.clue ?? '?') : '.';
}

/** The board as text, top row first: `.` for water, `?` for an unnumbered island, else the clue. */
export function writeRows({ width, height, islands }: Puzzle): string[] {
  const water = '.'.repeat(width);
  const rows = new Array<string>(height).fill(water);
  for (let index = 0; index < islands.length; index++) {
    const { row, col } = islands[index];
    rows[row] = rows[row].slice(0, col) + spellCell(islands[index]) + rows[row].slice(col + 1);
  }
  return rows;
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
