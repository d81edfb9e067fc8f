import { refuseSize } from '../rules/limits.ts';
import { createPuzzle, type Puzzle } from '../rules/puzzle.ts';
import { fail, type Result } from '../rules/result.ts';
import { puzzleOf } from '../rules/rows.ts';
import { quote } from './quote.ts';

/** Reads rows of equal length, as `writeRows` spells them. An error's line and column are those of the cell. */
export function readRows(rows: readonly string[]): Result<Puzzle> {
  const width = rows[0]?.length ?? 0;
  const refusal = refuseSize(width, rows.length);
  if (refusal) return refusal;
  for (const [index, row] of rows.entries()) {
    const line = index + 1;
    if (row.length !== width) {
      return fail('ragged-rows', `Row ${line} has ${row.length} cells, and row 1 has ${width}.`, { line });
    }
    const stray = /[^.?1-8]/u.exec(row);
    if (stray) {
      const message = `Row ${line} holds ${quote(stray[0])}; a cell is 1 to 8, "." or "?".`;
      return fail(/\d/.test(stray[0]) ? 'bad-clue' : 'bad-character', message, { line, column: stray.index + 1 });
    }
  }
  return createPuzzle(width, rows.length, puzzleOf(rows).islands);
}
