import type { Entry } from '../formats/entry.ts';
import { refuseCount } from '../formats/file-limits.ts';
import type { Collection, Format } from '../formats/reading.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import { ok, type Result } from '../rules/result.ts';

/** Tells the user of something that had to be assumed. */
export type AddNote = (text: string) => void;

/** A puzzle that has been found in a file and not yet read. */
export interface PendingEntry {
  /** Where it starts. */
  readonly line: number;
  readonly read: (note: AddNote) => Result<Entry>;
}

/** A file whose puzzles can be read one at a time, so that a long list need not be in memory all at once. */
export interface PuzzleSource extends Omit<Collection, 'entries'> {
  readonly format: Format;
  readonly items: readonly PendingEntry[];
}

/** Stops at the first item past the limit, or at a failure that spoils the whole file. */
export function sourceOf(format: Format, found: Iterable<PendingEntry | Result<never>>): Result<PuzzleSource> {
  const items: PendingEntry[] = [];
  for (const item of found) {
    if ('ok' in item) return item;
    const refusal = refuseCount(items.push(item));
    if (refusal) return refusal;
  }
  return ok({ format, items });
}

export function asEntry(puzzle: Result<Puzzle>, name?: string): Result<Entry> {
  return puzzle.ok ? ok({ puzzle: puzzle.value, ...(name && { name }) }) : puzzle;
}
