import { createReadStream, existsSync, readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import type { Collection, Entry, Result } from '@hashi-kit/engine';
import { refuseBytes } from '@hashi-kit/engine/internal/own-formats';
import {
  joinedExtra,
  openOnDemand,
  type PuzzleSource,
  readPending,
  spellsPuzzle,
} from '@hashi-kit/engine/internal/read';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import { BAD_INPUT, causeOf, CommandError, note, report, tell } from './failure.ts';
import { readOptions } from './read-options.ts';

export interface InputPuzzle extends Entry {
  /** Its name, or failing that its file and its number there. */
  readonly label: string;
  /** Its file and line, for messages. */
  readonly where: string;
  /** Its place among all the entries, good and bad, counting from 1. */
  readonly number: number;
}

/** The puzzles of a command's files. The title and unknown fields are those of the first file, with the planned rows of all. */
export interface Input extends Omit<Collection, 'entries'> {
  /** The files as they were named on the command line. */
  readonly names: readonly string[];
  /** Good and bad entries together. */
  readonly count: number;
  /** Reads the puzzles one at a time, reporting and passing over the bad ones. */
  readonly puzzles: () => Generator<InputPuzzle>;
}

interface OpenFile {
  readonly shownName: string;
  readonly source: PuzzleSource;
  readonly note: (text: string) => void;
}

const STANDARD_INPUT = '(standard input)';
const ARGUMENT = '(argument)';
const MOST_NOTES = 10;
const END_OF_INPUT = process.platform === 'win32' ? 'Ctrl+Z and Enter' : 'Ctrl+D';

/** Opens files, `-`, codes and links. One that cannot be read is reported and passed over. */
export async function openInput(names: readonly string[]): Promise<Input> {
  const files: OpenFile[] = [];
  for (const name of names) {
    const isInline = name !== '-' && !existsSync(name) && (await spellsPuzzle(name));
    const shownName = name === '-' ? STANDARD_INPUT : isInline ? ARGUMENT : name;
    const noteOnce = noteLimiter(shownName);
    const content = isInline ? ok(name) : await readBytes(name);
    const source = content.ok ? await openOnDemand(content.value, noteOnce, readOptions) : content;
    if (!source.ok) report(source.error, BAD_INPUT, shownName);
    else if (source.value.items.length === 0)
      report({ code: 'empty', message: 'It holds no puzzles.' }, BAD_INPUT, shownName);
    else files.push({ shownName, source: source.value, note: noteOnce });
  }
  const title = files.at(0)?.source.title;
  const extra = joinedExtra(files.map(({ source }) => source));
  const count = files.reduce((sum, { source }) => sum + source.items.length, 0);
  return { title, extra, names, count, puzzles: () => puzzlesOf(files) };
}

/** All the puzzles at once, for a command that needs them together. With none, the command ends. */
export async function readInput(names: readonly string[]): Promise<Collection & { entries: readonly InputPuzzle[] }> {
  const { title, extra, puzzles } = await openInput(names);
  const entries = [...puzzles()];
  if (entries.length === 0) throw new CommandError({ code: 'no-puzzle', message: 'No puzzle was read.' }, BAD_INPUT);
  return { title, extra, entries };
}

function* puzzlesOf(files: readonly OpenFile[]): Generator<InputPuzzle> {
  let number = 0;
  for (const { shownName, source, note: noteOnce } of files) {
    const isFile = shownName !== STANDARD_INPUT && shownName !== ARGUMENT;
    const isList = source.items.length > 1;
    const fileName = basename(shownName);
    for (const [index, item] of source.items.entries()) {
      number++;
      const entry = readPending(item, noteOnce);
      if (!entry.ok) {
        report(entry.error, BAD_INPUT, shownName);
        continue;
      }
      const fallback = isFile ? fileName + (isList ? ` #${index + 1}` : '') : `Puzzle ${number}`;
      yield { ...entry.value, label: entry.value.name || fallback, where: `${shownName}:${item.line}`, number };
    }
  }
}

function noteLimiter(shownName: string): (text: string) => void {
  const told = new Set<string>();
  return (text) => {
    if (told.has(text) || told.size > MOST_NOTES) return;
    note(told.size < MOST_NOTES ? text : 'Further notes on this file are left out.', shownName);
    told.add(text);
  };
}

/** A text file that holds no puzzles, such as a book's settings. */
export async function readText(name: string): Promise<Result<string>> {
  const bytes = await readBytes(name);
  const { decodeText } = await import('@hashi-kit/engine/internal/import');
  return bytes.ok ? decodeText(bytes.value, noteLimiter(name), readOptions.encoding) : bytes;
}

/** A file, or `-`. It stops at the limit on size, because a pipe or a device may never end. */
export async function readBytes(name: string): Promise<Result<Uint8Array>> {
  try {
    const stats = name === '-' ? undefined : statSync(name);
    if (stats?.isFile()) return refuseBytes(stats.size) ?? ok(readFileSync(name));
    if (name === '-' && process.stdin.isTTY)
      tell(`Type or paste a puzzle, then press ${END_OF_INPUT} on a line of its own.`);
    const chunks: Buffer[] = [];
    let bytes = 0;
    for await (const chunk of (name === '-' ? process.stdin : createReadStream(name)) as AsyncIterable<Buffer>) {
      const tooLarge = refuseBytes((bytes += chunk.length));
      if (tooLarge) return tooLarge;
      chunks.push(chunk);
    }
    return ok(Buffer.concat(chunks));
  } catch (error) {
    const isFolder = (error as NodeJS.ErrnoException).code === 'EISDIR';
    return fail(
      'cannot-read',
      isFolder ? 'This is a folder. Name the files in it.' : `Cannot read it: ${causeOf(error)}.`,
    );
  }
}
