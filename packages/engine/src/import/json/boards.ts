// Whether a JSON value that has the shape of a board is one. Lists of pairs, scores and the like have that shape too.
import { quote } from '../../formats/quote.ts';
import type { Puzzle } from '../../rules/puzzle.ts';
import { writeRows } from '../../rules/rows.ts';
import { fail, type Result } from '../../rules/result.ts';
import { fieldKey } from '../island-list.ts';

const BOARD_KEY = /grid|board|puzzle|problem|cells|clues|islands|nodes|^(rows|map|field|layout|level|task|hashi)/;
const OTHER_KEY =
  /^(bridge|edge|link|connection|adjacen|neighbo|pair|solution|solved|answer|move|history|step|coord|position)|(edges|links|solution)$/;
/** Lists of pairs, triples and bridges are no wider than this. */
const WIDEST_TUPLE = 5;

export function namesBoard(key: string): boolean {
  return BOARD_KEY.test(fieldKey(key));
}

/** Whether a field's name says that it holds something other than a puzzle's clues. */
export function namesOtherData(key: string): boolean {
  return OTHER_KEY.test(fieldKey(key));
}

/** Refuses a board that nothing names as one, if its shape is that of other data. */
export function refuseOtherData(puzzle: Puzzle, key: string | undefined): Result<never> | undefined {
  const { width, height, islands } = puzzle;
  const rows = writeRows(puzzle);
  // As a board, a list of pairs or of bridges has an unbroken wall of islands for its last column.
  const isTuples = height > 1 && width <= WIDEST_TUPLE && rows.every((row) => !row.endsWith('.'));
  const isAdjacency =
    width === height &&
    width > 2 &&
    islands.every(({ row, col, clue }) => row !== col && Number(clue) <= 2 && rows[col][row] === rows[row][col]);
  const isFigures = key !== undefined && (height === 1 || islands.length > 0.6 * width * height);
  if (!isTuples && !isAdjacency && !isFigures) return undefined;
  const subject = key === undefined ? 'This JSON' : quote(key);
  return fail(
    'no-puzzle',
    `${subject} looks more like other data than like a board. If it is a board, name it "grid".`,
  );
}
