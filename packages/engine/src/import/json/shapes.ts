import { type Entry, entryOf } from '../../formats/entry.ts';
import { isRecord } from '../../formats/json.ts';
import { quote } from '../../formats/quote.ts';
import { readRows } from '../../formats/rows.ts';
import { LIMITS, refuseSize } from '../../rules/limits.ts';
import type { Puzzle } from '../../rules/puzzle.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import type { Size } from '../../rules/transform.ts';
import {
  arrangeIslands,
  chooseFields,
  fieldKey,
  islandOf,
  type ListedIsland,
  namesCoordinates,
  refuseTriples,
} from '../island-list.ts';
import { findLink } from '../links/link.ts';
import { type AddNote, asEntry } from '../source.ts';

type Fields = Record<string, unknown>;

const NO_PUZZLE = 'This JSON holds no puzzle: no "rows", no matrix of numbers and no list of islands.';

function isScalar(value: unknown): boolean {
  return value === null || typeof value !== 'object';
}

function isMatrix(value: unknown): value is unknown[][] {
  return Array.isArray(value) && value.length > 0 && value.every((row) => Array.isArray(row) && row.every(isScalar));
}

function isRowList(value: unknown): value is string[] {
  return Array.isArray(value) && value.every((row) => typeof row === 'string') && /^[-\d.?*_ ]+$/.test(value[0] ?? '');
}

function isIslandList(value: unknown): value is Fields[] {
  return Array.isArray(value) && value.length > 0 && value.every(isRecord) && namesCoordinates(Object.keys(value[0]));
}

function isBoard(value: unknown): boolean {
  return isMatrix(value) || isRowList(value) || isIslandList(value);
}

/** Whether an array is a list of puzzles, rather than the rows or the islands of one. */
export function isPuzzleList(value: unknown): value is unknown[] {
  return Array.isArray(value) && !isBoard(value) && value.some((member) => !isScalar(member) || isLink(member));
}

function isLink(value: unknown): value is string {
  return typeof value === 'string' && findLink(value) !== undefined;
}

/** Reads one puzzle from a JSON value of any shape that we know. */
export function readShape(value: unknown, note: AddNote): Result<Entry> {
  if (!isRecord(value)) return asEntry(readBoard(value, undefined, note));
  if (Array.isArray(value.rows) && typeof value.rows[0] === 'string') return entryOf(value);
  if ('puzzles' in value) return fail('bad-entry', 'A collection cannot stand in a list. Give it a file of its own.');

  const keys = Object.keys(value);
  const boards = keys.filter((key) => isBoard(value[key]) && !/^(bridges|edges|solutions?)$/i.test(key));
  const candidates = [boards, keys.filter((key) => isLink(value[key])), keys.filter((key) => isRecord(value[key]))];
  const [key, rival] = candidates.find((found) => found.length > 0) ?? [];
  if (key === undefined) return fail('no-puzzle', NO_PUZZLE);
  if (rival !== undefined) return fail('ambiguous', `The puzzle could be ${quote(key)} or ${quote(rival)}.`);

  const most = numberIn(value, /^max(imum)?bridges/) ?? 2;
  if (most !== 2) return fail('variant-rules', `This puzzle's limit of bridges is ${most}; ours is 2.`);
  // The depth of this recursion is bounded, because the scan refuses deep nesting.
  if (isRecord(value[key])) return readShape(value[key], note);
  if (/^islands$/i.test(key) && isMatrix(value[key]) && value[key][0].length === 3) {
    return fail('ambiguous', 'The islands do not say which number is the row. Give each as {"row", "col", "clue"}.');
  }
  const name = [value.name, value.title].find((text) => typeof text === 'string');
  return asEntry(readBoard(value[key], sizeIn(value), note), name);
}

function numberIn(fields: Fields, pattern: RegExp): number | undefined {
  const values = Object.entries(fields).filter(([key]) => pattern.test(fieldKey(key)));
  return values.map(([, value]) => (isScalar(value) ? Number(value) : NaN)).find((value) => value > 0);
}

function sizeIn(fields: Fields): Size | undefined {
  if (isRecord(fields.size)) return sizeIn(fields.size);
  const side = numberIn(fields, /^((grid|board)?size|n)$/);
  const width = numberIn(fields, /^((grid|board)?width|w|(n|num)?(cols|columns))$/) ?? side;
  const height = numberIn(fields, /^((grid|board)?height|h|(n|num)?rows)$/) ?? side;
  return width && height ? { width, height } : undefined;
}

function readBoard(value: unknown, size: Size | undefined, note: AddNote): Result<Puzzle> {
  if (isIslandList(value)) return readIslands(value, size, note);
  const link = typeof value === 'string' && findLink(value);
  if (link) return unplaced(link.read(note));
  if (!isMatrix(value) && !isRowList(value)) return fail('no-puzzle', NO_PUZZLE);

  const [width, height] = [value[0].length, value.length];
  if (size && (size.width !== width || size.height !== height)) {
    return fail(
      'size-mismatch',
      `The size is given as ${size.width}×${size.height}, but the rows are ${width}×${height}.`,
    );
  }
  const widest = value.reduce((most: number, row) => Math.max(most, row.length), 0);
  const refusal = refuseSize(widest, height);
  if (refusal) return refusal;
  return unplaced(isMatrix(value) ? readMatrix(value) : readRows(value.map((row) => row.replace(/[-0*_ ]/g, '.'))));
}

function readMatrix(matrix: readonly unknown[][]): Result<Puzzle> {
  const rows = matrix.map((row) => row.map((cell) => (cell === null ? '' : JSON.stringify(cell).replaceAll('"', ''))));
  for (const [index, row] of rows.entries()) {
    const stray = row.find((cell) => !/^[-0-8.?*_ ]?$/.test(cell));
    if (stray)
      return refuseTriples(rows) ?? fail('bad-clue', `Row ${index + 1} holds ${quote(stray)}; a clue is 1 to 8.`);
  }
  return (
    refuseTriples(rows) ?? readRows(rows.map((row) => row.map((cell) => (/[1-8?]/.test(cell) ? cell : '.')).join('')))
  );
}

function readIslands(records: readonly Fields[], size: Size | undefined, note: AddNote): Result<Puzzle> {
  const [first] = records;
  const isNumeric = (value: unknown): boolean =>
    typeof value === 'number' || value === null || (typeof value === 'string' && /^(\d+|\?)$/.test(value));
  const fields = chooseFields(Object.keys(first).filter((key) => isNumeric(first[key])));
  if (!fields.ok) return fields;
  const islands: ListedIsland[] = [];
  for (const [index, record] of records.slice(0, LIMITS.islands + 1).entries()) {
    const island = islandOf(fields.value.map((field) => record[field]));
    if (!island.ok) return fail(island.error.code, `Island ${index + 1}: ${island.error.message}`);
    islands.push(island.value);
  }
  return arrangeIslands(size, islands, note);
}

/** A place within one JSON string or array is no place in the file. */
function unplaced(result: Result<Puzzle>): Result<Puzzle> {
  return result.ok ? ok(result.value) : fail(result.error.code, result.error.message);
}
