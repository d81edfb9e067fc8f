import { quote } from '../../formats/quote.ts';
import { refuseSize } from '../../rules/limits.ts';
import { createPuzzle, type Island, type Puzzle } from '../../rules/puzzle.ts';
import { fail, type Result } from '../../rules/result.ts';
import { CELL, ISLAND, VERTICAL_BRIDGE } from './signs.ts';
import type { Table } from './table.ts';

/** Refuses the first field that spells no cell. */
export function refuseSigns({ rows }: Table): Result<never> | undefined {
  for (const { line, fields } of rows) {
    const stray = fields.find(({ sign }) => !CELL.test(sign));
    if (!stray) continue;
    const place = { line, column: stray.column };
    if (/^-?\d+$/.test(stray.sign))
      return fail('bad-clue', `${quote(stray.sign)} is not a clue; a clue is 1 to 8.`, place);
    const advice = /^[a-g]$/i.test(stray.sign)
      ? ' Clues over 8 need more than two bridges between islands, which we do not play.'
      : '';
    const message = `${quote(stray.sign)} is not a cell; a cell is a clue from 1 to 8, "?" or water such as ".".${advice}`;
    return fail('bad-character', message, place);
  }
  return undefined;
}

export function puzzleOfTable(table: Table): Result<Puzzle> {
  const { rows, width } = table;
  const refusal = refuseSize(width, rows.length);
  if (refusal) return refusal;
  const islands: Island[] = [];
  for (const [row, { line, fields }] of rows.entries()) {
    for (const [col, { sign, column }] of fields.entries()) {
      if (ISLAND.test(sign)) islands.push({ row, col, clue: Number(sign) || null });
      else if (isLooseBridge(table, row, col)) {
        return fail('bad-character', `${quote(sign)} draws a bridge, but here it joins no islands.`, { line, column });
      }
    }
  }
  return createPuzzle(width, rows.length, islands);
}

/** A bridge that ends in water is a typing slip, or shows that the columns are not lined up as we think. */
function isLooseBridge({ rows }: Table, row: number, col: number): boolean {
  const { fields } = rows[row];
  const { sign } = fields[col];
  if (VERTICAL_BRIDGE.test(sign)) {
    const ends = [row - 1, row + 1].map((next) => rows[next]?.fields[col]?.sign ?? '');
    return !ends.every((end) => ISLAND.test(end) || VERTICAL_BRIDGE.test(end));
  }
  if (!sign.startsWith('=')) return false;
  const ends = [
    fields.slice(0, col).findLast((field) => field.sign),
    fields.slice(col + 1).find((field) => field.sign),
  ];
  return !ends.every((end) => /^[1-8?=]/.test(end?.sign ?? ''));
}
