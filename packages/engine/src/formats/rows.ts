import { LIMITS, refuseSize } from '../rules/limits.ts';
import { createPuzzle, type Island, type Puzzle } from '../rules/puzzle.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { quote } from './quote.ts';

/** Reads rows of equal length, as `writeRows` spells them. An error's line and column are those of the cell. */
export function readRows(rows: readonly string[]): Result<Puzzle> {
  const width = rows[0]?.length ?? 0;
  const refusal = refuseSize(width, rows.length);
  if (refusal) return refusal;
  const islands: Island[] = [];
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    const line = index + 1;
    if (row.length !== width) {
      return fail('ragged-rows', `Row ${line} has ${row.length} cells, and row 1 has ${width}.`, { line });
    }
    const stray = /[^.?1-8]/u.exec(row);
    if (stray) {
      const message = `Row ${line} holds ${quote(stray[0])}; a cell is 1 to 8, "." or "?".`;
      return fail(/\d/.test(stray[0]) ? 'bad-clue' : 'bad-character', message, { line, column: stray.index + 1 });
    }
    addIslands(islands, row, index);
  }
  return puzzleOfSorted(width, rows.length, islands);
}

function addIslands(islands: Island[], text: string, row: number): void {
  for (let col = 0; col < text.length; col++) {
    if (text[col] !== '.') islands.push({ row, col, clue: text[col] === '?' ? null : Number(text[col]) });
  }
}

/** Like `createPuzzle`, for a reader that has checked the size and each island, and found them in reading order. */
export function puzzleOfSorted(width: number, height: number, islands: Island[]): Result<Puzzle> {
  return islands.length > LIMITS.islands ? createPuzzle(width, height, islands) : ok({ width, height, islands });
}
