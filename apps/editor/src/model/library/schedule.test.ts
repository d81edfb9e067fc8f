import { describe, expect, it } from 'vitest';
import { DRAFTS } from '../../storage/records.ts';
import { puzzleRecord } from '../../testing/memory-database.ts';
import { addMonths, nextDating, runWarning, schedule, weeksOf } from './schedule.ts';

const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6];
const undated = [undefined, undefined, undefined];

describe('schedule', () => {
  it.each([
    ['2028-02-28', ['2028-02-28', '2028-02-29', '2028-03-01']],
    ['2027-03-27', ['2027-03-27', '2027-03-28', '2027-03-29']],
    ['2027-10-30', ['2027-10-30', '2027-10-31', '2027-11-01']],
  ])('gives one puzzle a day from %s, over leap days and clock changes', (from, days) => {
    expect(schedule(undated, { from, weekdays: EVERY_DAY, keep: false })).toEqual(days);
  });

  it('keeps to the chosen weekdays, and dates nothing with none', () => {
    const from = '2027-01-01';
    expect(schedule(undated, { from, weekdays: [0, 5], keep: false })).toEqual([
      '2027-01-02',
      '2027-01-04',
      '2027-01-09',
    ]);
    expect(schedule(undated, { from, weekdays: [], keep: false })).toEqual(undated);
  });

  it('goes round the dates that are kept', () => {
    const dates = schedule([undefined, undefined, '2027-01-02'], {
      from: '2027-01-01',
      weekdays: EVERY_DAY,
      keep: true,
    });
    expect(dates).toEqual(['2027-01-01', '2027-01-03', '2027-01-02']);
  });

  it('lays out months from Monday, and steps over short ones', () => {
    expect(weeksOf('2027-01-20')[0].indexOf('2027-01-01')).toBe(4);
    expect(weeksOf('2027-05-01').flat().filter(Boolean)).toHaveLength(31);
    expect(addMonths('2027-01-31', 1)).toBe('2027-02-01');
  });
});

describe('a run', () => {
  const run = (dates: (string | undefined)[], weekdays?: number[]) => ({
    collection: { ...DRAFTS, schedule: weekdays && { weekdays } },
    puzzles: dates.map((date) => ({ ...puzzleRecord('p'), date })),
  });

  it('goes on after its last date, or from today if it has lapsed', () => {
    const contents = run(['2027-01-04', '2027-01-06', undefined], [0, 2]);
    expect(nextDating(contents, '2027-01-01')).toEqual({ from: '2027-01-07', weekdays: [0, 2], keep: true });
    expect(nextDating(contents, '2027-03-01').from).toBe('2027-03-01');
  });

  it('with no schedule shows its weekdays only by more than a week of dates', () => {
    expect(nextDating(run(['2027-01-02', '2027-01-09', '2027-01-16']), '2027-01-01').weekdays).toEqual([5]);
    expect(nextDating(run(['2027-01-02', '2027-01-03']), '2027-01-01').weekdays).toEqual(EVERY_DAY);
  });

  it.each([
    ['2027-01-17', undefined],
    ['2027-01-18', 'This run ends on 31 Jan 2027, with 2 puzzles still to come.'],
    ['2027-01-31', 'This run ends today.'],
    ['2027-02-01', 'This run ended on 31 Jan 2027, so readers get no new puzzle.'],
  ])('that ends on 31 January says on %s: %s', (today, warning) => {
    expect(runWarning(run(['2027-01-30', '2027-01-31']).puzzles, today)).toBe(warning);
  });
});
