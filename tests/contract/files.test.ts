import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { readCode, readPuzzles, writeCode, writeCollection, writeRows } from '@hashi-kit/engine';
import { findPlan, reviewSeries } from '@hashi-kit/engine/schedule';
import { printPuzzles } from '@hashi-kit/print';
import { readSettings, readWords } from '@hashi-kit/print/internal/settings';
import { expect, test } from 'vitest';
import { plainPng } from '../print/pictures.ts';
import { valueOf } from '../print/printing.ts';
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

test.each(['collection-1.json', '../series-1.json', '../series-2.json'])(
  '%s is read, and written again with nothing lost',
  (name) => {
    expect(JSON.parse(writeCollection(valueOf(readPuzzles(read(name)))))).toEqual(JSON.parse(read(name)));
  },
);

test('a stored series keeps its pause, the hole before it, and every option of its plan', () => {
  const series = valueOf(readPuzzles(read('../series-2.json')));
  expect(reviewSeries(series).holes).toMatchObject([{ name: 'No. 2', date: '2999-01-10' }]);
  expect(valueOf(findPlan(series))).toMatchObject({ ladder: 'classic', islands: 20, score: { min: 10, max: 900 } });
});

test.each(['../book-1-saved.json', '../book-1-art.json'])('%s is read with every field', (name) => {
  expect({ format: 'hashi-book/1', ...valueOf(readSettings(read(name))) }).toEqual(JSON.parse(read(name)));
});

test('hashi-book/1 settings with the children’s design and cover art still make their book', async () => {
  const options = { cover: true, force: true, files: { 'art.png': plainPng(40, 60) } };
  const { cover } = valueOf(await printPuzzles([], valueOf(readSettings(read('../book-1-art.json'))), options));
  expect(cover!.front).toContain('<image');
  expect(cover!.front).not.toContain('<use');
});

test('a saved file of words with the lessons and the children’s texts is read whole', () => {
  expect(valueOf(readWords(read('../words-2.json')))).toEqual(JSON.parse(read('../words-2.json')));
});

test('an export’s record still tells that an edited file holds future puzzles', () => {
  const record = { '.hashi-export.json': read('../export-record-1.json') };
  const exportOver = (puzzles: string) =>
    hashi(['embed', '3x1:2a2', '-o', '.'], { cwd: scratchFolder({ ...record, 'puzzles.json': puzzles }) }).stderr;
  expect(exportOver('{"as":"edited"}')).toContain('would keep future puzzles public');
  expect(exportOver('{"as":"written"}')).toContain('has been removed');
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
