import { readCodeBody } from '../../formats/code.ts';
import { quote } from '../../formats/quote.ts';
import type { Puzzle } from '../../rules/puzzle.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import { linesOf, locate, type TextLine } from '../lines.ts';
import type { AddNote } from '../source.ts';

const PARAMETERS = /^(\d+)(?:x(\d+))?(?:i\d+)?(?:e\d+)?(?:m(\d+))?(L)?(?:d\d+)?$/;

function readParameters(text: string): Result<readonly [width: number, height: number]> {
  const match = PARAMETERS.exec(text);
  if (!match) return fail('bad-code', `${quote(text)} is not a size such as 7x7, or parameters such as 7x7m2.`);
  const [, width, height = width, most = '2', noLoops] = match;
  if (Number(most) !== 2) {
    return fail('variant-rules', `This game's limit of bridges between two islands is ${Number(most)}; ours is 2.`);
  }
  if (noLoops) return fail('variant-rules', 'This game forbids loops ("L"), which Hashi Kit allows.');
  return ok([Number(width), Number(height)]);
}

/** Reads a game ID of Simon Tatham's Bridges, `PARAMETERS:BODY`. A puzzle code is one. */
export function readGameId(id: string): Result<Puzzle> {
  const end = id.search(/[:#]/);
  if (id[end] === '#') {
    return fail('no-puzzle', 'This is a random seed, which holds no puzzle. Copy the game ID, with a colon, instead.');
  }
  const size = readParameters(id.slice(0, end));
  return size.ok ? readCodeBody(...size.value, id, end + 1) : size;
}

/** The side of the square that a body with no size fills; not a whole number if it fills none. */
export function sideOfBody(body: string): number {
  let cells = 0;
  for (const character of body) cells += character >= 'a' ? character.charCodeAt(0) - 'a'.charCodeAt(0) + 1 : 1;
  return Math.sqrt(cells);
}

/** Reads a body with no size, as puzzle-bridges.com has it. */
export function readBareBody(body: string, note: AddNote): Result<Puzzle> {
  const side = sideOfBody(body);
  if (!Number.isInteger(side)) {
    const cells = Math.round(side * side);
    return fail(
      'bad-code',
      `This code has no size, and its ${cells} cells make no square. Put WIDTHxHEIGHT: before it.`,
    );
  }
  note(`The code has no size, so ${side}×${side} was assumed.`);
  return readCodeBody(side, side, body, 0);
}

/** Reads the puzzle in a saved game, whose lines are `KEY:LENGTH:VALUE`. */
export function readSaveFile(text: string): Result<Puzzle> {
  const fields = new Map<string, { line: TextLine; value: string }>();
  for (const line of linesOf(text)) {
    const [, key, value] = /^\s*(GAME|PARAMS|CPARAMS|DESC) *:\d+:(.*)/.exec(line.text) ?? [];
    if (!key) continue;
    if (fields.has(key)) return fail('ambiguous', `The saved game has a second ${key} line.`, { line: line.number });
    fields.set(key, { line, value: value.trimEnd() });
  }
  const game = fields.get('GAME')?.value ?? 'Bridges';
  if (game !== 'Bridges') return fail('not-hashi', `This is a saved game of ${quote(game)}, not Bridges.`);
  const parameters = fields.get('CPARAMS') ?? fields.get('PARAMS');
  const description = fields.get('DESC');
  if (!parameters || !description) return fail('no-puzzle', 'The saved game lacks its CPARAMS or its DESC line.');
  const size = locate(readParameters(parameters.value), { line: parameters.line.number });
  if (!size.ok) return size;
  const whole = description.line.text.trimEnd();
  const puzzle = readCodeBody(...size.value, whole, whole.length - description.value.length);
  return locate(puzzle, { line: description.line.number });
}
