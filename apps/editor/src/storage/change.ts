import { copyOf, type LibraryRecord } from './records.ts';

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

export function inverseOf({ id, before, after }: RecordChange): RecordChange {
  return { id, before: after, after: before };
}

export interface MergeResult {
  /** What the record should now be; nothing if it is deleted. */
  readonly record?: LibraryRecord;
  /** Someone else's version of a puzzle, under a new id, where it could not be combined with ours. */
  readonly conflictCopy?: LibraryRecord;
}

/**
 * Makes a change to a record that may have moved on since, as when another tab has written it. Fields that only one side
 * changed are combined, and no work on a puzzle is ever dropped. Making the same change twice is harmless.
 */
export function merge({ before, after }: RecordChange, current: LibraryRecord | undefined): MergeResult {
  if (!current || isSame(current, before)) return { record: after };
  if (!after) return { record: current.kind === 'puzzle' ? current : undefined };

  const [base, ours, theirs] = [before ?? {}, after, current].map((record) => record as Record<string, unknown>);
  const changed = Object.keys({ ...base, ...ours }).filter((field) => !isSame(base[field], ours[field]));
  const clashes = changed.filter((field) => !isSame(theirs[field], base[field]) && !isSame(theirs[field], ours[field]));
  const record = { ...current, ...Object.fromEntries(changed.map((field) => [field, ours[field]])) };
  const losesWork = clashes.some((field) => field !== 'collection' && field !== 'added');
  return {
    record,
    conflictCopy: current.kind === 'puzzle' && losesWork ? copyOf(current, 'other version') : undefined,
  };
}

/** Equality of JSON values, in which an undefined field is a missing one. */
export function isSame(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}
