// The desk's changes that take more than one of the engine's rules for a series.
import { type Collection, type Entry, writeCode } from '@hashi-kit/engine';
import { canonicalKey } from '@hashi-kit/engine/internal/compose';
import {
  addDays,
  type Dated,
  emptyDays,
  type Labels,
  nextFreeDay,
  type Period,
  replaceDay,
} from '@hashi-kit/engine/internal/schedule';

export const codeOf = ({ puzzle }: Entry): string => writeCode(puzzle);

/** The days from today on that the generator may fill, to go so many weeks past the run's end. */
export function extensionOf({ entries }: Collection, today: string, weeks: number): Period & { readonly from: string } {
  return { from: today, until: addDays(nextFreeDay(entries, today), 7 * weeks - 1) };
}

/** A day that a setter has promised is left for them. */
export function daysToFill(series: Collection, period: Period): Dated<Labels>[] {
  return emptyDays(series, period).filter(({ author }) => !author);
}

/** Of the puzzles that were made for a period, those whose days are still empty, under the names that the days now own. */
export function stillNeeded(series: Collection, period: Period, made: readonly Entry[]): Entry[] {
  const unused = new Map(withoutKnown(series.entries, made).map(({ date, puzzle }) => [date, puzzle]));
  return daysToFill(series, period).flatMap((day) =>
    unused.has(day.date) ? { ...day, puzzle: unused.get(day.date)! } : [],
  );
}

/** The added puzzles that are not among the known ones, even turned or mirrored. */
export function withoutKnown(known: readonly Entry[], added: readonly Entry[]): Entry[] {
  const keys = new Set(known.map(({ puzzle }) => canonicalKey(puzzle)));
  return added.filter(({ puzzle }) => !keys.has(canonicalKey(puzzle)));
}

/** Puts puzzles on the series' weekdays after its last, in order, where they take the days' numbers. */
export function onFreeDays<S extends Collection>(series: S, added: readonly Entry[], today: string): S {
  const from = nextFreeDay(series.entries, today);
  const days = daysToFill(series, { from, until: addDays(from, 7 * added.length) });
  return days
    .slice(0, added.length)
    .reduce((result, { date }, index) => replaceDay(result, date, added[index]), series);
}
