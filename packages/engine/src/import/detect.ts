import type { Entry } from '../formats/entry.ts';
import { quote } from '../formats/quote.ts';
import { type Format, type Reading, readingOf } from '../formats/reading.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { decode } from './decode.ts';
import { openGrids } from './grid/grid.ts';
import { isHeading, plainRow } from './grid/signs.ts';
import { openJson } from './json/document.ts';
import { isBlank, isComment, linesOf, type TextLine } from './lines.ts';
import { openLinkList } from './links/link-list.ts';
import { findLink } from './links/link.ts';
import { readPzprv3 } from './links/pzprv3.ts';
import { readSaveFile } from './links/tatham.ts';
import { type AddNote, asEntry, type PendingEntry, type PuzzleSource } from './source.ts';
import { findHeader, readIslandTable } from './table/island-table.ts';
import { openConceptis } from './xml/conceptis.ts';

/** How many lines at the top of a file decide its format. */
const SAMPLE_LINES = 200;
const MOST_NOTES = 100;

/**
 * Reads one puzzle or many, in whichever format the content shows. Give a file as bytes, so that its encoding can be
 * seen. Bad entries of a list are listed in `problems`; the call fails only if nothing could be read.
 */
export function readPuzzles(input: string | Uint8Array): Result<Reading> {
  const notes = new Set<string>();
  const note: AddNote = (text) => void (notes.size < MOST_NOTES && notes.add(text));
  const source = openPuzzles(input, note);
  if (!source.ok) return source;
  const { items, ...head } = source.value;
  const results = items.map((item) => readPending(item, note));
  return readingOf({ ...head, notes: [...notes] }, results);
}

/** Reads an item. A failure always has a line: the item's first, if the reader knew no better. */
export function readPending({ line, read }: PendingEntry, note: AddNote): Result<Entry> {
  const entry = read(note);
  return entry.ok ? entry : { ok: false, error: { ...entry.error, line: entry.error.line ?? line } };
}

/** Finds the format and the puzzles of a file, and leaves them to be read one at a time. */
export function openPuzzles(input: string | Uint8Array, note: AddNote): Result<PuzzleSource> {
  const decoded = decode(input, note);
  if (!decoded.ok) return decoded;
  const text = decoded.value;
  if (isBlank(text)) return fail('empty', 'The input is empty.');
  const sample = sampleOf(text);
  const first = sample.find((line) => !isComment(line.text)) ?? sample[0];
  const single = (format: Format, read: PendingEntry['read']): Result<PuzzleSource> =>
    ok({ format, items: [{ line: first.number, read }] });

  if (/^\s*(\{|\[\s*([-\d"[\]{]|$))/.test(first.text)) return openJson(text, first);
  if (/^\s*<[?!\w](?!ttps?:)/.test(first.text)) return openConceptis(text);
  if (/^\s*SAVEFILE:/.test(first.text)) return single('tatham', () => asEntry(readSaveFile(text)));
  if (/^\s*pzprv3[.\d]*\/?\s*$/.test(first.text)) {
    const file = '\n'.repeat(first.number - 1) + text.slice(first.start);
    return single('pzprv3', () => asEntry(readPzprv3(file)));
  }
  const header = findHeader(sample);
  if (header) return single('list', (noteOfItem) => asEntry(readIslandTable(text, header, noteOfItem)));

  const format = linkFormatOf(sample);
  const source = format ? openLinkList(text, format, note) : openGrids(text);
  if (source.ok && source.value.items.length === 0) {
    const message = `${quote(first.text.trim())} is not a grid, a puzzle code, a link or any other format that we read.`;
    return fail('no-puzzle', message, { line: first.number, column: 1 });
  }
  return source;
}

function sampleOf(text: string): TextLine[] {
  const sample: TextLine[] = [];
  let counted = 0;
  for (const line of linesOf(text)) {
    if (isBlank(line.text)) continue;
    // However many comments there are, they do not crowd out what follows them.
    if (!isComment(line.text)) counted++;
    else if (sample.length >= SAMPLE_LINES) continue;
    sample.push(line);
    if (counted === SAMPLE_LINES) break;
  }
  return sample;
}

/** The format of the first link, if links are what the lines hold. A grid's title may also be a link. */
function linkFormatOf(sample: readonly TextLine[]): Format | undefined {
  const formats: Format[] = [];
  let rows = 0;
  for (const { text } of sample) {
    if (isComment(text)) continue;
    const link = findLink(text);
    if (link) formats.push(link.format);
    else if (/^[-\d\s.?*_,;"|=H$]+$/.test(plainRow(text)) && /[^\s,;]/.test(text) && !isHeading(text)) rows++;
  }
  return formats.length >= rows ? formats[0] : undefined;
}
