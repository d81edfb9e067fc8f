import { expect, test } from 'vitest';
import { readWeek, scheduleWeek, writeWeek } from './week.ts';

function weekOf(text: string) {
  const week = readWeek(text);
  if (!week.ok) throw new Error(week.error.message);
  return week.value;
}

test('days may be spelt in full, in runs and with spaces', () => {
  expect(writeWeek(weekOf(' Saturday - Mon : Easy, wed:hard:11×13, th:crazy:12,'))).toBe(
    'mon:easy,wed:hard:11x13,thu:crazy:12x12,sat:easy,sun:easy',
  );
});

test('a schedule skips the days that are left out, across a leap day', () => {
  expect(scheduleWeek(weekOf('tue:easy,fri:hard:11x13'), '2028-02-26', 3)).toEqual([
    { date: '2028-02-29', level: 'easy' },
    { date: '2028-03-03', level: 'hard', width: 11, height: 13 },
    { date: '2028-03-07', level: 'easy' },
  ]);
  expect(scheduleWeek(Array(7).fill(null), '2028-02-26', 3)).toEqual([]);
});

test.each([
  ['', 'a day, a level'],
  ['mon', 'a day, a level'],
  ['lun:easy', 'The days are mon'],
  ['mon:medium', 'no level "medium"'],
  ['mon:easy:big', 'as in 10x14'],
  ['mon:easy:4x4', '5 to 60'],
  ['mon-fri:easy,wed:hard', '"wed:hard": There is a plan for wed already'],
])('"%s" is refused', (text, words) => {
  expect(readWeek(text)).toMatchObject({ error: { code: 'bad-week', message: expect.stringContaining(words) } });
});
