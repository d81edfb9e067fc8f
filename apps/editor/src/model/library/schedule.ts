import { addDays, addMonths } from '@hashi-kit/engine/internal/formats';

/** 0 for Monday, up to 6 for Sunday. */
function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** The weeks of a day's month, Monday first, with gaps for the days of other months. */
export function weeksOf(day: string): (string | undefined)[][] {
  const first = addMonths(day, 0);
  const days = Array.from({ length: 42 }, (_, index) => addDays(first, index - weekdayOf(first)));
  const inMonth = days.map((other) => (other.slice(0, 7) === first.slice(0, 7) ? other : undefined));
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
