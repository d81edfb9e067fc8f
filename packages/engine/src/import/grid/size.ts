import { LIMITS, refuseSize } from '../../rules/limits.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { trimAny } from '../lines.ts';
import type { AddNote } from '../source.ts';
import type { RowText } from './cells.ts';
import { CELL, ISLAND, isWaterVisible, LONGEST_ROW } from './characters.ts';
import { noteDoubtfulWater, withoutMargins } from './margins.ts';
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

/** Gives a test for lines in order: whether one is a size under a grid that has all the rows of its own size. */
export function nextSizeTest(): (row: string) => boolean {
  let sides: number[] = [];
  let lines: string[] = [];
  const shapeOf = (row: string): string => row.trim().replace(/[^\s,;]/g, 'x');
  const isWhole = (next: string): boolean => {
    const rows = lines.filter((line) => /[^\s,;+]/.test(line));
    if (rows.length === 0 || shapeOf(next) === shapeOf(rows[rows.length - 1])) return false;
    if (isWaterVisible(rows)) return sides.includes(rows.length);
    // Here blank lines may be rows, and so may a few numbers, but for one that is too great for a corner.
    const height = Math.max(...sides);
    return Math.min(sides[0], parseInt(next)) > GREATEST_CORNER_CLUE && rows.length <= height && height <= lines.length;
  };
  return (row) => {
    const numbers = sizeNumbers(row);
    const isNext = numbers !== undefined && isWhole(row);
    if (isNext) [sides, lines] = [[], []];
    if (numbers && lines.length === 0 && sides.length < 2) sides.push(...numbers.slice(0, 2));
    else if (lines.length <= LIMITS.side && (sides.length > 0 || /[^\s,;]/.test(row))) lines.push(row);
    return isNext;
  };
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
    // Without the islands above them, the bridges of a solved drawing would pass for the bars of a table.
    const isDrawing = table.spacing.separator === '|' && /^[1-4] *$/.test(texts[top].text);
    if (isDrawing || table.rows.every(isEmptyRow)) continue;
    const cells = table.spacing.split(texts[top]).map(({ cell }) => cell);
    const role = roleOf(cells, table, lineCount);
    if (role === 'row') continue;
    const fitted = fit(table, size, role === 'size' || cells.length < table.width);
    if (role === 'size' && !fitted) refusal ??= mismatch(table, size);
    if (!fitted || (role === 'either' && !fitted.ok)) continue;
    if (role === 'either' || (!table.spacing.isWaterVisible && cells.length === 1)) {
      note(`Line ${size.line} fits as the size of the grid, and was not read as a row.`);
    }
    return fitted;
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

/** What a line of one to three numbers above a table can be, going by its spelling. */
function roleOf(
  cells: readonly string[],
  { spacing, width, rows }: Table,
  lineCount: number,
): 'size' | 'row' | 'either' {
  const numbers = cells.filter(Boolean);
  if (!numbers.every((cell) => CELL.test(cell))) return 'size';
  if (spacing.isWaterVisible ? numbers.length !== width : cells.includes('0')) return 'size';
  if (!spacing.isWaterVisible) {
    // A size starts in the corner, and has no wide gap in it.
    if (cells[0] === '' || /\d {2,}\d/.test(cells.map((cell) => cell || ' ').join(''))) return 'row';
    if (cells.length !== width && Number(cells[0]) > GREATEST_CORNER_CLUE) return 'size';
  }
  // One digit may be a stray island. More would touch any islands straight below; with water below, they are a row.
  return numbers.length * lineCount > 1 && width > 1 && !isEmptyRow(rows[0]) ? 'either' : 'row';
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
