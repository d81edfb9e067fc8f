import { quote } from '../../formats/quote.ts';
import { refuseSize } from '../../rules/limits.ts';
import { createPuzzle, type Island, type Puzzle } from '../../rules/puzzle.ts';
import { fail, type Result } from '../../rules/result.ts';
import { positionFinder, type TextPosition } from '../lines.ts';
import { refuseGenre } from './puzzlink.ts';

/** Reads the clues of a pzprv3 file, whose lines are parted by `/` or by line ends. The play state is left unread. */
export function readPzprv3(text: string): Result<Puzzle> {
  const lines = text.matchAll(/[^/\s][^/\n]*/g);
  const nextLine = (): RegExpExecArray | undefined => lines.next().value;
  const positionOf = (offset = text.trimEnd().length): TextPosition => positionFinder(text)(offset);

  const [, genre, ...sides] = [nextLine(), nextLine(), nextLine(), nextLine()];
  const [height, width] = sides.map((side) => Number(side?.[0]));
  const wrongGenre = refuseGenre(genre?.[0].trim() ?? 'hashi');
  if (wrongGenre) return wrongGenre;
  if (Number.isNaN(width + height)) {
    return fail(
      'bad-size',
      'A pzprv3 file gives its height and its width after its name.',
      positionOf(sides[0]?.index),
    );
  }
  const refusal = refuseSize(width, height);
  if (refusal) return refusal;

  const islands: Island[] = [];
  for (let row = 0; row < height; row++) {
    const line = nextLine();
    if (!line) return fail('size-mismatch', `The file ends after ${row} of its ${height} rows.`, positionOf());
    let col = 0;
    // In a link, an underscore or a plus sign stands for a space.
    for (const { 0: sign, index } of line[0].matchAll(/[^\s_+]+/g)) {
      if (!/^[-.1-8]$/.test(sign)) {
        const code = /^\d+$/.test(sign) ? 'bad-clue' : 'bad-character';
        return fail(
          code,
          `${quote(sign)} is not a cell; a cell is 1 to 8, "." or "-".`,
          positionOf(line.index + index),
        );
      }
      if (sign !== '.') islands.push({ row, col, clue: Number(sign) || null });
      if (++col > width) break;
    }
    if (col !== width)
      return fail('size-mismatch', `Row ${row + 1} does not have ${width} cells.`, positionOf(line.index));
  }
  return createPuzzle(width, height, islands);
}
