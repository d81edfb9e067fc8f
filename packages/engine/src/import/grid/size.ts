import { refuseSize } from '../../rules/limits.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { trimAny } from '../lines.ts';
import type { AddNote } from '../source.ts';
import type { RowText } from './cells.ts';
import { noteDoubtfulWater, withoutMargins } from './margins.ts';
import { CELL, ISLAND, LONGEST_ROW } from './characters.ts';
import { isEmptyRow, type Table, tableOf, usedWidth } from './table.ts';

/** A size above a grid. Its two sides may come in either order. */
export interface DeclaredSize {
  readonly sides: readonly [number, number];
  readonly islands?: number;
  readonly line: number;
}

/** No island in a corner can have a greater clue. */
const GREATEST_CORNER_CLUE = 4;

/** The one to three numbers of a line that could give a size. */
export function sizeNumbers(text: string): number[] | undefined {
  if (text.length > LONGEST_ROW) return undefined;
  const bare = trimAny(text.replaceAll('"', ''), ' \t,;');
  if (!/^[1-9]\d{0,2}$|^[1-9]\d*(( +| *[,;\txX] *)[1-9]\d*){1,2}$/.test(bare)) return undefined;
  return bare.split(/\D+/).map(Number);
}

/** Cuts rows into a table, taking off the size above them if there is one, and holding the table to it. */
export function sizedTable(texts: readonly RowText[], given: DeclaredSize | undefined, note: AddNote): Result<Table> {
  if (given) {
    const table = tableOf(texts);
    return fit(table, given, true) ?? mismatch(table, given);
  }
  const top = texts.findIndex(({ text }) => /[^\s,;]/.test(text));
  let refusal: Result<never> | undefined;
  for (const { size, lineCount } of sizesAtTop(texts.slice(top, top + 2))) {
    const table = tableOf(texts.slice(top + lineCount));
    if (table.rows.every(isEmptyRow)) continue;
    if (!couldBeRow(texts[top], table)) {
      const fitted = fit(table, size, true);
      if (fitted) return fitted;
      refusal ??= mismatch(table, size);
      continue;
    }
    // As a row, it would touch any islands straight below it; with water below, a row is what it is.
    const isShort = table.spacing.split(texts[top]).length < table.width;
    const fitted = table.width > 1 && !isEmptyRow(table.rows[0]) && fit(table, size, isShort);
    if (fitted && fitted.ok) {
      note(`Line ${size.line} fits as the size of the grid, and was not read as a row.`);
      return fitted;
    }
  }
  if (refusal) return refusal;
  const table = withoutMargins(tableOf(texts));
  if (table.rows.length > 0) noteDoubtfulWater(table, note);
  return ok(table);
}

function* sizesAtTop([first, second]: readonly RowText[]): Generator<{ size: DeclaredSize; lineCount: number }> {
  const numbers = first && sizeNumbers(first.text);
  if (!numbers) return;
  const [side, otherSide = side, islands] = numbers;
  const below = second && sizeNumbers(second.text);
  if (numbers.length === 1 && below?.length === 1) {
    yield { size: { sides: [side, below[0]], line: first.line }, lineCount: 2 };
  }
  yield { size: { sides: [side, otherSide], islands, line: first.line }, lineCount: 1 };
}

function couldBeRow(text: RowText, { spacing, width }: Table): boolean {
  const cells = spacing.split(text).map(({ cell }) => cell);
  if (!cells.every((cell) => CELL.test(cell))) return false;
  if (spacing.isWaterVisible) return cells.filter(Boolean).length === width;
  return cells.length === width || (!cells.includes('0') && Number(cells[0]) <= GREATEST_CORNER_CLUE);
}

/** The table at the declared size, if it fits either way round. With `mayPad`, water that is not written may be added. */
function fit(table: Table, { sides, islands, line }: DeclaredSize, mayPad: boolean): Result<Table> | undefined {
  const isLoose = mayPad && !table.spacing.isWaterVisible;
  const tight = withoutMargins(table);
  const ways = [sides, [sides[1], sides[0]]];
  const exact = ways.some(([height, width]) => height === tight.rows.length && width === tight.width) && tight;
  const fitted = exact || (isLoose && ways.map(([height, width]) => padded(table, width, height)).find(Boolean));
  if (!fitted) return undefined;
  const found = fitted.rows.flatMap(({ fields }) => fields).filter(({ cell }) => ISLAND.test(cell)).length;
  if (islands === undefined || islands === found) return ok(fitted);
  return fail('size-mismatch', `This line promises ${islands} islands, but the grid has ${found}.`, { line });
}

function padded(table: Table, width: number, height: number): Table | undefined {
  // Rows that end in water were not trimmed, so they are as wide as the board.
  const isUntrimmed = table.rows.some((row) => !isEmptyRow(row) && usedWidth(row) < row.fields.length);
  if (isUntrimmed && width > table.width) return undefined;
  const end = table.rows.findLastIndex((row) => !isEmptyRow(row)) + 1;
  const start = Math.max(0, end - height);
  const rows = table.rows.slice(start, start + height);
  const fits = rows.length === height && table.rows.slice(0, start).every(isEmptyRow);
  return fits && rows.every((row) => usedWidth(row) <= width) ? { ...table, rows, width } : undefined;
}

function mismatch(table: Table, { sides: [a, b], line }: DeclaredSize): Result<never> {
  const tooLarge = refuseSize(a, b);
  if (tooLarge && !tooLarge.ok) return fail(tooLarge.error.code, tooLarge.error.message, { line });
  const { width, rows } = withoutMargins(table);
  const advice = a === b ? ` If it is the puzzle's number, write "No. ${a}".` : '';
  const message = `This line gives the size as ${a} by ${b}, but the grid is ${width} wide and ${rows.length} high.${advice}`;
  return fail('size-mismatch', message, { line });
}
