// Files that we do not read. Each gets one error, which says what it looks like.
import { quote } from '../formats/quote.ts';
import { fail, type Result } from '../rules/result.ts';
import type { TextLine } from './lines.ts';
import type { PendingEntry, PuzzleSource } from './source.ts';

const TYPE_IT = 'Type its grid as text, with "." for water.';

/** How each kind of file starts, with a character for each byte. */
const KINDS: readonly (readonly [start: RegExp, message: string])[] = [
  [/^%PDF-/, `This is a PDF. ${TYPE_IT}`],
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|BM.{4}\0\0|II\*\0|MM\0\*|8BPS\0|.{4}ftyp(hei|mif|avi))/s,
    'This is a picture. Read its puzzle with "hashi scan", or drop it on the editor.',
  ],
  [/^(%!PS|(<\?xml[^>]*>\s*)?(<![^>]*>\s*)*<svg\b)/, `This is a picture, as SVG or PostScript. ${TYPE_IT}`],
  [/^\{\\rtf/, 'This is a document in rich text. Save it as plain text.'],
  [/^\xd0\xcf.\xe0/, 'This is an old or locked Office file. Save it as CSV, or as .xlsx without a password.'],
  [/^PK[^\P{Cc}\s]{2}/u, 'This is a workbook or a zip archive, and not a text file.'],
];

/** Three numbers among brackets or words, as in `(0, 2 | 3)` and `island(0,2,3).` */
const ISLAND_IN_LIST = /^(?=.*[(:[{=a-z])\D*(\d+[^\d.]+){2}\d+\D*$/i;
const NO_ROW = /[(){}[\]<>:]|\p{L}{3}/u;
const CODE = /[{};]\s*$|\w\(|\w\s*[=:]/;
/** How many grids that cannot be read, from the top of a file, show that it holds something else. */
const SAMPLE_ITEMS = 20;

export function refuseForeignBytes(bytes: Uint8Array): Result<never> | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 500));
  const kind = KINDS.find(([pattern]) => pattern.test(start));
  return kind && fail('not-text', kind[1]);
}

/**
 * Any text with digits in it opens as grids. This refuses one in which none can be read, going by its first `lines`.
 * Grids that are only mistyped are still mostly rows, and each of them keeps its own error.
 */
export function refuseForeignText(
  { items }: PuzzleSource,
  lines: readonly string[],
  first: TextLine,
): Result<never> | undefined {
  const share = (among: readonly string[], pattern: RegExp): number =>
    among.filter((line) => pattern.test(line.slice(0, 200))).length / among.length;
  const numeric = lines.filter((line) => /\d/.test(line));
  const isList = numeric.length > 1 && share(numeric, ISLAND_IN_LIST) > 0.6;
  const isWordy = items.length === 0 || (items.length > 1 && share(lines, NO_ROW) > 0.5);
  if ((!isList && !isWordy) || items.slice(0, SAMPLE_ITEMS).some(isPuzzle)) return undefined;
  const kind = share(lines, CODE) > 0.3 ? "a program, or another program's data" : 'plain words';
  const message = isList
    ? 'This looks like a list of islands. Write it with one island a line, such as 1,0,2, under the header x,y,clue.'
    : `${quote(first.text.trim())} is not a grid, a puzzle code, a link or any other format that we read. It looks like ${kind}.`;
  return fail('no-puzzle', message, { line: first.number, column: 1 });
}

/** A stray number reads as a grid too, but with no water in it. */
function isPuzzle({ read }: PendingEntry): boolean {
  const entry = read(() => {});
  if (!entry.ok) return false;
  const { width, height, islands } = entry.value.puzzle;
  return islands.length > 1 && islands.length < width * height;
}
