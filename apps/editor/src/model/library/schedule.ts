import { getDayOfWeek, isSameMonth, parseDate, startOfMonth, startOfWeek } from '@internationalized/date';

export function addDays(day: string, days: number): string {
  return parseDate(day).add({ days }).toString();
}

/** The first day of the month that is so many months from this day's. */
export function addMonths(day: string, months: number): string {
  return startOfMonth(parseDate(day)).add({ months }).toString();
}

/** 0 for Monday, up to 6 for Sunday. */
function weekdayOf(day: string): number {
  return getDayOfWeek(parseDate(day), 'en-GB');
}

/** The weeks of a day's month, Monday first, with gaps for the days of other months. */
export function weeksOf(day: string): (string | undefined)[][] {
  const first = startOfMonth(parseDate(day));
  const days = Array.from({ length: 42 }, (_, days) => startOfWeek(first, 'en-GB').add({ days }));
  const inMonth = days.map((other) => (isSameMonth(other, first) ? other.toString() : undefined));
  return [0, 1, 2, 3, 4, 5].map((week) => inMonth.slice(week * 7, week * 7 + 7));
}

export interface Schedule {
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
  { from, weekdays, keep }: Schedule,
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
