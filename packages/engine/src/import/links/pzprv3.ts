import { quote } from '../../formats/quote.ts';
import { refuseSize } from '../../rules/limits.ts';
import { createPuzzle, type Island, type Puzzle } from '../../rules/puzzle.ts';
import { fail, type Result } from '../../rules/result.ts';
import { LONGEST_LINE, positionFinder, type TextLine, type TextPosition } from '../lines.ts';
import { refuseGenre } from './puzzlink.ts';

const LINE = /[^/\s][^/\n]*/g;

/** Reads the clues of a pzprv3 file, whose lines are parted by `/` or by line ends. The play state is left unread. */
export function readPzprv3(text: string): Result<Puzzle> {
  const lines = text.matchAll(LINE);
  lines.next();
  return refuseGenre(lines.next().value?.[0].trim() ?? 'hashi') ?? readSizeAndRows(text, lines, '-');
}

/** Reads a PencilBox file, or the same from a Kanpen address. It is a pzprv3 file without the first two lines. */
export function readPencilBox(text: string): Result<Puzzle> {
  return readSizeAndRows(text, text.matchAll(LINE), '9');
}

/** Whether a text is a height, a width and rows with play state under them. With no play state it is a plain grid. */
export function isPencilBox(text: string, first: TextLine): boolean {
  if (!/^\s*\d{1,3}\s*$/.test(first.text)) return false;
  const [height, width = '', ...lines] = text.slice(first.start, first.start + LONGEST_LINE).match(/\S.*/g) ?? [];
  const [rows, state] = [lines.slice(0, Number(height)), lines.slice(Number(height))];
  return (
    /^\d+\s*$/.test(width) &&
    rows.some((row) => /\. | \./.test(row)) &&
    state.some((line) => /\d/.test(line)) &&
    state.length <= 3 * rows.length &&
    state.every((line) => /^[-+\d\s]+$/.test(line))
  );
}

function readSizeAndRows(
  text: string,
  lines: Iterator<RegExpExecArray, undefined>,
  unnumbered: string,
): Result<Puzzle> {
  const nextLine = (): RegExpExecArray | undefined => lines.next().value;
  const positionOf = (offset = text.trimEnd().length): TextPosition => positionFinder(text)(offset);
  const sides = [nextLine(), nextLine()];
  const [height, width] = sides.map((side) => Number(side?.[0]));
  if (Number.isNaN(width + height)) {
    return fail('bad-size', 'The height and the width must come before the rows.', positionOf(sides[0]?.index));
  }
  const refusal = refuseSize(width, height);
  if (refusal) return refusal;

  const islands: Island[] = [];
  for (let row = 0; row < height; row++) {
    const line = nextLine();
    if (!line) return fail('size-mismatch', `The file ends after ${row} of its ${height} rows.`, positionOf());
    let col = 0;
    // In a link, an underscore or a plus sign stands for a space.
    for (const { 0: character, index } of line[0].matchAll(/[^\s_+]+/g)) {
      if (!/^[.1-8?]$/.test(character) && character !== unnumbered) {
        const code = /^\d+$/.test(character) ? 'bad-clue' : 'bad-character';
        return fail(
          code,
          `${quote(character)} is not a cell; a cell is 1 to 8, "." or "${unnumbered}".`,
          positionOf(line.index + index),
        );
      }
      if (character !== '.') islands.push({ row, col, clue: /[1-8]/.test(character) ? Number(character) : null });
      if (++col > width) break;
    }
    if (col !== width)
      return fail('size-mismatch', `Row ${row + 1} does not have ${width} cells.`, positionOf(line.index));
  }
  return createPuzzle(width, height, islands);
}
