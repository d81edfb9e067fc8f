// Whether a JSON value that has the shape of a board is one. Lists of pairs, scores and the like have that shape too.
import { quote } from '../../formats/quote.ts';
import type { Puzzle } from '../../rules/puzzle.ts';
import { writeRows } from '../../rules/rows.ts';
import { fail, type Result } from '../../rules/result.ts';
import { fieldKey } from '../island-list.ts';
import { quickVerdict } from '../soundness.ts';
import type { AddNote } from '../source.ts';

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

/**
 * For a board that nothing names as one. With a solution it is nearly always a puzzle. If not, it is refused where its shape is
 * that of other data, and is otherwise taken for a draft, with a note.
 */
export function refuseOtherData(puzzle: Puzzle, key: string | undefined, note: AddNote): Result<never> | undefined {
  const { width, height, islands } = puzzle;
  const rows = writeRows(puzzle);
  const touches = islands.some(({ row, col }) =>
    [rows[row][col + 1], rows[row + 1]?.[col]].some((character) => character && character !== '.'),
  );
  // Short lists of small numbers often have a solution by chance.
  const isPairs = height > 1 && width === 2 && touches;
  if (!isPairs && quickVerdict(puzzle) !== 'none') return undefined;
  const isTuples = height > 1 && (width <= 2 || (touches && width <= WIDEST_TUPLE));
  const isAdjacency =
    width === height &&
    width > 2 &&
    islands.every(({ row, col, clue }) => row !== col && Number(clue) <= 2 && rows[col][row] === rows[row][col]);
  const subject = key === undefined ? 'This JSON' : quote(key);
  if (isTuples || isAdjacency || (key !== undefined && (touches || height === 1))) {
    return fail(
      'no-puzzle',
      `${subject} looks more like other data than like a board. If it is a board, name it "grid".`,
    );
  }
  if (key !== undefined || touches) note(`${subject} was read as a board, though it has no solution.`);
  return undefined;
}
