import { expect, it } from 'vitest';
import { addMonths, describeWeek, listDays, runWarning, weeksOf } from './schedule.ts';

it('lays out months from Monday, and steps over short ones', () => {
  expect(weeksOf('2027-01-20')[0].indexOf('2027-01-01')).toBe(4);
  expect(weeksOf('2027-05-01').flat().filter(Boolean)).toHaveLength(31);
  expect(addMonths('2027-01-31', 1)).toBe('2027-02-28');
});

it('words a week and a list of days', () => {
  const [easy, hard] = [{ level: 'easy', width: 9, height: 9 }, { level: 'hard' }] as const;
  expect(describeWeek([easy, easy, null, easy, hard, hard, hard])).toBe('Mon–Tue Easy 9×9, Thu Easy 9×9, Fri–Sun Hard');
  expect(listDays([1, 2, 3, 4, 5].map((day) => `2027-01-0${day}`))).toBe(
    '1 Jan 2027, 2 Jan 2027, 3 Jan 2027 and 2 more',
  );
});

it.each([
  ['2027-01-17', undefined],
  ['2027-01-18', 'This run ends on 31 Jan 2027, with 2 puzzles still to come.'],
  ['2027-01-31', 'This run ends today.'],
  ['2027-02-01', 'This run ended on 31 Jan 2027, so readers get no new puzzle.'],
])('a run that ends on 31 January says on %s: %s', (today, warning) => {
  expect(runWarning([{ date: '2027-01-30' }, { date: '2027-01-31' }], today)).toBe(warning);
});
