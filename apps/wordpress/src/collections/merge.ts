import { type Entry, writeCode } from '@hashi-kit/engine';
import { addDays } from '@hashi-kit/engine/internal/schedule';

export function datesOf(entries: readonly Entry[]): string[] {
  return entries.flatMap(({ date }) => date ?? []).sort();
}

export function datedFrom(first: string, entries: readonly Entry[]): Entry[] {
  return entries.map((entry, index) => ({ ...entry, date: addDays(first, index) }));
}

/** Adds puzzles to a collection. Each takes the place of any with its date or, if it has no date, with its grid. */
export function merge(earlier: readonly Entry[], added: readonly Entry[]): Entry[] {
  const placeOf = ({ date, puzzle }: Entry): string => date ?? writeCode(puzzle);
  const taken = new Set(added.map(placeOf));
  const all = [...earlier.filter((entry) => !taken.has(placeOf(entry))), ...added];
  return all.sort((a, b) => (a.date ?? '').localeCompare(b.date ?? ''));
}

/** The values that come more than once, each once. */
export function repeated(values: readonly string[]): string[] {
  const seen = new Set<string>();
  return [...new Set(values.filter((value) => seen.has(value) || !seen.add(value)))];
}
