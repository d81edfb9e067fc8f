import { withdraw } from '@hashi-kit/engine/internal/schedule';
import { copyOf, DRAFTS, isObject, type LibraryRecord, type PuzzleRecord } from './records.ts';

/** A record as it was and as it should be. No `before` adds it, and no `after` deletes it. */
export interface RecordChange {
  readonly id: string;
  readonly before?: LibraryRecord;
  readonly after?: LibraryRecord;
}

export function adding(record: LibraryRecord): RecordChange {
  return { id: record.id, after: record };
}

export function updating<Kind extends LibraryRecord>(record: Kind, fields: Partial<Kind>): RecordChange {
  return { id: record.id, before: record, after: { ...record, ...fields } };
}

export function deleting(record: LibraryRecord): RecordChange {
  return { id: record.id, before: record };
}

/** One change for each record, from its first state to its last. */
export function joined(changes: readonly RecordChange[]): RecordChange[] {
  const byId = new Map<string, RecordChange>();
  for (const change of changes) byId.set(change.id, { ...change, before: (byId.get(change.id) ?? change).before });
  return [...byId.values()];
}

export interface MergeResult {
  /** What the record should now be; nothing if it is deleted. */
  readonly record?: LibraryRecord;
  /** Someone else's version of a puzzle or a book, under a new id, where it could not be combined with ours. */
  readonly conflictCopy?: LibraryRecord;
}

/** Fields that hold nothing of the user's making. When two tabs disagree about one, the later write wins. */
const BOOKKEEPING = new Set(['collection', 'added', 'embed', 'generated']);
/** Fields whose own fields are independent of each other, at any depth, and so are merged one by one. */
const NESTED = new Set(['settings', 'files', 'generated', 'extra']);

/**
 * Makes a change to a record that may have moved on since, as when another tab has written it. Fields that only one side
 * changed are combined, and no work on a puzzle or a book is ever dropped. Making the same change twice is harmless.
 */
export function merge({ before, after }: RecordChange, current: LibraryRecord | undefined): MergeResult {
  if (!current || isSame(current, before)) return { record: after };
  if (!after) return { record: hasWorkSince(before, current) ? current : undefined };
  const { record, clashes } = combine(before, after, current, 'ours');
  if (!clashes || current.kind === 'collection') return { record };
  const copy = copyOf(current, 'other version');
  // A day has one puzzle, so the other version becomes a spare.
  const isOnSameDay = copy.kind === 'puzzle' && record.kind === 'puzzle' && copy.date === record.date;
  return { record, conflictCopy: isOnSameDay ? { ...copy, date: undefined } : copy };
}

export interface Reversal {
  readonly change: RecordChange;
  /** Whether part of the change has to stay, because work has been done on top of it. */
  readonly isPartial: boolean;
}

/** Takes a change back as far as that loses no later work. Unlike `merge`, it never needs a copy. */
export function reverse({ id, before, after }: RecordChange, current: LibraryRecord | undefined): Reversal {
  const to = (record: LibraryRecord | undefined, isPartial = false): Reversal => ({
    change: { id, before: current, after: record },
    isPartial,
  });
  if (!current) return to(after ? undefined : before);
  if (!before) {
    if (!hasWorkSince(after, current)) return to(undefined);
    // An edited puzzle stays, but not on the day that it was added to, where it would leave holes before it.
    const isOnThatDay =
      current.kind === 'puzzle' &&
      current.collection !== DRAFTS.id &&
      current.date &&
      current.date === (after as PuzzleRecord).date;
    return to(isOnThatDay ? withdraw({ entries: [current] }, [current]).entries[0] : current, true);
  }
  if (!after) {
    // A deleted puzzle that is edited on the board comes back in Drafts. The edit stays, and it returns to its place.
    const isPuzzle = before.kind === 'puzzle' && current.kind === 'puzzle';
    return to(isPuzzle ? { ...current, added: before.added, collection: before.collection } : current);
  }
  const { record, clashes } = combine(after, before, current, 'theirs');
  return to(record, clashes);
}

function hasWorkSince(earlier: LibraryRecord | undefined, current: LibraryRecord): boolean {
  const [then, now] = [earlier, current].map((record): Record<string, unknown> => ({ ...record }));
  const isWork = (field: string): boolean => !BOOKKEEPING.has(field) && !isSame(then[field], now[field]);
  return current.kind !== 'collection' && Object.keys({ ...then, ...now }).some(isWork);
}

/** A three-way merge. `clashes` says whether both sides changed the same piece of work, where `winner` has its way. */
function combine(
  base: LibraryRecord | undefined,
  ours: LibraryRecord,
  theirs: LibraryRecord,
  winner: 'ours' | 'theirs',
): { record: LibraryRecord; clashes: boolean } {
  let clashes = false;
  function mergeValue(path: readonly string[], was: unknown, our: unknown, their: unknown): unknown {
    if (isSame(was, our) || isSame(our, their)) return their;
    if (isSame(was, their)) return our;
    if ((path.length === 0 || NESTED.has(path[0])) && isObject(our) && isObject(their)) {
      const old = isObject(was) ? was : {};
      const fields = Object.keys({ ...their, ...our });
      const merged = fields.map((field) => [field, mergeValue([...path, field], old[field], our[field], their[field])]);
      return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
    }
    clashes ||= !BOOKKEEPING.has(path[0]);
    // Undo must bring back a book's puzzles, though their places have been filled afresh.
    return winner === 'ours' || path[0] === 'generated' ? our : their;
  }
  return { record: mergeValue([], base, ours, theirs) as LibraryRecord, clashes };
}

/** Equality of JSON values, in which an undefined field is a missing one and the order of fields does not count. */
export function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, at) => isSame(item, b[at]));
  return isObject(a) && isObject(b) && Object.keys({ ...a, ...b }).every((field) => isSame(a[field], b[field]));
}
