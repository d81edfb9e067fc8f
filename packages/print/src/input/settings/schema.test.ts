import { expect, test } from 'vitest';
import { readSettings, writeSettings } from './schema.ts';

/** As the first release wrote it. Every later one must read it. */
const FIRST_FILE = `{
  "format": "hashi-book/1", "layout": "book", "printer": "kdp", "trim": "6x9", "paper": "cream",
  "margin": 0.5, "gutter": 0.75, "perPage": 4, "title": "T", "subtitle": "S", "author": "A",
  "copyright": { "holder": "H", "year": 2027, "isbn": "1", "text": "x" },
  "omit": ["title", "copyright", "contents", "rules", "example", "sections", "heads", "page-numbers", "levels", "answers"],
  "order": "given", "firstNumber": 7, "largePrint": true, "dots": false, "ladder": "classic",
  "hints": true, "walkthrough": true, "seed": "s",
  "recipe": [{ "level": "medium", "count": 3, "size": "9x9", "symmetry": "half" }]
}`;

test('a file of the first release is read, with or without a byte order mark, and written back whole', () => {
  const read = readSettings(`\uFEFF${FIRST_FILE}`);
  expect(read.ok && JSON.parse(writeSettings(read.value))).toEqual(JSON.parse(FIRST_FILE));
});

test.each(
  [
    ['{"per_page": 2}', '“per_page” is not a setting.'],
    ['{"perPage": "2"}', '“perPage” must be one of 1, 2, 4, 6.'],
    ['{"copyright": {"year": 20.5}}', '“year” in “copyright” must be a whole number from 1 to 9999.'],
    ['{"copyright": "me"}', '“copyright” must be an object.'],
    ['{"recipe": [{"level": "easy"}]}', '“count” in batch 1 is missing.'],
    [
      '{"recipe": [{"level": "easy", "count": 1, "size": "big"}]}',
      '“size” in batch 1 must be a width and a height, such as 9x12.',
    ],
    ['{"omit": ["title", "end"]}', expect.stringMatching(/^Item 2 in “omit” must be one of title, /)],
    [
      '{"earlier": [{"puzzles": ["3x1:2a2", "?"]}]}',
      'Puzzle 2 in earlier volume 1 must be the code of a puzzle, such as 3x1:2a2.',
    ],
    ['{"format": "hashi-book/2"}', '“format” must be hashi-book/1.'],
    ['null', 'The settings must be an object.'],
    [`${'['.repeat(100_000)}${']'.repeat(100_000)}`, 'The settings must be an object.'],
  ].map(([text, message]) => ({ text, message })),
)('$message', ({ text, message }) => {
  expect(readSettings(text)).toEqual({ ok: false, error: { code: 'bad-settings', message } });
});

test('text that is not JSON is named as such', () => {
  expect(readSettings('printer: kdp')).toMatchObject({ ok: false, error: { code: 'bad-json' } });
});
