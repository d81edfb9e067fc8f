// Days are `YYYY-MM-DD` texts, and are counted in UTC so that no clock change can skip or repeat one.

const DAY_MS = 86_400_000;
export const LAST_DAY = '9999-12-31';

/** Whether the text is a day of the calendar, as `YYYY-MM-DD`. */
export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).getUTCDate() === Number(text.slice(8));
}

/** The day on which a moment falls, where the user is. */
export function dayOf(moment: Date): string {
  return spell(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

export function addDays(day: string, days: number): string {
  return spell(Date.parse(day) + days * DAY_MS);
}

/** How many days later the second day is. */
export function daysBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** 0 for Monday, up to 6 for Sunday. */
export function weekdayOf(day: string): number {
  return (new Date(day).getUTCDay() + 6) % 7;
}

/** The days that fall on these weekdays. Both ends are included. */
export function* daysOn(weekdays: readonly number[], from: string, until = LAST_DAY): Generator<string, void> {
  const [first, length] = [weekdayOf(from), weekdays.length > 0 ? daysBetween(from, until) : -1];
  for (let offset = 0; offset <= length; offset++) {
    if (weekdays.includes((first + offset) % 7)) yield addDays(from, offset);
  }
}

function spell(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
