import { expect, test } from 'vitest';
import { isbnDigits } from './isbn.ts';
import { mostPagesOf, PRESETS } from './printers.ts';

test.each([
  ['6x9', 828, 776],
  ['8.5x8.5', 590, 550],
  ['8.5x11', 590, 550],
  ['letter', 590, 550],
  ['a4', 780, 730],
  ['8.25x8.25', 800, 750],
] as const)('at %s, KDP takes %i white pages or %i cream', (trim, white, cream) => {
  expect([mostPagesOf(PRESETS.kdp, trim, 'white'), mostPagesOf(PRESETS.kdp, trim, 'cream')]).toEqual([white, cream]);
});

test.each([
  ['978-0-306-40615-7', '9780306406157'],
  ['ISBN-13: 978 0 306 40615 7', '9780306406157'],
  ['isbn 0–306–40615–2', '9780306406157'],
  ['080442957X', '9780804429573'],
  ['978-0-306-40615-8', undefined],
  ['4006381333931', undefined],
  ['banana', undefined],
])('the ISBN %s is %s', (typed, digits) => {
  expect(isbnDigits(typed)).toBe(digits);
});
