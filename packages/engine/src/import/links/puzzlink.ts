import { PUZZLINK_WATER } from '../../formats/links.ts';
import { quote } from '../../formats/quote.ts';
import { refuseSize } from '../../rules/limits.ts';
import { createPuzzle, type Island, type Puzzle } from '../../rules/puzzle.ts';
import { fail, type Result } from '../../rules/result.ts';
import type { AddNote } from '../source.ts';

/** Refuses any of the other kinds of puzzle that share puzz.link's formats. */
export function refuseGenre(name: string): Result<never> | undefined {
  if (/^(hashi|hashikake|bridges)(_edit|_play)?$/.test(name)) return undefined;
  return fail('not-hashi', `This is a ${quote(name)} puzzle, not Hashi.`);
}

/** Reads a link whose `NAME/WIDTH/HEIGHT/BODY` begins at `start`. */
export function readPuzzLink(link: string, start: number, isInSentence: boolean, note: AddNote): Result<Puzzle> {
  const [path] = link.slice(start).split(/[&#]/, 1);
  const parts = path.split('/', 5);
  const [name, width, height, body = ''] = parts;
  const refusal = refuseGenre(name);
  if (refusal) return refusal;
  if (parts.some((part) => part.startsWith('v:'))) {
    return fail('variant-rules', 'The link declares variant rules ("v:"), which Hashi Kit does not play.');
  }
  if (!/^\d+$/.test(width) || !/^\d+$/.test(height)) {
    return fail('bad-link', 'The link needs a width and a height after its name, as in hashi/4/3/3h2j2g1g.');
  }
  const bodyStart = start + `${name}/${width}/${height}/`.length;
  return readBody(Number(width), Number(height), body, bodyStart, isInSentence && link.endsWith(body), note);
}

/** `mayEndSentence` says that a last `.` could be a full stop as well as an unnumbered island. */
function readBody(
  width: number,
  height: number,
  body: string,
  start: number,
  mayEndSentence: boolean,
  note: AddNote,
): Result<Puzzle> {
  const refusal = refuseSize(width, height);
  if (refusal) return refusal;
  const area = width * height;
  const islands: Island[] = [];
  let cell = 0;
  let isStopped = false;
  for (let at = 0; at < body.length; at++) {
    const character = body[at];
    const place = { column: start + at + 1 };
    // Once the board is full, a full stop is the end of a sentence.
    isStopped = cell >= area && /^\.+$/.test(body.slice(at));
    if (isStopped) break;
    if (cell >= area)
      return fail('size-mismatch', `The link runs past the end of its ${width}×${height} board.`, place);
    const run = PUZZLINK_WATER.indexOf(character) + 1;
    if (!run) {
      // A minus or plus sign starts a number of two or three hex digits.
      if (/[09a-f+-]/.test(character))
        return fail('bad-clue', `${quote(character)} spells a clue outside 1 to 8.`, place);
      if (!/[1-8.]/.test(character))
        return fail('bad-character', `${quote(character)} has no meaning in the link.`, place);
      islands.push({ row: Math.floor(cell / width), col: cell % width, clue: Number(character) || null });
    }
    cell += run || 1;
  }
  if (mayEndSentence && islands.at(-1)?.clue === null && body.endsWith('.') && !isStopped) {
    // puzz.link itself spells out every cell, so a body that still falls short has been shortened by hand.
    if (cell < area) islands.pop();
    note(
      cell < area
        ? 'The "." after the link was taken as a full stop. If it is an unnumbered island, put "/" after it.'
        : 'The "." that ends the link was read as an unnumbered island. If it is a full stop, delete it.',
    );
  }
  if (cell < area) note(`The link covers ${cell} of its ${area} cells; the rest were taken as water.`);
  return createPuzzle(width, height, islands);
}
