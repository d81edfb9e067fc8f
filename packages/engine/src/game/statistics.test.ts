import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { countDay, countResult, dayStreak, NO_STATISTICS, readStatistics, recordAt } from './statistics.ts';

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

  it('counts daily puzzles in a row, once each, across days that had none', () => {
    const friday = countDay(countDay(NO_STATISTICS, '2027-01-07', undefined), '2027-01-08', '2027-01-07');
    expect(countDay(friday, '2027-01-08', '2027-01-07')).toBe(friday);
    expect(dayStreak(friday, '2027-01-11', '2027-01-08')).toBe(2);
    expect(countDay(friday, '2027-01-11', '2027-01-08').days?.streak).toBe(3);
  });

  it('ends the streak of days when a puzzle is missed', () => {
    const before = countDay(countDay(NO_STATISTICS, '2027-01-07', undefined), '2027-01-08', '2027-01-07');
    expect(dayStreak(before, '2027-01-10', '2027-01-09')).toBe(0);
    expect(countDay(before, '2027-01-10', '2027-01-09').days).toEqual({ last: '2027-01-10', streak: 1, bestStreak: 2 });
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
