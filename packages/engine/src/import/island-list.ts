import { quote } from '../formats/quote.ts';
import { LIMITS, refuseSize } from '../rules/limits.ts';
import { createPuzzle, type Island, type Puzzle } from '../rules/puzzle.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import type { Size } from '../rules/transform.ts';
import type { TextPosition } from './lines.ts';
import type { AddNote } from './source.ts';

export interface ListedIsland extends Island {
  readonly place?: TextPosition;
}

/** The fields of a list that give an island's row, column and clue. */
export type IslandFields = readonly [row: string, col: string, clue: string];

const ROW = /^(y|r|row)(pos|index|coord)?$/;
const COLUMN = /^(x|c|col|column)(pos|index|coord)?$/;
const CLUE = /^(clue|value|val|v|number|num|n|count|degree|weight|(required|num)?bridges)$/;
const COUNTER = /^(id|index|no|island|islandid|)$/;

/** A field's name without what differs between `Row index`, `row_index` and `rowIndex`. */
export function fieldKey(name: string): string {
  return name.toLowerCase().replace(/[^a-z\d]/g, '');
}

export function namesCoordinates(names: readonly string[]): boolean {
  return [ROW, COLUMN].every((pattern) => names.some((name) => pattern.test(fieldKey(name))));
}

/** Picks the fields by their names. The clue is the only other field, or the only one that is named like a clue. */
export function chooseFields(names: readonly string[]): Result<IslandFields> {
  const like = (pattern: RegExp): string[] => names.filter((name) => pattern.test(fieldKey(name)));
  const others = names.filter((name) => ![ROW, COLUMN, COUNTER].some((pattern) => pattern.test(fieldKey(name))));
  const choices = { row: like(ROW), column: like(COLUMN), clue: others.length > 1 ? like(CLUE) : others };
  for (const [role, choice] of Object.entries(choices)) {
    if (choice.length === 1) continue;
    const rivals = choice.length > 0 ? choice : role === 'clue' ? others : [];
    if (rivals.length === 0) return fail('bad-entry', `The islands have no field that gives their ${role}.`);
    return fail('ambiguous', `An island's ${role} could be ${quote(rivals[0])} or ${quote(rivals[1])}.`);
  }
  return ok([choices.row[0], choices.column[0], choices.clue[0]]);
}

/** Reads an island's row, column and clue, each a number or the text of one. */
export function islandOf(values: readonly unknown[], place?: TextPosition): Result<ListedIsland> {
  const [row, col, clue] = values.map((value) =>
    typeof value === 'number' || (typeof value === 'string' && /^\s*-?\d+(\.\d+)?(e\+?\d+)?\s*$/i.test(value))
      ? Number(value)
      : NaN,
  );
  if (Number.isNaN(row + col)) return fail('bad-entry', 'An island needs a number for its row and its column.', place);
  if (values[2] === null || values[2] === '?') return ok({ row, col, clue: null, place });
  return Number.isNaN(clue)
    ? fail('bad-clue', 'An island needs a clue: 1 to 8, or "?".', place)
    : ok({ row, col, clue, place });
}

/** Makes a puzzle of islands whose list may lack a size, and may count from 0 or from 1. */
export function arrangeIslands(
  size: Size | undefined,
  islands: readonly ListedIsland[],
  note: AddNote,
): Result<Puzzle> {
  const reach = {
    width: islands.reduce((most, { col }) => Math.max(most, col + 1), 1),
    height: islands.reduce((most, { row }) => Math.max(most, row + 1), 1),
  };
  const fitsFromZero = size && reach.width <= size.width && reach.height <= size.height;
  const fitsFromOne = !size || (reach.width <= size.width + 1 && reach.height <= size.height + 1);
  const shift = Number(!fitsFromZero && fitsFromOne && islands.every(({ row, col }) => row > 0 && col > 0));
  const board = size ?? { width: reach.width - shift, height: reach.height - shift };
  const shifted = islands.map((island) => ({ ...island, row: island.row - shift, col: island.col - shift }));
  const puzzle = refuseSize(board.width, board.height) ?? placeIslands(board, shifted);
  if (puzzle.ok && shift) note('Rows and columns were taken to count from 1.');
  if (puzzle.ok && !size) note(`The list has no size, so ${board.width}×${board.height} was assumed.`);
  return puzzle;
}

/** Like `createPuzzle`, but a failure has the place of the island that caused it. */
export function placeIslands({ width, height }: Size, islands: readonly ListedIsland[]): Result<Puzzle> {
  if (islands.length > LIMITS.islands) {
    return fail('too-many-islands', `The list is over the limit of ${LIMITS.islands} islands.`);
  }
  const byCell = new Map<number, ListedIsland>();
  for (const island of islands) {
    const cell = island.row * width + island.col;
    const twin = byCell.get(cell);
    const alone = createPuzzle(width, height, twin ? [twin, island] : [island]);
    if (!alone.ok) return fail(alone.error.code, alone.error.message, island.place);
    byCell.set(cell, island);
  }
  return createPuzzle(width, height, islands);
}

/**
 * Refuses three columns of numbers that would do as `x,y,clue` with no header. As a grid, their last column would be an
 * unbroken wall of islands.
 */
export function refuseTriples(rows: readonly (readonly string[])[], place?: TextPosition): Result<never> | undefined {
  const isTriple = (cells: readonly string[]): boolean => /^\d+,\d+,[1-8]$/.test(cells.join());
  if (rows.length < 2 || !rows.every(isTriple)) return undefined;
  if (new Set(rows.map(([x, y]) => `${x},${y}`)).size < rows.length) return undefined;
  const message =
    'This could be a grid three cells wide, or a list of islands. If it is a list, name its columns: x, y, clue.';
  return fail('ambiguous', message, place);
}
