import type { AddNote } from '../source.ts';
import { isEmptyRow, type Table, usedWidth } from './table.ts';

/**
 * Where water is not visible and no size is given, this decides where the board ends. Empty lines above and below are
 * margins, and so are trailing spaces; whole rows of spaces, and empty cells, are water.
 */
export function withoutMargins(table: Table): Table {
  const used = Math.max(0, ...table.rows.map(usedWidth));
  const isRow = table.rows.map((row) => row.fields.length >= used || !isEmptyRow(row));
  const rows = table.rows.slice(isRow.indexOf(true), isRow.lastIndexOf(true) + 1);
  return { ...table, rows, width: table.spacing.separator ? table.width : used };
}

/** Tells of water that may have been meant as a margin or a gap, and the other way round. */
export function noteDoubtfulWater({ spacing, rows, width }: Table, note: AddNote): void {
  if (spacing.isWaterVisible) return;
  const lengths = rows.map(({ fields }) => fields.length);
  if (lengths.every((length) => length > width)) note('Spaces at the ends of the rows were not read as water.');
  if (!spacing.separator) return;
  if (rows.every(({ fields }) => !fields[0]?.cell)) note('The first column is empty, and was read as water.');
  if (rows.every((row) => usedWidth(row) < width)) note('The last column is empty, and was read as water.');
  if ([rows[0], rows[rows.length - 1]].some(isEmptyRow)) note('Empty rows at the top or bottom were read as water.');
  const blank = rows.find((row) => row.fields.length < width && isEmptyRow(row));
  if (blank) note(`Line ${blank.line} is blank, and was read as a row of water.`);
}
