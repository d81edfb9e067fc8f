import { fail, ok, type Result } from '../../rules/result.ts';
import { type Field, type RowText, type Spacing, spacingOf } from './cells.ts';

export interface Row {
  readonly line: number;
  readonly fields: readonly Field[];
}

/** A grid cut into cells. Where water is visible its rows are of one length; elsewhere short ones end in water. */
export interface Table {
  readonly spacing: Spacing;
  readonly rows: readonly Row[];
  readonly width: number;
}

export function isEmptyRow({ fields }: Row): boolean {
  return fields.every(({ cell }) => cell === '');
}

/** How many fields a row has, up to its last one that is not empty. */
export function usedWidth({ fields }: Row): number {
  return fields.findLastIndex(({ cell }) => cell !== '') + 1;
}

function widthOf(rows: readonly Row[]): number {
  return Math.max(0, ...rows.map(({ fields }) => fields.length));
}

export function tableOf(texts: readonly RowText[]): Table {
  const spacing = spacingOf(texts);
  const rows = texts.map((text) => ({ line: text.line, fields: text.text === '' ? [] : spacing.split(text) }));
  const kept = spacing.isWaterVisible ? withoutPadding(rows, texts) : rows;
  return { spacing, rows: kept, width: widthOf(kept) };
}

/** Drops blank lines, and the empty rows and columns round a grid in a spreadsheet. */
function withoutPadding(rows: readonly Row[], texts: readonly RowText[]): Row[] {
  const filled = rows.filter((_, index) => texts[index].text.trim() !== '');
  const inner = filled.slice(
    filled.findIndex((row) => !isEmptyRow(row)),
    filled.findLastIndex((row) => !isEmptyRow(row)) + 1,
  );
  const isUsed = Array.from({ length: widthOf(inner) }, (_, col) => inner.some(({ fields }) => fields[col]?.cell));
  const [start, end] = [isUsed.indexOf(true), isUsed.lastIndexOf(true) + 1];
  return inner.map(({ line, fields }) => ({ line, fields: fields.slice(start, end) }));
}

/** Where water is visible, a short or empty row is a slip, and there is no telling which cell is missing. */
export function checkShape(table: Table): Result<Table> {
  const { rows, spacing } = table;
  if (!spacing.isWaterVisible) return ok(table);
  const empty = rows.find(isEmptyRow);
  if (empty) {
    const message =
      'This empty row could be water, or a gap between two grids. Fill it in, delete it or put a title in it.';
    return fail('ambiguous', message, { line: empty.line });
  }
  const lengths = rows.map(({ fields }) => fields.length);
  const usual = [...lengths].sort((a, b) => a - b)[lengths.length >> 1];
  const odd = rows.find(({ fields }) => fields.length !== usual);
  if (!odd) return ok(table);
  const other = rows[lengths.indexOf(usual)];
  const cells = odd.fields.length === 1 ? '1 cell' : `${odd.fields.length} cells`;
  const which = other.line === odd.line ? `row ${lengths.indexOf(usual) + 1}` : `line ${other.line}`;
  const column = (odd.fields[usual] ?? odd.fields[odd.fields.length - 1]).column;
  return fail('ragged-rows', `This row has ${cells}, but ${which} has ${usual}.`, { line: odd.line, column });
}
