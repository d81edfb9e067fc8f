import type { Result } from '../../rules/result.ts';
import { isComment, type TextLine, trimSigns } from '../lines.ts';
import { quote } from '../quote.ts';
import type { Note } from '../source.ts';
import type { Field } from './cells.ts';
import { refuseSigns } from './islands.ts';
import { CELL, LONGEST_ROW, plainRow } from './signs.ts';
import type { DeclaredSize } from './size.ts';
import type { Table } from './table.ts';

const SIZE_COMMENT = /^#\s*(\d+):(\d+)\s*\(plain\)/;
/** Excel's way to say what parts the cells of a CSV file. */
const SEPARATOR_HINT = /^sep=.\s*$/i;

export function commentedSize(headings: readonly TextLine[]): DeclaredSize | undefined {
  for (const { text, number } of headings) {
    const [, width, height] = SIZE_COMMENT.exec(plainRow(text).trim()) ?? [];
    if (width) return { sides: [Number(height), Number(width)], line: number };
  }
  return undefined;
}

/** The first heading that says something. */
export function nameOf(headings: readonly TextLine[]): string | undefined {
  return headings
    .filter(({ text }) => !SIZE_COMMENT.test(text) && !SEPARATOR_HINT.test(text))
    .map(({ text }) => trimSigns(text.slice(0, LONGEST_ROW).replace(/^\s*(#+|\/\/)/, ''), ' \t,;'))
    .map((name) => name.replace(/^"([^"]*)"[\t,;"]*$/, '$1'))
    .find((name) => /[^-=#*\s]/.test(name));
}

function fieldsOf({ text, number }: TextLine, { spacing }: Table): Field[] {
  return spacing.split({ text: plainRow(text.slice(0, LONGEST_ROW)), line: number, column: 1 });
}

export function namesColumns(line: TextLine, table: Table): boolean {
  if (table.spacing.isPacked || isComment(line.text)) return false;
  const [corner, ...rest] = fieldsOf(line, table).map(({ sign }) => sign);
  const isName = (sign: string): boolean => /\p{L}/u.test(sign);
  return (corner === '' || isName(corner)) && rest.length > 0 && rest.length >= table.width - 1 && rest.every(isName);
}

/** Words next to a grid are a title or a footer, unless the line is mostly a row. To drop that would change the puzzle. */
export function refuseDamagedRow(line: TextLine | undefined, table: Table, note: Note): Result<never> | undefined {
  if (!line || isComment(line.text)) return undefined;
  const fields = fieldsOf(line, table);
  const filled = fields.filter(({ sign }) => sign !== '');
  const cells = filled.filter(({ sign }) => CELL.test(sign)).length;
  const isFullWidth = fields.length === table.width;
  const isMostlyCells = cells * 2 >= filled.length;
  const isRow = table.spacing.isPacked
    ? holdsPackedRow(line, table) || (isFullWidth && isMostlyCells && !/^\p{L}+\.? |^\p{L}{3}/u.test(line.text))
    : isMostlyCells && (isFullWidth || cells >= Math.max(3, table.width - 1));
  if (isRow) return refuseSigns({ ...table, rows: [{ line: line.number, fields }] });
  if (isFullWidth && cells > 0 && !table.spacing.isPacked) {
    note(`Line ${line.number}, ${quote(line.text)}, was taken as a title and not as a row.`);
  }
  return undefined;
}

/** As in `3..2  top row`. */
function holdsPackedRow({ text }: TextLine, { rows, width }: Table): boolean {
  const used = new Set(rows.flatMap(({ fields }) => fields.map(({ sign }) => sign)));
  const isRow = (word: string): boolean =>
    word.length === width && /[-.0*_]/.test(word) && [...word].every((sign) => used.has(sign) || /[1-8?]/.test(sign));
  return plainRow(text.slice(0, LONGEST_ROW))
    .split(/[\s#:]+/)
    .some(isRow);
}
