import type { Entry } from '@hashi-kit/engine/internal/own-formats';
import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { expect, it } from 'vitest';
import { nearestOpen, nextDate, whenInWords } from './what-next.ts';

/** The 4th of January 2027 is a Monday. */
const january = (day: number) => `2027-01-${String(day).padStart(2, '0')}`;
const series = (...days: number[]): Entry[] => days.map((day) => ({ puzzle: puzzleOf('1.1'), date: january(day) }));

it('leads to the nearest day that is open, the later of two, and round a list with no dates', () => {
  const days = series(1, 4, 5, 6, 9);
  const from = (entries: Entry[], at: number, ...open: number[]) =>
    entries.indexOf(nearestOpen(entries, entries[at], (entry) => open.includes(entries.indexOf(entry)))!);
  expect([from(days, 2, 1, 3), from(days, 2, 1, 4), from(days, 4, 0), from(days, 2, 2)]).toEqual([3, 1, 0, -1]);
  const list = days.map(({ puzzle }) => ({ puzzle }));
  expect([from(list, 2, 1, 4), from(list, 4, 0, 3)]).toEqual([4, 0]);
});

it.each([
  ['a later date in the file', series(4, 20), 4, undefined, 20],
  ['the file’s own word', series(4), 5, 3, 7],
  ['the weekdays so far', series(4, 5, 6, 7, 8, 11, 12, 13, 14, 15), 15, undefined, 18],
  ['the weekdays, and not a special', series(4, 11, 13, 18), 18, 'junk', 25],
  ['nothing, in the first week', series(4, 5, 6), 6, undefined, undefined],
  ['nothing, once a day has been missed', series(4, 11, 18), 26, undefined, undefined],
  ['nothing, once the promised day has passed', series(4), 9, 1, undefined],
])('knows the next date from %s', (_, entries, today, daysToNext, expected) => {
  expect(nextDate(entries, january(today), daysToNext)).toBe(expected && january(expected));
});

it.each([
  ['2027-01-04T16:00Z', '2027-01-05', 'in 7 hours'],
  ['2027-01-04T22:35Z', '2027-01-05', 'in 25 minutes'],
  // The clocks go forward that night.
  ['2027-03-28T00:00Z', '2027-03-29', 'in 22 hours'],
  ['2027-01-08T12:00Z', '2027-01-11', 'Monday, January 11'],
])('says at %s when %s begins in Paris', (now, date, words) => {
  expect(whenInWords(date, 'Europe/Paris', Date.parse(now), 'en').when).toBe(words);
});
