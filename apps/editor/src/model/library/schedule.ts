import { counted } from '@hashi-kit/engine/internal/text';
import { getDayOfWeek, isSameMonth, parseDate, startOfMonth, startOfWeek } from '@internationalized/date';
import type { CollectionContents } from './contents.ts';

export function addDays(day: string, days: number): string {
  return parseDate(day).add({ days }).toString();
}

/** The first day of the month that is so many months from this day's. */
export function addMonths(day: string, months: number): string {
  return startOfMonth(parseDate(day)).add({ months }).toString();
}

/** 0 for Monday, up to 6 for Sunday. */
export function weekdayOf(day: string): number {
  return getDayOfWeek(parseDate(day), 'en-GB');
}

/** The weeks of a day's month, Monday first, with gaps for the days of other months. */
export function weeksOf(day: string): (string | undefined)[][] {
  const first = startOfMonth(parseDate(day));
  const days = Array.from({ length: 42 }, (_, days) => startOfWeek(first, 'en-GB').add({ days }));
  const inMonth = days.map((other) => (isSameMonth(other, first) ? other.toString() : undefined));
  return [0, 1, 2, 3, 4, 5].map((week) => inMonth.slice(week * 7, week * 7 + 7));
}

export interface Dating {
  readonly from: string;
  /** The weekdays that get a puzzle. */
  readonly weekdays: readonly number[];
  /** Whether puzzles that have a date keep it. */
  readonly keep: boolean;
}

const LAST_DAY = '9999-12-31';

/** Gives each puzzle, in order, the next free day of a schedule. `dates` are those that they have now. */
export function schedule(
  dates: readonly (string | undefined)[],
  { from, weekdays, keep }: Dating,
): (string | undefined)[] {
  const taken = new Set(keep ? dates : []);
  let day = from;
  return dates.map((date) => {
    if (keep && date) return date;
    for (; weekdays.length > 0 && day < LAST_DAY; day = addDays(day, 1)) {
      if (taken.has(day) || !weekdays.includes(weekdayOf(day))) continue;
      taken.add(day);
      return day;
    }
    return undefined;
  });
}

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

/** A run is said to be about to end from this many days before. */
const WARNING_DAYS = 14;

export function sortedDates(puzzles: readonly { readonly date?: string }[]): string[] {
  return puzzles.flatMap(({ date }) => date ?? []).sort();
}

/** How to date what has no date yet: on the collection's weekdays, after its last date, and never in the past. */
export function nextDating({ collection, puzzles }: CollectionContents, today: string): Dating {
  const dates = sortedDates(puzzles);
  const afterLast = dates.length > 0 ? addDays(dates[dates.length - 1], 1) : today;
  // An imported run has no schedule, but a week or more of its dates shows which weekdays it keeps to.
  const isTelling = dates.length > 1 && addDays(dates[0], 7) < afterLast;
  const usual = WEEKDAYS.map((_, weekday) => weekday).filter(
    (weekday) => !isTelling || dates.some((date) => weekdayOf(date) === weekday),
  );
  return { from: afterLast > today ? afterLast : today, weekdays: collection.schedule?.weekdays ?? usual, keep: true };
}

/** The days of a period that are on the schedule and have no puzzle. */
export function emptyDays(taken: readonly string[], { from, weekdays }: Dating, until: string): string[] {
  const dates = new Set(taken);
  const days: string[] = [];
  for (let day = from; day <= until && day < LAST_DAY; day = addDays(day, 1)) {
    if (!dates.has(day) && weekdays.includes(weekdayOf(day))) days.push(day);
  }
  return days;
}

/** What a publisher should know about a dated run that has ended or soon will. */
export function runWarning(puzzles: readonly { readonly date?: string }[], today: string): string | undefined {
  const dates = sortedDates(puzzles);
  const last = dates.at(-1);
  if (!last || puzzles.length < 2 || last >= addDays(today, WARNING_DAYS)) return undefined;
  if (last < today) return `This run ended on ${formatDay(last)}, so readers get no new puzzle.`;
  const left = dates.filter((date) => date > today).length;
  return left === 0
    ? 'This run ends today.'
    : `This run ends on ${formatDay(last)}, with ${counted(left, 'puzzle')} still to come.`;
}

export function formatDay(day: string, options: Intl.DateTimeFormatOptions = { dateStyle: 'medium' }): string {
  return formatFor(options).format(new Date(day));
}

/** Making a format costs far more than using one, and a list uses one for every row. */
const formats = new Map<string, Intl.DateTimeFormat>();

function formatFor(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.DateTimeFormat('en-GB', { ...options, timeZone: 'UTC' });
  formats.set(key, format);
  return format;
}
