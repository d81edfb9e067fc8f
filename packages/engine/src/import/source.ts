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
  /** Set for a grid, whose writer may have meant something else by it. `subject` names it in a sentence. */
  readonly grid?: { readonly subject: string; readonly isWaterVisible: boolean };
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

/** The unknown fields of several files or sheets as one: those of the first, every planned row, and the last plan. */
export function joinedExtra(sources: readonly Pick<Collection, 'extra'>[]): Collection['extra'] {
  const planned = sources.flatMap(({ extra }): unknown[] => (Array.isArray(extra?.planned) ? extra.planned : []));
  const plan = sources.findLast(({ extra }) => extra?.plan)?.extra?.plan;
  const extra = { ...sources[0]?.extra, ...(planned.length > 0 && { planned }), ...(plan !== undefined && { plan }) };
  return Object.keys(extra).length > 0 ? extra : undefined;
}

export function asEntry(puzzle: Result<Puzzle>, name?: string): Result<Entry> {
  return puzzle.ok ? ok({ puzzle: puzzle.value, ...(name && { name }) }) : puzzle;
}
