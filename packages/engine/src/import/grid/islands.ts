import { quote } from '../../formats/quote.ts';
import { refuseSize } from '../../rules/limits.ts';
import { createPuzzle, type Island, type Puzzle } from '../../rules/puzzle.ts';
import { fail, type Result } from '../../rules/result.ts';
import type { AddNote } from '../source.ts';
import { CELL, ISLAND, VERTICAL_BRIDGE } from './characters.ts';
import type { Table } from './table.ts';

/** Refuses the first field that spells no cell. */
export function refuseCells({ rows }: Table): Result<never> | undefined {
  for (const { line, fields } of rows) {
    const stray = fields.find(({ cell }) => !CELL.test(cell));
    if (!stray) continue;
    const place = { line, column: stray.column };
    if (/^-?\d+$/.test(stray.cell))
      return fail('bad-clue', `${quote(stray.cell)} is not a clue; a clue is 1 to 8.`, place);
    const advice = /^[a-g]$/i.test(stray.cell)
      ? ' Clues over 8 need more than two bridges between islands, which we do not play.'
      : '';
    const message = `${quote(stray.cell)} is not a cell; a cell is a clue from 1 to 8, "?" or water such as ".".${advice}`;
    return fail('bad-character', message, place);
  }
  return undefined;
}

/** Points out a line with other water than the grid's, since `10` or `1.2.2027` may never have been meant as cells. */
export function noteMixedWater({ rows, spacing }: Table, note: AddNote): void {
  if (!spacing.isWaterVisible) return;
  // Dashes from one island to the next may be a bridge.
  const waters = rows.map(({ fields }) =>
    fields
      .map(({ cell }) => cell[0] ?? ' ')
      .join('')
      .replace(/([1-8?])-+(?=[1-8?])/g, '$1')
      .replace(/[^-.0*_ ]/g, ''),
  );
  const all = waters.join('');
  const [usual, other] = [...new Set(all)].sort((a, b) => all.split(b).length - all.split(a).length);
  if (!other) return;
  const { line } = rows[waters.findIndex((water) => water.includes(other))];
  const [odd, elsewhere] = [other, usual].map((water) => (water === ' ' ? 'an empty cell' : quote(water)));
  note(`Line ${line} mixes ${odd} into a grid whose water is ${elsewhere}. Both were read as water.`);
}

export function puzzleOfTable(table: Table): Result<Puzzle> {
  const { rows, width } = table;
  const refusal = refuseSize(width, rows.length);
  if (refusal) return refusal;
  const islands: Island[] = [];
  for (const [row, { line, fields }] of rows.entries()) {
    for (const [col, { cell, column }] of fields.entries()) {
      if (ISLAND.test(cell)) islands.push({ row, col, clue: Number(cell) || null });
      else if (isLooseBridge(table, row, col)) {
        return fail('bad-character', `${quote(cell)} draws a bridge, but here it joins no islands.`, { line, column });
      }
    }
  }
  return createPuzzle(width, rows.length, islands);
}

/** A bridge that ends in water is a typing slip, or shows that the columns are not lined up as we think. */
function isLooseBridge({ rows }: Table, row: number, col: number): boolean {
  const { fields } = rows[row];
  const { cell } = fields[col];
  if (VERTICAL_BRIDGE.test(cell)) {
    const ends = [row - 1, row + 1].map((next) => rows[next]?.fields[col]?.cell ?? '');
    return !ends.every((end) => ISLAND.test(end) || VERTICAL_BRIDGE.test(end));
  }
  if (!cell.startsWith('=')) return false;
  const ends = [
    fields.slice(0, col).findLast((field) => field.cell),
    fields.slice(col + 1).find((field) => field.cell),
  ];
  return !ends.every((end) => /^[1-8?=]/.test(end?.cell ?? ''));
}
