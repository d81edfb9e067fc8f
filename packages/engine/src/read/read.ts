// From a file's content to its puzzles: all at once, or one at a time for a long list. `import/` reads what is written.
// This adds a note where a grid could be read in another way, and takes that way only when it is asked to.
import type { Entry } from '../formats/entry.ts';
import { type Reading, readingOf } from '../formats/reading.ts';
import { decode, decodeText, WINDOWS_1252_NOTE } from '../import/decode.ts';
import { openText } from '../import/detect.ts';
import type { AddNote, PendingEntry, PuzzleSource } from '../import/source.ts';
import { ok, type Result } from '../rules/result.ts';
import { alternativeTo } from './other-reading.ts';

export interface ReadOptions {
  /** A label such as `shift_jis`. Without it, text is read as UTF-8, UTF-16 or else Windows-1252. */
  readonly encoding?: string;
  /** Takes each of the `otherReadings` in place of its grid as written. */
  readonly otherReading?: boolean;
}

/** Another way to read a grid: without what may be a label at its edge, or as several puzzles. */
export interface OtherReading {
  /** The grid as it is written, which is one of the reading's `entries`. */
  readonly written: Entry;
  readonly entries: readonly Entry[];
  /** A sentence in English, which says how the two differ and which is sound. */
  readonly description: string;
}

export interface FileContents extends Reading {
  readonly otherReadings?: readonly OtherReading[];
}

const MOST_NOTES = 100;
/** The first bytes of a zip archive, which is what an .xlsx workbook is. */
const ZIP_START = [0x50, 0x4b, 3, 4];

/**
 * Reads one puzzle or many, in whichever text format the content shows. Give a file as bytes, so that its encoding can
 * be seen. Bad entries of a list are listed in `problems`; the call fails only if nothing could be read.
 */
export function readPuzzles(
  input: string | Uint8Array,
  { otherReading }: Pick<ReadOptions, 'otherReading'> = {},
): Result<FileContents> {
  const notes = new Set<string>();
  const text = decode(input, addingTo(notes));
  const source = text.ok ? openText(text.value, addingTo(notes)) : text;
  return readAll(otherReading ? withOtherReadings(source, addingTo(notes)) : source, notes);
}

/** Like `readPuzzles`, but it also reads .xlsx workbooks and other encodings, whose readers are loaded when needed. */
export async function readPuzzleFile(
  input: string | Uint8Array,
  options: ReadOptions = {},
): Promise<Result<FileContents>> {
  const notes = new Set<string>();
  return readAll(await openPuzzleFile(input, addingTo(notes), options), notes);
}

/** Finds the format and the puzzles of a file, and leaves them to be read one at a time. */
export async function openPuzzleFile(
  input: string | Uint8Array,
  note: AddNote,
  { encoding, otherReading }: ReadOptions,
): Promise<Result<PuzzleSource>> {
  const source = await openAsWritten(input, note, encoding);
  return otherReading ? withOtherReadings(source, note) : source;
}

async function openAsWritten(
  input: string | Uint8Array,
  note: AddNote,
  encoding?: string,
): Promise<Result<PuzzleSource>> {
  if (typeof input !== 'string' && ZIP_START.every((byte, index) => input[index] === byte)) {
    const { openWorkbook } = await import('../import/table/workbook.ts');
    return openWorkbook(input, note);
  }
  const text = await decodeText(input, note, encoding);
  return text.ok ? openText(text.value, note) : text;
}

/** A failure always has a line: the entry's first, if its reader knew no better. */
export function readPending(item: PendingEntry, note: AddNote, offer?: (other: OtherReading) => void): Result<Entry> {
  const entry = item.read(note);
  if (!entry.ok) return { ok: false, error: { ...entry.error, line: entry.error.line ?? item.line } };
  const other = otherReadingOf(item, entry.value);
  if (other) {
    note(`${other.description} If that was meant, take the other reading (--other-reading on the command line).`);
    offer?.(other);
  }
  return entry;
}

function otherReadingOf({ grid }: PendingEntry, written: Entry): OtherReading | undefined {
  const alternative = grid && alternativeTo(written.puzzle, grid.isWaterVisible);
  if (!alternative) return undefined;
  const { puzzles, description } = alternative;
  const isNumbered = written.name !== undefined && puzzles.length > 1;
  const entries = puzzles.map((puzzle, index) => ({
    ...written,
    puzzle,
    ...(isNumbered && { name: `${written.name} ${index + 1}` }),
  }));
  return { written, entries, description: `${grid.subject} ${description}` };
}

/** Reads the grids at once, since one of them may turn out to be several. */
function withOtherReadings(source: Result<PuzzleSource>, note: AddNote): Result<PuzzleSource> {
  if (!source.ok) return source;
  const items = source.value.items.flatMap((item): PendingEntry[] => {
    const written = item.grid && item.read(() => {});
    const other = written?.ok ? otherReadingOf(item, written.value) : undefined;
    if (!other) return [{ ...item, grid: undefined }];
    note(`${other.description} It was read that way, as you asked.`);
    return other.entries.map((entry) => ({ line: item.line, read: () => ok(entry) }));
  });
  return ok({ ...source.value, items });
}

function addingTo(notes: Set<string>): AddNote {
  return (text) => void (notes.size < MOST_NOTES && notes.add(text));
}

function readAll(source: Result<PuzzleSource>, notes: Set<string>): Result<FileContents> {
  const read = ({ items, ...head }: PuzzleSource): Result<FileContents> => {
    const otherReadings: OtherReading[] = [];
    const results = items.map((item) => readPending(item, addingTo(notes), (other) => otherReadings.push(other)));
    return readingOf({ ...head, notes: [...notes], ...(otherReadings.length > 0 && { otherReadings }) }, results);
  };
  const reading = source.ok ? read(source.value) : source;
  if (reading.ok || !notes.has(WINDOWS_1252_NOTE)) return reading;
  // A refusal carries no notes, and the wrong encoding may be its cause.
  return { ok: false, error: { ...reading.error, message: `${reading.error.message} ${WINDOWS_1252_NOTE}` } };
}
