// Days and runs in words, and the shape of a month. The rules of a series are the engine's.
import { isDate } from '@hashi-kit/engine/internal/formats';
import { datedOf, daysBetween, type Labels, type Week } from '@hashi-kit/engine/internal/schedule';
import { capitalised, counted } from '@hashi-kit/engine/internal/text';
import { isSameMonth, parseDate, startOfMonth, startOfWeek } from '@internationalized/date';

export const WEEKDAYS = ['Monday', 'Tuesday', 'Wednesday', 'Thursday', 'Friday', 'Saturday', 'Sunday'];

/** The same day of another month, or that month's last. */
export function addMonths(day: string, months: number): string {
  return parseDate(day).add({ months }).toString();
}

/** The weeks of a day's month, Monday first, with gaps for the days of other months. */
export function weeksOf(day: string): (string | undefined)[][] {
  const first = startOfMonth(parseDate(day));
  const monday = startOfWeek(first, 'en-GB');
  const days = Array.from({ length: 42 }, (_, days) => monday.add({ days }));
  const inMonth = days.map((other) => (isSameMonth(other, first) ? other.toString() : undefined));
  return [0, 1, 2, 3, 4, 5].map((week) => inMonth.slice(week * 7, week * 7 + 7)).filter((week) => week.some(Boolean));
}

/** A run is said to be about to end from this many days before. */
export const WARNING_DAYS = 14;

/** What a publisher should know about a dated run that has ended or soon will. */
export function runWarning(puzzles: readonly Labels[], today: string): string | undefined {
  const dated = datedOf(puzzles);
  const last = dated.at(-1)?.date;
  if (!last || puzzles.length < 2 || daysBetween(today, last) >= WARNING_DAYS) return undefined;
  if (last < today) return `This run ended on ${formatDay(last)}, so readers get no new puzzle.`;
  const left = dated.filter(({ date }) => date > today).length;
  return left === 0
    ? 'This run ends today.'
    : `This run ends on ${formatDay(last)}, with ${counted(left, 'puzzle')} still to come.`;
}

/** Such as "from 4 Jan 2027 to 9 Jan 2027", for some days in order. */
export function describeSpan(days: readonly { readonly date: string }[]): string {
  const [first, last] = [days[0], days[days.length - 1]].map(({ date }) => formatDay(date));
  return first === last ? `on ${first}` : `from ${first} to ${last}`;
}

/** Names a few days, and counts the rest. */
export function listDays(dates: readonly string[]): string {
  const named = dates.slice(0, dates.length > 4 ? 3 : 4).map((date) => formatDay(date));
  return new Intl.ListFormat('en-GB').format(dates.length > 4 ? [...named, `${dates.length - 3} more`] : named);
}

/** Such as "Easy 9×9". */
export function describeDayPlan({ level, width, height }: NonNullable<Week[number]>): string {
  return capitalised(level) + (width ? ` ${width}×${height ?? width}` : '');
}

/** Such as "Mon–Fri Easy 9×9, Sat Hard". */
export function describeWeek(week: Week): string {
  const texts = week.map((day) => day && describeDayPlan(day));
  const runs = texts.flatMap((text, first) => {
    if (!text || text === texts[first - 1]) return [];
    const last = [...texts, null].findIndex((other, weekday) => weekday > first && other !== text) - 1;
    return `${[...new Set([first, last])].map((weekday) => WEEKDAYS[weekday].slice(0, 3)).join('–')} ${text}`;
  });
  return runs.join(', ');
}

/** A message of the engine's, with its dates spelt as the editor spells them. */
export function withDaysInWords(message: string): string {
  return message.replace(/\b\d{4}-\d\d-\d\d\b/g, (day) => (isDate(day) ? formatDay(day) : day));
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
