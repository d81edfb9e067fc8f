import type { ErrorCode } from '../rules/error-code.ts';
import { refuseSize } from '../rules/limits.ts';
import type { Island, Puzzle } from '../rules/puzzle.ts';
import { fail, type Result } from '../rules/result.ts';
import { quote } from './quote.ts';
import { puzzleOfSorted } from './rows.ts';

const WATER_RUNS = 'abcdefghijklmnopqrstuvwxyz';

/** Reads a puzzle code such as `4x3:3b2d2a1a`. Space around it is ignored. */
export function readCode(text: string): Result<Puzzle> {
  const head = /^\s*(\d+)x(\d+):/.exec(text);
  if (!head) return fail('bad-code', 'A puzzle code starts with its size, as in 4x3:3b2d2a1a.', { line: 1, column: 1 });
  return readCodeBody(Number(head[1]), Number(head[2]), text.trimEnd(), head[0].length);
}

/** Reads the cells of a code, which run from `start` to the end of `text`. */
export function readCodeBody(width: number, height: number, text: string, start: number): Result<Puzzle> {
  const refusal = refuseSize(width, height);
  if (refusal) return refusal;
  const area = width * height;
  const islands: Island[] = [];
  let cell = 0;
  let at = start;
  const refuse = (code: ErrorCode, message: string): Result<never> => fail(code, message, { line: 1, column: at + 1 });
  for (; at < text.length; at++) {
    const character = text[at];
    const run = WATER_RUNS.indexOf(character) + 1;
    if (!run) {
      if (/[09A-G]/.test(character)) return refuse('bad-clue', `${quote(character)} is not a clue; a clue is 1 to 8.`);
      if (!/[1-8_]/.test(character))
        return refuse('bad-character', `${quote(character)} has no meaning in a puzzle code.`);
      islands.push({ row: Math.floor(cell / width), col: cell % width, clue: Number(character) || null });
    }
    cell += run || 1;
    if (cell > area) return refuse('size-mismatch', `The code runs past the end of its ${width}×${height} board.`);
  }
  if (cell < area) return refuse('size-mismatch', `The code ends after ${cell} of its board's ${area} cells.`);
  return puzzleOfSorted(width, height, islands);
}

/** The puzzle's code, such as `4x3:3b2d2a1a`. Equal puzzles have equal codes. */
export function writeCode(puzzle: Puzzle): string {
  return `${puzzle.width}x${puzzle.height}:${writeRuns(puzzle, WATER_RUNS, '_')}`;
}

/** Spells the cells in reading order: an island as its clue, and `n` cells of water as the `n`th of `letters`. */
export function writeRuns({ width, height, islands }: Puzzle, letters: string, unnumbered: string): string {
  let text = '';
  let next = 0;
  for (let index = 0; index < islands.length; index++) {
    const { row, col, clue } = islands[index];
    const cell = row * width + col;
    text += writeWater(cell - next, letters) + (clue ?? unnumbered);
    next = cell + 1;
  }
  return text + writeWater(width * height - next, letters);
}

function writeWater(cells: number, letters: string): string {
  const rest = cells % letters.length === 0 ? '' : letters[(cells % letters.length) - 1];
  return cells < letters.length ? rest : letters.slice(-1).repeat(cells / letters.length) + rest;
}
