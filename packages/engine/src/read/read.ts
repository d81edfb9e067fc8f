// From a file's content to its puzzles: all at once, or one at a time for a long list. `import/` reads what is written.
// This adds a note where a grid could be read in another way, and takes that way only when it is asked to.
import { type Reading, readingOf } from '../formats/reading.ts';
import { decode, decodeText, WINDOWS_1252_NOTE } from '../import/decode.ts';
import { openText } from '../import/detect.ts';
import type { AddNote, PuzzleSource } from '../import/source.ts';
import type { Result } from '../rules/result.ts';
import { type OtherReading, readPending, withOtherReadings } from './pending.ts';

export interface ReadOptions {
  /** A label such as `shift_jis`. Without it, text is read as UTF-8, UTF-16 or else Windows-1252. */
  readonly encoding?: string;
  /** Takes each of the `otherReadings` in place of its grid as written. */
  readonly otherReading?: boolean;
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
