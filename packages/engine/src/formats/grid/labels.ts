import type { Note } from '../source.ts';
import type { Table } from './table.ts';

/** A shorter count along one edge alone could be islands that touch. */
const SHORTEST_LONE_COUNT = 5;

function counts(signs: readonly (string | undefined)[]): boolean {
  const start = signs[0] === '0' ? 0 : 1;
  return signs.length > 1 && signs.every((sign, index) => sign === String(start + index));
}

/** Takes off the column and row numbers that spreadsheets and data frames put round a grid. */
export function withoutLabels(table: Table, hasHeader: boolean, note: Note): Table {
  if (table.spacing.isPacked || table.rows.length === 0) return table;
  const top = table.rows[0].fields.map(({ sign }) => sign);
  const left = table.rows.map(({ fields }) => fields[0]?.sign);
  const hasCorner = top[0] === '' || top.length === table.width - 1;
  const hasBoth = hasCorner && counts(top.slice(top[0] === '' ? 1 : 0)) && counts(left.slice(1));
  const hasTop = hasBoth || (top.length >= SHORTEST_LONE_COUNT && counts(top));
  const hasLeft = hasBoth || (!hasTop && (hasHeader || left.length >= SHORTEST_LONE_COUNT) && counts(left));
  if (hasTop) note(`Line ${table.rows[0].line} numbers the columns, and was not read as a row.`);
  if (hasLeft) note('The first column numbers the rows, and was not read as cells.');
  const rows = table.rows
    .slice(Number(hasTop))
    .map(({ line, fields }) => ({ line, fields: fields.slice(Number(hasLeft)) }));
  return { ...table, rows, width: table.width - Number(hasLeft) };
}
