// The days that a reader may play. The board loads this file by itself, so it imports no generator and no reader.
import { writeCode } from '../formats/code.ts';
import type { Entry } from '../formats/entry.ts';

/** The date at an instant, as `YYYY-MM-DD`, in an IANA zone or the user's own. Undefined if there is no such zone. */
export function dateIn(timeZone: string | undefined, instant: number): string | undefined {
  try {
    const format = new Intl.DateTimeFormat('en-US', { timeZone, year: 'numeric', month: '2-digit', day: '2-digit' });
    const parts = format.formatToParts(instant);
    return ['year', 'month', 'day'].map((field) => parts.find(({ type }) => type === field)!.value).join('-');
  } catch {
    return undefined;
  }
}

/**
 * The entries that may be played today: with dates, those whose date has come, oldest first; with none, the list as it
 * is. The kit writes no file with two on a day, but one that is on a site already must go on giving every reader the
 * same puzzle, so the order of a dated file makes no difference.
 */
export function dueEntries(entries: readonly Entry[], today: string): readonly Entry[] {
  if (!entries.some(({ date }) => date)) return entries;
  const compare = (a: string, b: string): number => Number(a > b) - Number(a < b);
  return entries
    .filter(({ date }) => date && date <= today)
    .sort((a, b) => compare(a.date!, b.date!) || compare(writeCode(a.puzzle), writeCode(b.puzzle)));
}

/**
 * The date that a streak must have reached to go on with the puzzle of `date`. A site may serve no archive, and then
 * that is the day before.
 */
export function dateBefore(entries: readonly Entry[], date: string): string {
  const earlier = entries.map((entry) => entry.date ?? date).filter((other) => other < date);
  return earlier.sort().at(-1) ?? new Date(Date.parse(date) - 1).toISOString().slice(0, 10);
}
