// A series is a collection with dates. Every part of the kit keeps to these rules by calling this folder.
//
// 1. A day has one puzzle. Nothing writes, imports, exports or prints two on a day: see `refuseClash`.
// 2. A puzzle with no date is a spare. It is never published as part of the series, and blocks nothing.
// 3. The file holds the plan, in the field `plan`. For a file without one it is worked out from the last weeks.
// 4. A day owns its number. "No. 38" stays with 13 January, whichever puzzle is put there. A day that is waiting for its
//    puzzle keeps its name in the file's field `planned`, which also holds a table's rows that have no puzzle yet.
// 5. A day is published once its date has come, and changing it then needs a confirmation: see `publishedChanges`.
// 6. The future is private unless the user says otherwise: see `publishable`.
//
// For example, clearing the second day of
//
//     No. 37 on 12 January, No. 38 on 13 January, No. 39 on 14 January
//
// leaves a spare called "No. 38 (withdrawn)" and a hole on 13 January, and the next puzzle put there is No. 38.
//
// The functions are pure, and work on any items that have these labels. An item that an operation leaves alone comes
// back as the same object, and one that it changes comes back as a copy with its other fields, such as an id, intact.
import type { Entry, Labels } from '../formats/entry.ts';
import { quote } from '../formats/quote.ts';
import { fail, ok, type Result } from '../rules/result.ts';

export type Dated<T> = T & { readonly date: string };

/** A `Collection` is one. Its `extra` holds the plan and the planned days, so store it again after each operation. */
export interface Series<T extends Labels = Entry> {
  readonly entries: readonly T[];
  readonly extra?: Record<string, unknown>;
}

export interface Clash<T> {
  readonly date: string;
  readonly entries: readonly T[];
}

/** The items that have a date, in order of date. */
export function datedOf<T extends Labels>(entries: readonly T[]): Dated<T>[] {
  return entries
    .filter((entry): entry is Dated<T> => Boolean(entry.date))
    .sort((a, b) => Number(a.date > b.date) - Number(a.date < b.date));
}

/** A list with no dates at all is not a series, and has no spares. */
export function sparesOf<T extends Labels>(entries: readonly T[]): T[] {
  return entries.some(({ date }) => date) ? entries.filter(({ date }) => !date) : [];
}

/** The days that have more than one puzzle, in order of date. */
export function clashesOf<T extends Labels>(entries: readonly T[]): Clash<T>[] {
  const days = new Map<string, T[]>();
  for (const entry of datedOf(entries)) {
    if (!days.get(entry.date)?.push(entry)) days.set(entry.date, [entry]);
  }
  return [...days].flatMap(([date, entries]) => (entries.length > 1 ? { date, entries } : []));
}

/** The one answer to two puzzles on a day. It names both, by their places in the list too, as they may share a name. */
export function refuseClash(entries: readonly Labels[]): Result<never> | undefined {
  const clashes = clashesOf(entries);
  if (clashes.length === 0) return undefined;
  const [first, second] = clashes[0].entries.map((entry) => {
    const place = `puzzle ${entries.indexOf(entry) + 1}`;
    return entry.name ? `${quote(entry.name)} (${place})` : place;
  });
  const others = clashes.length > 1 ? ` ${clashes.length} days have more than one.` : '';
  return fail(
    'same-date',
    `Two puzzles are dated ${clashes[0].date}: ${first} and ${second}. A day has one puzzle.${others}`,
  );
}

export interface Publishing {
  /** The last day to publish, or `today`, or `all`. It must be given if there are puzzles after today. */
  readonly until?: string;
  readonly today: string;
}

/** What may be made public: the days up to `until` in order of date, and no spare. A list with no dates goes whole. */
export function publishable<T extends Labels>(entries: readonly T[], { until, today }: Publishing): Result<T[]> {
  const dated = datedOf(entries);
  if (dated.length === 0) {
    if (!until || until === 'all') return ok([...entries]);
    return fail(
      'no-date',
      'No puzzle has a date, so there is no telling which are due. Give dates such as 2027-01-31.',
    );
  }
  const refusal = refuseClash(entries);
  if (refusal) return refusal;
  const last = until === 'all' ? dated.at(-1)!.date : !until || until === 'today' ? today : until;
  const due = dated.filter(({ date }) => date <= last);
  const left = dated.length - due.length;
  if (!until && left > 0) {
    const future = left === 1 ? '1 puzzle is' : `${left} puzzles are`;
    return fail('future-puzzles', `${future} dated after today, and anyone could read them in a public file.`);
  }
  return due.length > 0 ? ok(due) : fail('nothing-due', `No puzzle is dated ${last} or earlier, so none is due.`);
}
