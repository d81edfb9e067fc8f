import type { Entry } from '@hashi-kit/engine/internal/own-formats';
import { dateBefore, dateIn, dueEntries } from '@hashi-kit/engine/internal/due-days';
import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { describe, expect, it } from 'vitest';
import { findEntry } from './feed.ts';

const HOUR = 3_600_000;
const entry = (date?: string, rows = '1.1', name?: string): Entry => ({ puzzle: puzzleOf(rows), date, name });
const YEAR = Array.from({ length: 365 }, (_, day) =>
  entry(new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10)),
);

/** For how many hours each date's puzzle is the current one, over some days. */
function hoursByDate(zone: string, from: string, days: number) {
  const hours: Record<string, number> = {};
  for (let hour = 0; hour < days * 24; hour++) {
    const date = dueEntries(YEAR, dateIn(zone, Date.parse(from) + hour * HOUR)!).at(-1)!.date!;
    hours[date] = (hours[date] ?? 0) + 1;
  }
  return hours;
}

describe('the daily puzzle', () => {
  it.each([
    ['Etc/GMT+12', '2027-06-01T12:00Z'],
    ['Pacific/Kiritimati', '2027-05-31T10:00Z'],
  ])('turns once a date, at midnight in %s', (zone, midnight) => {
    expect(hoursByDate(zone, midnight, 3)).toEqual({ '2027-06-01': 24, '2027-06-02': 24, '2027-06-03': 24 });
  });

  it('turns once a date across both clock changes', () => {
    const spring = hoursByDate('Europe/Berlin', '2027-03-26T23:00Z', 3);
    expect(spring).toEqual({ '2027-03-27': 24, '2027-03-28': 23, '2027-03-29': 24, '2027-03-30': 1 });
    const autumn = hoursByDate('America/New_York', '2027-11-06T04:00Z', 3);
    expect(autumn).toEqual({ '2027-11-06': 24, '2027-11-07': 25, '2027-11-08': 23 });
  });

  it('knows no date in a zone that does not exist', () => {
    expect(dateIn('Mars/Olympus', 0)).toBeUndefined();
  });

  it('is the same whatever the order of the file, even with two on one date', () => {
    const entries = [
      entry('2027-01-02'),
      entry('2027-01-01'),
      entry('2027-01-02', '2.2'),
      entry('2027-01-03'),
      entry(),
    ];
    const due = dueEntries(entries, '2027-01-02');
    expect(due).toEqual([entries[1], entries[0], entries[2]]);
    expect(dueEntries(entries.toReversed(), '2027-01-02')).toEqual(due);
    expect([due.at(-1)!.date, dateBefore(entries, '2027-01-02')]).toEqual(['2027-01-02', '2027-01-01']);
  });

  it('leaves a list with no dates as it is', () => {
    const entries = [entry(undefined, '2.2'), entry()];
    expect(dueEntries(entries, '2027-01-01')).toEqual(entries);
  });

  it('follows on from the last date that has a puzzle, or else from the day before', () => {
    const entries = [entry('2027-03-01'), entry(), entry('2027-02-26'), entry('2027-02-25')];
    expect(dateBefore(entries, '2027-03-01')).toBe('2027-02-26');
    expect(dateBefore(entries.slice(0, 2), '2027-03-01')).toBe('2027-02-28');
  });

  it('finds an entry by its date before its name', () => {
    const entries = [entry(undefined, '2.2', '2027-01-01'), entry('2027-01-01', '1.1', 'First')];
    expect(['2027-01-01', 'First', 'Last'].map((wanted) => findEntry(entries, wanted))).toEqual([
      entries[1],
      entries[1],
      undefined,
    ]);
  });
});
