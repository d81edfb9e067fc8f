import { extname } from 'node:path';
import type { Collection, Entry, Result } from '@hashi-kit/engine';
import { describeLoss, TEXT_FORMATS, writerOf } from '@hashi-kit/engine/internal/formats';
import { type Labels, refuseClash } from '@hashi-kit/engine/internal/schedule';
import { isAmong, refuseMisnamed } from './destination.ts';
import { BAD_INPUT, note, unwrap } from './failure.ts';
import { checkWritable, writeWhole } from './output.ts';
import { writePuzzleFile } from './puzzle-file.ts';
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

export function holdsDates(format: PuzzleFormat): boolean {
  return format === 'json' || format === 'jsonl' || format === 'csv';
}

interface Head extends Omit<Collection, 'entries'> {
  /** The files that the puzzles come from, if they are not new. */
  readonly names?: readonly string[];
  readonly count: number;
}

/** With no path the text goes nowhere, which leaves standard output to `--json`. */
export async function openPuzzleOutput(
  path: string | undefined,
  format: PuzzleFormat,
  head: Head,
  force?: boolean,
): Promise<PuzzleOutput> {
  if (path !== undefined) {
    refuseMisnamed(path, format);
    await checkWritable(path);
  }
  const isInPlace = path !== undefined && isAmong(head.names ?? [], path);
  const isList = head.count > 1 || isInPlace;
  const writer = writerOf(format, head, isList);
  const entries: Entry[] = [];
  const labels: Labels[] = [];
  const dates = new Set<string>();
  const pieces: Buffer[] = [];
  let hasClash = false;
  const put = async (text: string): Promise<void> => {
    // Standard output cannot be taken back, so it stops short of the second puzzle of a day.
    if (path === '-' && !hasClash) await write(safeLines(text));
    else if (path !== undefined) pieces.push(Buffer.from(text));
  };
  return {
    async add(entry) {
      const piece = writer.add(entry);
      if (!piece.ok) return piece;
      const { name, author, date, extra } = entry;
      if (date && holdsDates(format)) hasClash ||= dates.size === dates.add(date).size;
      await put((labels.length > 0 ? '' : writer.start) + piece.value);
      labels.push({ name, author, date, extra });
      if (isInPlace) entries.push(entry);
      return piece;
    },
    async close() {
      if (labels.length === 0 || path === undefined) return;
      if (hasClash) unwrap(refuseClash(labels)!, BAD_INPUT);
      await put(writer.end());
      const text = Buffer.concat(pieces);
      if (isInPlace) {
        // It needs the readers, which `generate` can otherwise do without.
        const { replacementFor } = await import('./in-place.ts');
        return writeWhole(path, await replacementFor(path, text, entries));
      }
      if (path !== '-') await writePuzzleFile(path, text, force);
      const loss = head.names && describeLoss({ ...head, entries: labels }, format, isList);
      if (loss) note(loss);
    },
  };
}
