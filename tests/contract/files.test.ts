import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readCode, readPuzzles, writeCode, writeCollection, writeRows } from '@hashi-kit/engine';
import { expect, test } from 'vitest';
import { hashi, jsonLines, scratchFolder } from '../support/cli.ts';

const pathOf = (name: string) => fileURLToPath(new URL(`../fixtures/contract/${name}`, import.meta.url));
const read = (name: string) => readFileSync(pathOf(name), 'utf8');

test.each<[string, string[]]>(Object.entries(JSON.parse(read('codes-1.json'))))(
  '%s is the same puzzle for good',
  (code, rows) => {
    const puzzle = readCode(code);
    expect(puzzle.ok && [writeRows(puzzle.value), writeCode(puzzle.value)]).toEqual([rows, code]);
  },
);

test('a hashi/1 collection is read, and written again with nothing lost', () => {
  const reading = readPuzzles(read('collection-1.json'));
  expect(reading.ok && JSON.parse(writeCollection(reading.value))).toEqual(JSON.parse(read('collection-1.json')));
});

test('hashi-book/1 settings with a cover, a language and own pages still make their book', () => {
  const args = ['book', '--settings', pathOf('book-1-whole.json'), '--cover', 'cover.pdf', '--force', '--json'];
  expect(jsonLines(hashi(args, { cwd: scratchFolder() }).stdout)).toMatchObject([
    { puzzles: 3, cover: { width: 12.35, height: 9.25, barcode: '9780306406157', file: 'cover.pdf' } },
  ]);
});

test('hashi-book/1 settings still make their book', () => {
  const cwd = scratchFolder();
  const { stdout } = hashi(['book', '--settings', pathOf('book-1.json'), '--dry-run', '--json'], { cwd });
  expect(jsonLines(stdout)).toMatchObject([
    { layout: 'book', printer: 'kdp', trim: '7x10', puzzles: 3, margin: 0.6, gutter: 0.8 },
  ]);
});
