import { quote } from '../../formats/quote.ts';
import type { Result } from '../../rules/result.ts';
import { isComment, type TextLine, trimAny } from '../lines.ts';
import type { AddNote } from '../source.ts';
import type { Block } from './blocks.ts';
import { isSureCaption, looksLikeCaption } from './captions.ts';
import type { Field } from './cells.ts';
import { CELL, LONGEST_ROW, plainRow } from './characters.ts';
import { refuseCells } from './islands.ts';
import type { DeclaredSize } from './size.ts';
import type { Table } from './table.ts';

const SIZE_COMMENT = /^#\s*(\d+):(\d+)\s*\(plain\)/;
/** Excel's way to say what parts the cells of a CSV file. */
const SEPARATOR_HINT = /^sep=.\s*$/i;
/** What spreadsheets and data frames write in a cell that has no good value. */
const MISSING_VALUE = /^(nan|null|#?n\/a|#[A-Z/0]{3,7}[!?])$/i;

export function commentedSize(headings: readonly TextLine[]): DeclaredSize | undefined {
  for (const { text, number } of headings) {
    const [, width, height] = SIZE_COMMENT.exec(plainRow(text).trim()) ?? [];
    if (width) return { sides: [Number(height), Number(width)], line: number };
  }
  return undefined;
}

/**
 * The first heading that says something: of the paragraph straight above the grid, or failing that of any. A paragraph
 * that only adjoins the grid before is that one's footer.
 */
export function nameOf(text: string, { headings, first, followsRow }: Block, header?: TextLine): string | undefined {
  const paragraphs: TextLine[][] = [[]];
  headings.forEach((line, index) => {
    if (line !== header) paragraphs[paragraphs.length - 1].push(line);
    const { start } = headings[index + 1] ?? first;
    if (/\n[ \t]*\n/.test(text.slice(line.start, start))) paragraphs.push([]);
  });
  const adjoining = paragraphs.pop() ?? [];
  return firstName([...adjoining, ...paragraphs.slice(followsRow ? 1 : 0).flat()]);
}

function firstName(headings: readonly TextLine[]): string | undefined {
  return headings
    .filter(({ text }) => !SIZE_COMMENT.test(text) && !SEPARATOR_HINT.test(text))
    .map(({ text }) => trimAny(text.slice(0, LONGEST_ROW).replace(/^\s*(#+|\/\/)/, ''), ' \t,;'))
    .map((name) => name.replace(/^"([^"]*)"[\t,;"]*$/, '$1'))
    .find((name) => /[^-=#*\s]/.test(name));
}

function fieldsOf({ text, number }: TextLine, { spacing }: Table): Field[] {
  return spacing.split({ text: plainRow(text.slice(0, LONGEST_ROW)), line: number, column: 1 });
}

export function namesColumns(line: TextLine, table: Table): boolean {
  if (table.spacing.isPacked || isComment(line.text)) return false;
  const [corner, ...rest] = fieldsOf(line, table).map(({ cell }) => cell);
  const isName = (cell: string): boolean => /\p{L}/u.test(cell);
  return (corner === '' || isName(corner)) && rest.length > 0 && rest.length >= table.width - 1 && rest.every(isName);
}

/** Words next to a grid are a title or a footer, unless the line is mostly a row. To drop that would change the puzzle. */
export function refuseDamagedRow(line: TextLine | undefined, table: Table, note: AddNote): Result<never> | undefined {
  if (!line || isComment(line.text) || isSureCaption(plainRow(line.text)) || looksLikeCaption(plainRow(line.text)))
    return undefined;
  const fields = fieldsOf(line, table);
  const isRow = table.spacing.isPacked ? isPackedRow(plainRow(line.text), table) : isPartedRow(fields, table);
  if (isRow) return refuseCells({ ...table, rows: [{ line: line.number, fields }] });
  const isDoubtful = fields.length === table.width && !table.spacing.isPacked && !namesColumns(line, table);
  if (isDoubtful && fields.slice(1).some(({ cell }) => cell !== '')) {
    note(`Line ${line.number}, ${quote(line.text)}, was taken as a title and not as a row.`);
  }
  return undefined;
}

function isPartedRow(fields: readonly Field[], { width }: Table): boolean {
  const cells = fields.map(({ cell }) => cell).filter(Boolean);
  const known = cells.filter((cell) => CELL.test(cell)).length;
  const isLoneLetter = fields.length === width && cells.join('').length === 1;
  if (isLoneLetter || cells.some((cell) => MISSING_VALUE.test(cell))) return true;
  return known * 2 >= cells.length && (fields.length === width || known >= Math.max(3, width - 1));
}

/** As in `3..2  top row`, in `3.one2`, and in `3OO2` with letters for noughts. */
function isPackedRow(text: string, { rows, width, spacing }: Table): boolean {
  if (text.length > LONGEST_ROW || /^\p{L}+\.? #?\d+$/u.test(text)) return false;
  if (text.trim().length === width && /^[\dOo.]+$/.test(text.trim())) return true;
  const used = new Set(rows.flatMap(({ fields }) => fields.map(({ cell }) => cell || ' ')));
  const isCell = (cell: string): boolean => used.has(cell) || /[1-8?]/.test(cell);
  const isWholeRow = (word: string): boolean =>
    word.length === width && /[-.0*_]/.test(word) && [...word].every(isCell);
  if (text.split(/[\s#:]+/).some(isWholeRow)) return true;

  const shape = [...(spacing.isWaterVisible ? text.trim() : text)].map((cell) => (isCell(cell) ? 's' : 'x')).join('');
  const [, before, after] = /^(s*)x+(s*)$/.exec(shape) ?? [];
  return before !== undefined && before.length + after.length >= Math.max(2, width - 1);
}
