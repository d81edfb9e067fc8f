import { describe, expect, it } from 'vitest';
import { addMonths, schedule, weeksOf } from './schedule.ts';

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
