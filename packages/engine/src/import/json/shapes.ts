import type { Entry } from '../../formats/entry.ts';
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
import { withoutPosition } from '../lines.ts';
import { findLink } from '../links/link.ts';
import { type AddNote, asEntry } from '../source.ts';
import { dateReaderOf } from '../table/dates.ts';
import { namesBoard, namesOtherData, refuseOtherData } from './boards.ts';
import { readOwnEntry } from './own-entry.ts';
import { numberIn, SIZE_KEY, sizeIn } from './size.ts';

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

/** Reads one puzzle from a JSON value of any shape that we know. `outer` is what the object round it said. */
export function readShape(value: unknown, note: AddNote, outer: { size?: Size; key?: string } = {}): Result<Entry> {
  if (!isRecord(value)) return readValue(value, undefined, undefined, note);
  if (Array.isArray(value.rows) && typeof value.rows[0] === 'string') return readOwnEntry(value, note);
  if ('puzzles' in value) return fail('bad-entry', 'A collection cannot stand in a list. Give it a file of its own.');

  // Rows show their own size, and a number further out may count something else.
  const hasRows = Object.values(value).some((member) => isMatrix(member) || isRowList(member));
  const size = sizeIn(value) ?? (hasRows ? undefined : outer.size);
  const keys = Object.keys(value).filter((key) => !SIZE_KEY.test(fieldKey(key)));
  const keysOf = (test: (member: unknown, key: string) => boolean): string[] =>
    keys.filter((key) => !namesOtherData(key) && test(value[key], key));
  const candidates = [
    keysOf(isBoard),
    keys.filter((key) => isLink(value[key])),
    keysOf((member, key) => rowsIn(member, size, namesBoard(key)) !== undefined),
    keysOf(isRecord),
  ];
  const [key, rival] = candidates.find((found) => found.length > 0) ?? [];
  if (key === undefined) return fail('no-puzzle', NO_PUZZLE);
  if (rival !== undefined) return fail('ambiguous', `The puzzle could be ${quote(key)} or ${quote(rival)}.`);

  const most = numberIn(value, /^max(imum)?bridges/) ?? 2;
  if (most !== 2) return fail('variant-rules', `This puzzle's limit of bridges is ${most}; ours is 2.`);
  if (/^islands$/i.test(key) && isMatrix(value[key]) && value[key][0].length === 3) {
    return fail('ambiguous', 'The islands do not say which number is the row. Give each as {"row", "col", "clue"}.');
  }
  const name = namesBoard(key) ? key : (outer.key ?? key);
  // The depth of this recursion is bounded, because the scan refuses deep nesting.
  const entry = isRecord(value[key])
    ? readShape(value[key], note, { size, key: namesBoard(name) ? name : undefined })
    : readValue(value[key], size, name, note);
  return entry.ok ? ok({ ...labelsIn(value, note), ...entry.value }) : entry;
}

function labelsIn(fields: Fields, note: AddNote): Pick<Entry, 'name' | 'author' | 'date'> {
  const textOf = (wanted: string): string | undefined => {
    const found = Object.entries(fields).find(
      ([key, text]) => key.toLowerCase() === wanted && typeof text === 'string',
    );
    return found?.[1] as string | undefined;
  };
  const [name, author, spelt] = [textOf('name') ?? textOf('title'), textOf('author'), textOf('date')];
  const date = spelt ? dateReaderOf([spelt])(spelt, note) : undefined;
  if (date && !date.ok) note(`A date was left out. ${date.error.message}`);
  return { ...(name && { name }), ...(author && { author }), ...(date?.ok && { date: date.value }) };
}

/** The rows of a board that is written as one flat list of cells, or as one string. */
function rowsIn(value: unknown, size: Size | undefined, isNamedBoard: boolean): unknown[][] | string[] | undefined {
  const isText = typeof value === 'string' && /^[-\d.?*_/\n]{3,}$/.test(value);
  if (isText && /[/\n]/.test(value)) return isNamedBoard ? value.trim().split(/[/\n]/, LIMITS.side + 1) : undefined;
  const isList = Array.isArray(value) && value.length > 2 && value.every(isScalar);
  if ((!isText && !isList) || value.length > LIMITS.side ** 2) return undefined;
  const width = size?.width ?? Math.sqrt(value.length);
  const fits = size ? size.width * size.height === value.length : Number.isInteger(width);
  if (size ? !fits && !isNamedBoard : !fits || !isNamedBoard) return undefined;
  const cells: unknown[] = [...value];
  return Array.from({ length: Math.ceil(cells.length / Math.ceil(width)) }, (_, row) =>
    cells.slice(row * width, (row + 1) * width),
  );
}

/** Reads a link or a board. `key` is the name that it goes by, if any. */
function readValue(value: unknown, size: Size | undefined, key: string | undefined, note: AddNote): Result<Entry> {
  const link = typeof value === 'string' && findLink(value);
  if (link) return withoutPosition(link.read(note));
  const isNamed = key !== undefined && namesBoard(key);
  const rows = isBoard(value) ? undefined : rowsIn(value, size, isNamed || key === undefined);
  const puzzle = readBoard(rows ?? value, size, note);
  if (!puzzle.ok) return puzzle;
  const refusal = isNamed || size ? undefined : refuseOtherData(puzzle.value, key);
  if (!refusal && isMatrix(rows) && !size)
    note(`The cells have no size, so ${rows.length}×${rows.length} was assumed.`);
  return refusal ?? asEntry(puzzle);
}

function readBoard(value: unknown, size: Size | undefined, note: AddNote): Result<Puzzle> {
  if (isIslandList(value)) return readIslands(value, size, note);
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
  return withoutPosition(
    isMatrix(value) ? readMatrix(value) : readRows(value.map((row) => row.replace(/[-0*_ ]/g, '.'))),
  );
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
