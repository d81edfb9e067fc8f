import type { AddNote } from '../source.ts';
import { isCount } from './characters.ts';
import type { Table } from './table.ts';

/** A shorter count along one edge alone could be islands that touch. */
const SHORTEST_LONE_COUNT = 5;

/** Takes off the column and row numbers that spreadsheets and data frames put round a grid. */
export function withoutLabels(table: Table, hasHeader: boolean, note: AddNote): Table {
  const isSetOff = table.rows.slice(1).every(({ fields: [label, cell] }) => cell && cell.column > label.column + 1);
  if (table.rows.length < 2 || (table.spacing.isPacked && !isSetOff)) return table;
  const top = table.rows[0].fields.map(({ cell }) => cell);
  const left = table.rows.map(({ fields }) => fields[0]?.cell);
  const hasCorner = top[0] === '' || top.length === table.width - 1;
  const hasBoth = hasCorner && isCount(top.slice(top[0] === '' ? 1 : 0)) && isCount(left.slice(1));
  const hasTop = hasBoth || (top.length >= SHORTEST_LONE_COUNT && isCount(top));
  const hasLeft =
    hasBoth ||
    (!hasTop && (hasHeader || table.spacing.isPacked || left.length >= SHORTEST_LONE_COUNT) && isCount(left));
  if (hasTop) note(`Line ${table.rows[0].line} numbers the columns, and was not read as a row.`);
  if (hasLeft) note('The first column numbers the rows, and was not read as cells.');
  const rows = table.rows
    .slice(Number(hasTop))
    .map(({ line, fields }) => ({ line, fields: fields.slice(Number(hasLeft)) }));
  return { ...table, rows, width: table.width - Number(hasLeft) };
}
