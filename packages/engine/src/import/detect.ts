import type { Format } from '../formats/reading.ts';
import { LIMITS } from '../rules/limits.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { refuseForeignText } from './foreign.ts';
import { openGrids } from './grid/grid.ts';
import { isJanko, openJanko } from './grid/janko.ts';
import { isHeading } from './grid/captions.ts';
import { plainRow } from './grid/characters.ts';
import { openJson } from './json/document.ts';
import { isPuzzleList, readShape } from './json/shapes.ts';
import { filledLinesOf, isBlank, isComment, type TextLine } from './lines.ts';
import { openLinkList } from './links/link-list.ts';
import { findLink } from './links/link.ts';
import { isPencilBox, readPencilBox, readPzprv3 } from './links/pzprv3.ts';
import { readSaveFile } from './links/tatham.ts';
import { type AddNote, asEntry, type PendingEntry, type PuzzleSource } from './source.ts';
import { findColumns } from './table/columns.ts';
import { findHeader, readIslandTable } from './table/island-table.ts';
import { openPuzzleTable } from './table/puzzle-table.ts';
import { openConceptis } from './xml/conceptis.ts';

/** How many lines at the top of a file decide its format. */
const SAMPLE_LINES = 200;
/** More empty text than the water at the bottom of any grid. */
const LONGEST_EMPTY_END = 100_000;

/** Finds the format and the puzzles of a text, and leaves them to be read one at a time. */
export function openText(whole: string, note: AddNote): Result<PuzzleSource> {
  const text = withoutEmptyEnd(whole);
  if (isBlank(text)) return fail('empty', 'The input is empty.');
  const sample = sampleOf(text);
  const first = sample.find((line) => !isComment(line.text)) ?? sample[0];
  const single = (format: Format, read: PendingEntry['read']): Result<PuzzleSource> =>
    ok({ format, items: [{ line: first.number, read }] });

  if (/^\s*(\{|\[\s*([-\d"[\]{]|$))/.test(first.text)) return openJson(text, first, { isPuzzleList, readShape });
  if (isJanko(text)) return openJanko(text);
  if (/^\s*<[?!\w](?!ttps?:)/.test(first.text)) return openConceptis(text);
  if (/^\s*SAVEFILE:/.test(first.text)) return single('tatham', () => asEntry(readSaveFile(text)));
  const fromFirst = (): string => '\n'.repeat(first.number - 1) + text.slice(first.start);
  if (/^\s*pzprv3[.\d]*\/?\s*$/.test(first.text)) return single('pzprv3', () => asEntry(readPzprv3(fromFirst())));
  if (isPencilBox(text, first)) return single('pencilbox', () => asEntry(readPencilBox(fromFirst())));
  const columns = findColumns(text);
  if (columns) return openPuzzleTable(text, columns, note);
  const header = findHeader(sample);
  if (header) return single('list', (noteOfItem) => asEntry(readIslandTable(text, header, noteOfItem)));

  const lines = sample.filter((line) => !isComment(line.text)).map((line) => line.text);
  const rowCount = lines.filter(looksLikeRow).length;
  const links = lines.flatMap((line) => findLink(line) ?? []);
  // A grid's title may also be a link.
  if (links.length > 0 && links.length >= rowCount) return openLinkList(text, links[0].format, note);
  const source = openGrids(text);
  return (source.ok && refuseForeignText(source.value, lines, first)) || source;
}

/** Whether a text is a code, a link, or rows parted by slashes. */
export function isInlinePuzzle(text: string): boolean {
  return findLink(text) !== undefined || /^[\d.?]{3,}(\/[\d.?]{3,})+$/.test(text);
}

/** A spreadsheet may save a million empty rows after its last filled one. */
function withoutEmptyEnd(text: string): string {
  const isPadding = (character: string): boolean =>
    character === '\n' || character === ',' || character === ';' || character === ' ' || character === '\t';
  let end = text.length;
  while (end > 0 && isPadding(text[end - 1])) end--;
  const lineEnd = text.length - end > LONGEST_EMPTY_END ? text.indexOf('\n', end) : -1;
  return lineEnd < 0 ? text : text.slice(0, lineEnd);
}

function sampleOf(text: string): TextLine[] {
  const sample: TextLine[] = [];
  let counted = 0;
  for (const line of filledLinesOf(text)) {
    // Comments do not crowd out what follows them, unless there is no end to them.
    if (!isComment(line.text)) counted++;
    else if (line.number > LIMITS.filePuzzles) break;
    else if (sample.length >= SAMPLE_LINES) continue;
    sample.push(line);
    if (counted === SAMPLE_LINES) break;
  }
  return sample;
}

function looksLikeRow(text: string): boolean {
  return /^[-\d\s.?*_,;"|=H$]+$/.test(plainRow(text)) && /[^\s,;]/.test(text) && !isHeading(text);
}
