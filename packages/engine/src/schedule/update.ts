// Bringing a series up to date with another copy of it, such as a colleague's or a backup.
import type { Labels } from '../formats/entry.ts';
import { plannedOf, withPlanned } from '../formats/planned.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { type EntryOf, withdraw, withEntries } from './edit.ts';
import { datedOf, refuseClash, type Series } from './series.ts';

/** A day on which the copies differ. Without `ours` it is new to us, and without `theirs` they have emptied it. */
export interface Difference<T> {
  readonly date: string;
  readonly ours?: T;
  readonly theirs?: T;
}

/**
 * The days on which the other copy has another puzzle, name or author. It may hold only a part of the run, so a day
 * that it lacks counts only if it has that day's puzzle somewhere else. `codeOf` gives a puzzle's code.
 */
export function compareCopies<T extends Labels>(
  ours: Series<T>,
  theirs: Series<T>,
  codeOf: (entry: T) => string,
): Result<Difference<T>[]> {
  const refusal = refuseClash(theirs.entries) ?? refuseClash(ours.entries);
  if (refusal) return refusal;
  const days = new Map<string, Difference<T>>(
    datedOf(ours.entries).map((ours) => [ours.date, { date: ours.date, ours }]),
  );
  for (const entry of datedOf(theirs.entries)) {
    days.set(entry.date, { ...days.get(entry.date), date: entry.date, theirs: entry });
  }
  const theirCodes = new Set(theirs.entries.map(codeOf));
  const spell = (entry?: T): string => JSON.stringify(entry && [codeOf(entry), entry.name ?? '', entry.author ?? '']);
  const differs = ({ ours, theirs }: Difference<T>): boolean =>
    theirs ? spell(ours) !== spell(theirs) : theirCodes.has(codeOf(ours!));
  return ok(datedOf([...days.values()].filter(differs)));
}

/**
 * Takes the other copy's side of some of the differences. A puzzle that we have already is moved, not copied, and one
 * that loses its day becomes a spare. Their spares and planned days are added if we lack them, and so is their plan.
 */
export function takeTheirs<S extends Series<Labels>>(
  ours: S,
  theirs: Series<EntryOf<S>>,
  taken: readonly Difference<EntryOf<S>>[],
  codeOf: (entry: EntryOf<S>) => string,
): Result<S> {
  const cleared = withdraw(
    ours,
    taken.flatMap(({ ours }) => ours ?? []),
  );
  const entries = new Set(cleared.entries);
  // Spares come last, so of two copies of a puzzle the spare is the one that is found.
  const held = new Map(cleared.entries.map((entry) => [codeOf(entry), entry]));
  const theirDays = new Set(datedOf(theirs.entries).map((entry) => entry.date + codeOf(entry)));
  for (const entry of taken.flatMap(({ theirs }) => theirs ?? [])) {
    const own = held.get(codeOf(entry));
    // A repeat that their copy has too is theirs to make.
    if (own?.date && !theirDays.has(own.date + codeOf(own))) {
      const message = `Their puzzle of ${entry.date} is yours of ${own.date}. Take theirs on both days, or on neither.`;
      return fail('repeated-puzzle', message);
    }
    const { name, author, date, extra } = entry;
    const placed = own && !own.date && entries.delete(own) ? { ...own, name, author, date, extra } : entry;
    entries.add(placed);
    held.set(codeOf(entry), placed);
  }
  for (const spare of theirs.entries) {
    if (!spare.date && !held.has(codeOf(spare))) entries.add(held.set(codeOf(spare), spare).get(codeOf(spare))!);
  }
  const rows = [...plannedOf(theirs), ...plannedOf(cleared)];
  const planned = new Map(rows.map((row) => [row.date ?? JSON.stringify(row), row]));
  const merged = theirs.extra ? { ...cleared, extra: { ...theirs.extra, ...cleared.extra } } : cleared;
  return ok(withEntries(withPlanned(merged, [...planned.values()]), [...entries]));
}
