// The days of a series that are waiting for a puzzle.
import { addDays, daysOn, LAST_DAY } from '../formats/days.ts';
import type { Labels } from '../formats/entry.ts';
import { plannedOf, withPlanned } from '../formats/planned.ts';
import { namesFor } from './numbers.ts';
import { type Plan, rhythmOf, writePlan } from './plan.ts';
import { type Dated, datedOf, type Series } from './series.ts';
import { weekdaysOf } from './week.ts';

export interface Period {
  /** By default, the first day of the series. A later day leaves a pause, which uses up no numbers. */
  readonly from?: string;
  readonly until: string;
}

/**
 * The days of a period that are planned or on the series' weekdays, and have no puzzle, each with the name that it
 * owns. One that has an `author` was promised by that setter in a table, and is not for the generator to fill.
 */
export function emptyDays(series: Series<Labels>, { from, until }: Period): Dated<Labels>[] {
  const dated = datedOf(series.entries);
  const taken = new Set(dated.map(({ date }) => date));
  const planned = datedOf(plannedOf(series)).filter(({ date }) => !taken.has(date));
  const first = from ?? datedOf([...dated.slice(0, 1), ...planned]).at(0)?.date;
  if (!first) return [];
  const { weekdays, since = first } = rhythmOf(series);
  const days = new Map<string, Dated<Labels>>();
  for (const date of daysOn(weekdays, since > first ? since : first, until)) {
    if (!taken.has(date)) days.set(date, { date });
  }
  for (const row of planned) if (row.date >= first && row.date <= until) days.set(row.date, row);
  const empty = datedOf([...days.values()]);
  const unnamed = empty.flatMap(({ name, date }) => (name ? [] : date));
  const names = namesFor([...dated, ...planned.filter(({ name }) => name)], unnamed).values();
  return empty.map((day) => (day.name ? day : { ...day, name: names.next().value }));
}

/** The empty days before the last puzzle. */
export function holesOf(series: Series<Labels>): Dated<Labels>[] {
  const until = datedOf(series.entries).at(-1)?.date;
  return until ? emptyDays(series, { until }) : [];
}

/** What a day with no puzzle owns, even if it is not one of the series' weekdays. */
export function emptyDay(series: Series<Labels>, date: string): Dated<Labels> {
  const planned = plannedOf(series);
  const withDay = planned.some((row) => row.date === date) ? series : withPlanned(series, [...planned, { date }]);
  // The days after it count too, if it comes before the first and so is numbered backwards.
  const until = datedOf([...series.entries, { date }]).at(-1)!.date;
  return emptyDays(withDay, { until }).find((day) => day.date === date)!;
}

/** The day on which more puzzles would follow: the one after the last, but never one that has gone. */
export function nextFreeDay(entries: readonly Labels[], today: string): string {
  const last = datedOf(entries).at(-1)?.date;
  return last && last >= today && last < LAST_DAY ? addDays(last, 1) : today;
}

/** Stores a plan. If it adds a weekday, that holds from the end of the run, so that the past gains no holes. */
export function withPlan<S extends Series<Labels>>(series: S, plan: Plan): S {
  const { weekdays, since } = rhythmOf(series);
  const last = datedOf(series.entries).at(-1)?.date;
  const storing = (since?: string): S => ({
    ...series,
    extra: { ...series.extra, plan: writePlan({ ...plan, since }) },
  });
  if (!last || weekdaysOf(plan.week).every((weekday) => weekdays.includes(weekday))) return storing(since);
  const planned = plannedOf(series);
  const holes = holesOf(series).filter(({ date }) => !planned.some((row) => row.date === date));
  return withPlanned(storing(nextFreeDay(series.entries, last)), [...planned, ...holes]);
}
