import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  countResult,
  dayStreak,
  NO_STATISTICS,
  readStatistics,
  recordAt,
  recountDays,
  withDays,
} from './statistics.ts';

describe('statistics', () => {
  it('keeps wins, losses, streaks and the best time for each level', () => {
    let all = countResult(NO_STATISTICS, 'hard', 'won', 9000);
    all = countResult(all, 'hard', 'won', 12_000);
    all = countResult(all, 'easy', 'lost');
    all = countResult(all, 'hard', 'lost');
    all = countResult(all, 'hard', 'won');
    expect(recordAt(all, 'hard')).toEqual({ wins: 3, losses: 1, streak: 1, bestStreak: 2, bestTime: 9000 });
    expect(recordAt(all, 'easy')).toEqual({ wins: 0, losses: 1, streak: 0, bestStreak: 0 });
    expect(readStatistics(JSON.parse(JSON.stringify(all)))).toEqual({ ok: true, value: all });
  });

  const WEEKDAYS = ['2027-01-06', '2027-01-07', '2027-01-08', '2027-01-11', '2027-01-12'];
  const before = (date: string) => WEEKDAYS[WEEKDAYS.indexOf(date) - 1] ?? '2027-01-05';
  const winning = (...days: number[]) =>
    withDays(NO_STATISTICS, recountDays(Object.fromEntries(days.map((day) => [WEEKDAYS[day], 1])), before));

  it('counts daily puzzles in a row, in whatever order they were won, across days that had none', () => {
    expect(dayStreak(winning(2, 1), '2027-01-11', '2027-01-08')).toBe(2);
    expect(winning(3, 1, 2).days?.streak).toBe(3);
  });

  it('ends the streak of days when a puzzle is missed', () => {
    expect(dayStreak(winning(1, 2), '2027-01-12', '2027-01-11')).toBe(0);
    expect(winning(1, 2, 4).days).toEqual({ last: '2027-01-12', streak: 1, bestStreak: 2 });
  });

  it('reads only what it can go on counting in', async () => {
    const record = recordAt(countResult(NO_STATISTICS, 'easy', 'won', 5), 'easy');
    await fc.assert(
      fc.property(fc.constantFrom(...Object.keys(record)), fc.oneof(fc.jsonValue(), fc.integer()), (field, junk) => {
        const read = readStatistics({ ...NO_STATISTICS, levels: { easy: { ...record, [field]: junk } } });
        expect(read.ok).toBe(Number.isSafeInteger(junk) && (junk as number) >= 0);
      }),
    );
  });
});
