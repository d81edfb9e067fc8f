// The days of a series that are waiting for a puzzle.
import { addDays, daysOn, LAST_DAY } from '../formats/days.ts';
import type { Labels } from '../formats/entry.ts';
import { plannedOf, withPlanned } from '../formats/planned.ts';
import { namesFor, numberedDays, numberOf } from './numbers.ts';
import { type Plan, rhythmOf, writePlan } from './plan.ts';
import { type Dated, datedOf, type Series } from './series.ts';
import { weekdaysOf } from './week.ts';

export interface Period {
  /** By default, the first day of the series. A later day leaves a pause, which uses up no numbers. */
  readonly from?: string;
  readonly until: string;
  /** With no `from`, leaves out the lapses: the days of the run that went by before this one and own no number. */
  readonly today?: string;
}

/**
 * The days of a period that are planned or on the series' weekdays, and have no puzzle, each with the name that it
 * owns. One that has an `author` was promised by that setter in a table, and is not for the generator to fill.
 */
export function emptyDays(series: Series<Labels>, { from, until, today = '' }: Period): Dated<Labels>[] {
  const dated = datedOf(series.entries);
  const taken = new Set(dated.map(({ date }) => date));
  const planned = numberedRows(
    dated,
    datedOf(plannedOf(series)).filter(({ date }) => !taken.has(date)),
  );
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
  const named = empty.map((day) => (day.name ? day : { ...day, name: names.next().value }));
  const last = dated.at(-1)?.date ?? '';
  const isLapse = (day: Dated<Labels>): boolean => day.date < today && day.date < last && numberOf(day) === undefined;
  return from ? named : named.filter((day) => !isLapse(day));
}

/** In a series with numbers, a planned row's title, such as "TBD", makes way for its day's number. */
function numberedRows(days: readonly Labels[], rows: readonly Dated<Labels>[]): readonly Dated<Labels>[] {
  const numbered = new Set(rows.length > 0 ? numberedDays([...days, ...rows]) : []);
  if (numbered.size === 0) return rows;
  return rows.map((row) =>
    !row.name || numbered.has(row) ? row : { ...row, name: undefined, extra: { ...row.extra, ownName: row.name } },
  );
}

/** The empty days before the last puzzle. Past days that the numbers run straight across were a pause, and are not among them. */
export function holesOf(series: Series<Labels>, today?: string): Dated<Labels>[] {
  const until = datedOf(series.entries).at(-1)?.date;
  return until ? emptyDays(series, { until, today }) : [];
}

/** What a day with no puzzle owns, even if it is not one of the series' weekdays. */
export function emptyDay(series: Series<Labels>, date: string): Dated<Labels> {
  const span = datedOf([...series.entries, ...plannedOf(series), { date }]);
  const empty = emptyDays(series, { from: span[0].date, until: span.at(-1)!.date });
  // The series' own days have the first claim to a number.
  return empty.find((day) => day.date === date) ?? { date, name: namesFor([...series.entries, ...empty], [date])[0] };
}

/** The day on which more puzzles would follow: the one after the last, but never one that has gone. */
export function nextFreeDay(entries: readonly Labels[], today: string): string {
  const last = datedOf(entries).at(-1)?.date;
  return last && last >= today && last < LAST_DAY ? addDays(last, 1) : today;
}

/**
 * Stores a plan. If it adds a weekday, that holds from the end of the run, so that the past gains no holes. Nor are the
 * days of a pause holes, if `resuming` gives a day after the end on which the series goes on.
 */
export function withPlan<S extends Series<Labels>>(series: S, plan: Plan, resuming = ''): S {
  const { weekdays, since } = rhythmOf(series);
  const storing = (since?: string): S => ({
    ...series,
    extra: { ...series.extra, plan: writePlan({ ...plan, since }) },
  });
  const last = datedOf(series.entries).at(-1)?.date;
  if (!last) return storing();
  const next = nextFreeDay(series.entries, last);
  const addsWeekday = weekdaysOf(plan.week).some((weekday) => !weekdays.includes(weekday));
  if (!addsWeekday && resuming <= next) return storing(since);
  const planned = plannedOf(series);
  const noted = new Set(planned.map(({ date }) => date));
  const holes = holesOf(series).filter(({ date }) => !noted.has(date));
  return withPlanned(storing(resuming > next ? resuming : next), [...planned, ...holes]);
}
