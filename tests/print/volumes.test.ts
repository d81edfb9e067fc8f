// A saved book and its volumes, on the command line.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { publisher } from './publisher.ts';

const ISBN = '978-0-306-40615-7';
const RECIPE = '--recipe normal:3,easy:3:5x5 --style print --omit rules,example';

test('a saved book stays itself on another page and beside its saved puzzles, and its next volume is a new book', () => {
  const { book } = publisher();
  const first = book(`${RECIPE} --isbn ${ISBN} --spine 0.1 --save-settings 1.json`);
  const resized = book('--settings 1.json --trim 5x8 --large-print --design modern');
  expect([resized.puzzles, resized.seed]).toEqual([first.puzzles, first.seed]);
  expect(resized.found).toContain('better-fit note');
  expect(book(`${first.file} --settings 1.json`).puzzles).toEqual(first.puzzles);

  const second = book('--settings 1.json --volume 2 --save-settings 2.json');
  expect(second.names).toEqual([7, 8, 9, 10, 11, 12].map((number) => `No. ${number}`));
  expect(second.codes.filter((code) => first.codes.includes(code))).toEqual([]);
  expect([second.found, second.saved.copyright, second.saved.cover]).toEqual([[], {}, {}]);
  expect(book(`${first.file} --settings 2.json --isbn ${ISBN} --first-number 3`)).toMatchObject({
    status: 1,
    found: ['repeat fault', 'numbers fault', 'isbn-reused fault'],
  });
});

test('the frozen file of a second volume gives its own puzzles, and remembers the first', () => {
  const { book, cwd } = publisher();
  writeFileSync(join(cwd, '2.json'), readFileSync(new URL('../fixtures/book-1-saved.json', import.meta.url)));
  const { puzzles, found } = book(`--settings 2.json --isbn ${ISBN} --force`);
  expect(puzzles).toEqual(['Sunrise 4x3:3b2d2a1a', 'No. 4 5x3:2a5a1g3a1']);
  expect(found).toEqual(expect.arrayContaining(['isbn-reused fault', 'spine note']));
});
