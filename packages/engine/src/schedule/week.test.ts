import { expect, test } from 'vitest';
import { readWeek, writeWeek } from './week.ts';

function weekOf(text: string) {
  const week = readWeek(text);
  if (!week.ok) throw new Error(week.error.message);
  return week.value;
}

test('days may be spelt in full, in runs and with spaces', () => {
  expect(writeWeek(weekOf(' Saturday - Mon : Easy, wed:hard:11×13, th:crazy:12,'))).toBe(
    'mon:easy,wed:hard:11x13,thu:crazy:12x12,sat-sun:easy',
  );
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
