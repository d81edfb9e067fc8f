// Reads the puzzles that have been found in a file, and offers or takes their other readings.
import type { Entry } from '../formats/entry.ts';
import type { AddNote, PendingEntry, PuzzleSource } from '../import/source.ts';
import { ok, type Result } from '../rules/result.ts';
import { alternativeTo } from './other-reading.ts';

/** Another way to read a grid: without what may be a label at its edge, or as several puzzles. */
export interface OtherReading {
  /** The grid as it is written, which is one of the reading's `entries`. */
  readonly written: Entry;
  readonly entries: readonly Entry[];
  /** A sentence in English, which says how the two differ and which is sound. */
  readonly description: string;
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
export function withOtherReadings(source: Result<PuzzleSource>, note: AddNote): Result<PuzzleSource> {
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
