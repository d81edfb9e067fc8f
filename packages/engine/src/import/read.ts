// From a file's content to its puzzles: all at once, or one at a time for a long list.
import type { Entry } from '../formats/entry.ts';
import { type Reading, readingOf } from '../formats/reading.ts';
import type { Result } from '../rules/result.ts';
import { decode, decodeText, WINDOWS_1252_NOTE } from './decode.ts';
import { openText } from './detect.ts';
import type { AddNote, PendingEntry, PuzzleSource } from './source.ts';

export interface ReadOptions {
  /** A label such as `shift_jis`. Without it, text is read as UTF-8, UTF-16 or else Windows-1252. */
  readonly encoding?: string;
}

const MOST_NOTES = 100;
/** The first bytes of a zip archive, which is what an .xlsx workbook is. */
const ZIP_START = [0x50, 0x4b, 3, 4];

/**
 * Reads one puzzle or many, in whichever text format the content shows. Give a file as bytes, so that its encoding can
 * be seen. Bad entries of a list are listed in `problems`; the call fails only if nothing could be read.
 */
export function readPuzzles(input: string | Uint8Array): Result<Reading> {
  const notes = new Set<string>();
  const text = decode(input, addingTo(notes));
  return readAll(text.ok ? openText(text.value, addingTo(notes)) : text, notes);
}

/** Like `readPuzzles`, but it also reads .xlsx workbooks and other encodings, whose readers are loaded when needed. */
export async function readPuzzleFile(input: string | Uint8Array, options: ReadOptions = {}): Promise<Result<Reading>> {
  const notes = new Set<string>();
  return readAll(await openPuzzleFile(input, addingTo(notes), options), notes);
}

/** Finds the format and the puzzles of a file, and leaves them to be read one at a time. */
export async function openPuzzleFile(
  input: string | Uint8Array,
  note: AddNote,
  { encoding }: ReadOptions,
): Promise<Result<PuzzleSource>> {
  if (typeof input !== 'string' && ZIP_START.every((byte, index) => input[index] === byte)) {
    const { openWorkbook } = await import('./table/workbook.ts');
    return openWorkbook(input, note);
  }
  const text = await decodeText(input, note, encoding);
  return text.ok ? openText(text.value, note) : text;
}

/** A failure always has a line: the entry's first, if its reader knew no better. */
export function readPending({ line, read }: PendingEntry, note: AddNote): Result<Entry> {
  const entry = read(note);
  return entry.ok ? entry : { ok: false, error: { ...entry.error, line: entry.error.line ?? line } };
}

function addingTo(notes: Set<string>): AddNote {
  return (text) => void (notes.size < MOST_NOTES && notes.add(text));
}

function readAll(source: Result<PuzzleSource>, notes: Set<string>): Result<Reading> {
  const read = ({ items, ...head }: PuzzleSource): Result<Reading> => {
    const results = items.map((item) => readPending(item, addingTo(notes)));
    return readingOf({ ...head, notes: [...notes] }, results);
  };
  const reading = source.ok ? read(source.value) : source;
  if (reading.ok || !notes.has(WINDOWS_1252_NOTE)) return reading;
  // A refusal carries no notes, and the wrong encoding may be its cause.
  return { ok: false, error: { ...reading.error, message: `${reading.error.message} ${WINDOWS_1252_NOTE}` } };
}
