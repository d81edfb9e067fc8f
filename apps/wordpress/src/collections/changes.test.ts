import type { Collection, Entry } from '@hashi-kit/engine';
import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { expect, it } from 'vitest';
import { daysToFill, extensionOf, onFreeDays, stillNeeded, withoutKnown } from './changes.ts';

const pair = (gap: number) => puzzleOf(`1${'.'.repeat(gap)}1`);
const labels = (entries: readonly Omit<Entry, 'puzzle'>[]) =>
  entries.map(({ date, name }) => `${date?.slice(5)} ${name}`);

// 4 January 2027 is a Monday.
const series: Collection = {
  extra: { plan: { week: 'mon:easy,wed:easy,fri:hard' } },
  entries: [
    { puzzle: pair(1), name: 'No. 1', date: '2027-01-04' },
    { puzzle: pair(2), name: 'No. 3', date: '2027-01-08' },
  ],
};

it('an extension fills the holes that are still to come, and goes on by the plan', () => {
  const days = daysToFill(series, extensionOf(series, '2027-01-05', 1));
  expect(labels(days)).toEqual(['01-06 No. 2', '01-11 No. 4', '01-13 No. 5', '01-15 No. 6']);
});

it('a run that has ended goes on from today, with the next number', () => {
  expect(labels(daysToFill(series, extensionOf(series, '2027-01-19', 1)))).toEqual([
    '01-20 No. 4',
    '01-22 No. 5',
    '01-25 No. 6',
  ]);
});

it('a day that someone else filled meanwhile keeps their puzzle', () => {
  const period = extensionOf(series, '2027-01-09', 1);
  const made = daysToFill(series, period).map((day, index) => ({ ...day, puzzle: pair(10 + index) }));
  const latest = onFreeDays(series, [{ puzzle: pair(3) }], '2027-01-09');
  expect(labels(stillNeeded(latest, period, made))).toEqual(['01-13 No. 5', '01-15 No. 6']);
});

it('puzzles with no dates follow the last, on its weekdays and with its numbers, and only once', () => {
  const added = [{ puzzle: pair(3), name: 'Harbour' }, { puzzle: puzzleOf('1/./1') }, { puzzle: pair(4) }];
  const { entries } = onFreeDays(series, withoutKnown(series.entries, added), '2027-01-05');
  expect(labels(entries.slice(2))).toEqual(['01-11 No. 4', '01-13 No. 5']);
  expect(withoutKnown(entries, added)).toEqual([]);
});
