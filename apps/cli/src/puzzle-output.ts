import { extname } from 'node:path';
import type { Collection, Entry, Result } from '@hashi-kit/engine';
import { TEXT_FORMATS, writerOf } from '@hashi-kit/engine/internal/formats';
import { isAmong, refuseMisnamed } from './destination.ts';
import { checkWritable, writeWhole } from './output.ts';
import { write } from './terminal/stdout.ts';
import { safeLines } from './terminal/text.ts';

export const PUZZLE_FORMATS = [...TEXT_FORMATS, 'jsonl'] as const;
export type PuzzleFormat = (typeof PUZZLE_FORMATS)[number];

/** Takes puzzles as they come. Standard output gets each at once, and a file gets them all on `close`. */
export interface PuzzleOutput {
  /** Gives the puzzle's own piece of the text, or fails if the format cannot hold it. */
  readonly add: (entry: Entry) => Promise<Result<string>>;
  /** With no puzzles, it writes nothing. */
  readonly close: () => Promise<void>;
}

const BY_EXTENSION: Readonly<Record<string, PuzzleFormat>> = {
  '.json': 'json',
  '.jsonl': 'jsonl',
  '.txt': 'grid',
  '.csv': 'csv',
};

export function formatOfPath(path: string | undefined): PuzzleFormat | undefined {
  return BY_EXTENSION[extname(path ?? '').toLowerCase()];
}

/** With no path the text goes nowhere, which leaves standard output to `--json`. `head.names` are the input files. */
export async function openPuzzleOutput(
  path: string | undefined,
  format: PuzzleFormat,
  head: Omit<Collection, 'entries'> & { readonly names?: readonly string[] },
  count: number,
): Promise<PuzzleOutput> {
  if (path !== undefined) {
    refuseMisnamed(path, format);
    await checkWritable(path);
  }
  const isInPlace = path !== undefined && isAmong(head.names ?? [], path);
  const writer = writerOf(format, head, count > 1 || isInPlace);
  const entries: Entry[] = [];
  const pieces: Buffer[] = [];
  let isStarted = false;
  const put = async (text: string): Promise<void> => {
    if (path === '-') await write(safeLines(text));
    else if (path !== undefined) pieces.push(Buffer.from(text));
  };
  return {
    async add(entry) {
      const piece = writer.add(entry);
      if (!piece.ok) return piece;
      await put((isStarted ? '' : writer.start) + piece.value);
      if (isInPlace) entries.push(entry);
      isStarted = true;
      return piece;
    },
    async close() {
      if (!isStarted) return;
      await put(writer.end);
      if (path === undefined || path === '-') return;
      const text = Buffer.concat(pieces);
      if (!isInPlace) return writeWhole(path, text);
      // It needs the readers, which `generate` can otherwise do without.
      const { replacementFor } = await import('./in-place.ts');
      await writeWhole(path, await replacementFor(path, text, entries));
    },
  };
}
