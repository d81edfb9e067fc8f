// What the results of a series lead on to.
import type { Entry } from '@hashi-kit/engine/internal/own-formats';
import { dateIn } from '@hashi-kit/engine/internal/due-days';

const MINUTE = 60_000;
const DAY = 86_400_000;

/** The open entry that is nearest to the current one, by date or else by place in the list. A tie goes to the later. */
export function nearestOpen(
  entries: readonly Entry[],
  current: Entry,
  isOpen: (entry: Entry) => boolean,
): Entry | undefined {
  const here = entries.indexOf(current);
  const distances = entries.map((entry, index) => {
    if (entry.date && current.date) return Math.abs(Date.parse(entry.date) - Date.parse(current.date) - 1);
    // A list is played in its order, and then from its start.
    return (index - here + entries.length) % entries.length;
  });
  const order = [...entries.keys()].sort((a, b) => distances[a] - distances[b]);
  return order.map((index) => entries[index]).find((entry) => entry !== current && isOpen(entry));
}

/**
 * The date of a dated series' next puzzle. A file that holds no later one may give `daysToNext`. Otherwise the weekdays on which
 * the series appeared in each of the last two weeks tell, unless it has missed one since and so may have ended.
 */
export function nextDate(entries: readonly Entry[], today: string, daysToNext: unknown): string | undefined {
  const dates = entries.flatMap(({ date }) => date ?? []).sort();
  const later = dates.find((date) => date > today);
  if (later) return later;
  const shift = (date: string, days: number): string =>
    new Date(Date.parse(date) + days * DAY).toISOString().slice(0, 10);
  const last = dates.at(-1)!;
  const wasOut = (date: string): boolean => date < dates[0] || dates.includes(date);
  const isUsual = (date: string): boolean => dates.includes(shift(date, -7)) && wasOut(shift(date, -14));
  const isGiven =
    typeof daysToNext === 'number' && Number.isInteger(daysToNext) && daysToNext > 0 && daysToNext < 10_000;
  // Less than a week of dates does not show which days are left out.
  const week = shift(dates[0], 7) > last ? [] : [1, 2, 3, 4, 5, 6, 7].map((days) => shift(last, days));
  const expected = isGiven ? shift(last, daysToNext) : week.find(isUsual);
  return expected && expected > today ? expected : undefined;
}

/** When a date begins in a zone, in words: "in 7 hours" within a day, and otherwise the date with its weekday. */
export function whenInWords(
  date: string,
  zone: string | undefined,
  now: number,
  language: string,
): { key: 'results.next-in' | 'results.next-on'; when: string } {
  let [early, late] = [0, DAY / MINUTE];
  const hasBegun = (minutes: number): boolean => dateIn(zone, now + minutes * MINUTE)! >= date;
  if (!hasBegun(late)) {
    const parts = { weekday: 'long', month: 'long', day: 'numeric', timeZone: 'UTC' } as const;
    return { key: 'results.next-on', when: new Date(date).toLocaleDateString(language, parts) };
  }
  // Searching is right across a change of the clocks, as subtracting from midnight is not.
  while (late - early > 1) {
    const middle = Math.floor((early + late) / 2);
    if (hasBegun(middle)) late = middle;
    else early = middle;
  }
  const format = new Intl.RelativeTimeFormat(language);
  return {
    key: 'results.next-in',
    when: late < 90 ? format.format(late, 'minute') : format.format(Math.round(late / 60), 'hour'),
  };
}
