import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeCode, writeCollection, writeRows } from '@hashi-kit/engine';
import { expect, test } from 'vitest';
import { hashi, scratchFolder } from '../support/cli.ts';
import { readPdf } from '../support/pdf.ts';
import { DIST } from '../support/serve-folder.ts';
import { plainPng } from './pictures.ts';
import { entriesOf } from './printing.ts';

const entries = entriesOf(4, ['easy', 'hard']);
const collection = writeCollection({ title: 'Spring', entries });

function inFolder(files: Record<string, string | Uint8Array> = {}) {
  const cwd = scratchFolder({ 'puzzles.json': collection, ...files });
  mkdirSync(join(cwd, 'sub'));
  return {
    book: (args: string, ...more: string[]) => hashi(['book', ...args.split(' '), ...more], { cwd }),
    read: (name: string) => readFileSync(join(cwd, name)),
    has: (name: string) => existsSync(join(cwd, name)),
  };
}

test('one puzzle gives a sheet', async () => {
  const { book, read } = inFolder();
  const { status, stdout, stderr } = book(`${writeCode(entries[1].puzzle)} -o sheet.pdf --trim Letter`);
  expect([status, stderr]).toEqual([0, '']);
  expect(stdout).toMatch(/1 puzzle on 2 pages[^]*Preflight passed\.\nWrote sheet\.pdf/);
  const { pages } = await readPdf(read('sheet.pdf'));
  expect(pages[0]).toMatchObject({ width: 612, height: 792, boards: [{ rows: writeRows(entries[1].puzzle) }] });
});

test('a collection and a recipe give one book, under the collection’s title', async () => {
  const { book, read } = inFolder();
  const { status, stdout } = book(
    'puzzles.json --recipe easy:20,normal:10:7x7 --seed own --style game --printer kdp -o book.pdf --json',
  );
  const { pages } = await readPdf(read('book.pdf'));
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    passed: true,
    layout: 'book',
    printer: 'kdp',
    trim: '6x9',
    pages: pages.length,
    puzzles: 34,
    margin: 0.5,
    gutter: 0.625,
    spine: expect.closeTo(pages.length * 0.002252, 3),
    puzzlesThatFit: null,
    findings: [],
    seed: 'own',
    file: 'book.pdf',
  });
  expect(pages[0].text).toBe('Spring');
});

test('a book that fails leaves the earlier file alone, unless the user insists', () => {
  const { book, read } = inFolder({ 'book.pdf': 'earlier' });
  const refused = book('puzzles.json puzzles.json --printer lulu -o book.pdf');
  expect(refused.status).toBe(1);
  expect(refused.stdout).toMatch(/needs 32 or more[^]*repeats puzzle .* See page \d+\. \[duplicate\]/);
  expect(refused.stderr).toContain('--force');
  expect(read('book.pdf').toString()).toBe('earlier');

  const forced = book('puzzles.json --printer lulu -o book.pdf --force');
  expect([forced.status, forced.stdout.includes('too-few-pages')]).toEqual([0, true]);
  expect(read('book.pdf').toString('latin1', 0, 5)).toBe('%PDF-');
});

test('saved settings give the same bytes again, and flags win over them', async () => {
  const { book, read } = inFolder();
  book(
    '--recipe hard:3 --seed 7 --no-dots --omit rules,example --year 2027 --holder Me -o a.pdf --save-settings book.json',
  );
  book('--settings book.json -o b.pdf');
  expect(read('b.pdf').equals(read('a.pdf'))).toBe(true);
  book('--settings book.json --holder You -o c.pdf');
  expect((await readPdf(read('c.pdf'))).pages[1].text).toContain('Copyright © 2027 You');
});

test('a cover, its picture and the puzzles are written with the book, and saved settings find their files from another folder', () => {
  const { book, read } = inFolder({
    'logo.png': plainPng(90, 90),
    'intro.md': '# Hello\n\n![](logo.png)',
    'back.md': 'Fun',
  });
  const own =
    '--logo logo.png --before intro.md --back-text back.md --colours 224466,cmyk(0,20,90,0) --spine 2.54mm --sections One:1,Hard:hard';
  const first = book(
    `puzzles.json ${own} -o a.pdf --cover a-cover.pdf --cover-png front.png --save-puzzles kept.json --save-settings sub/book.json --json`,
  );
  expect(JSON.parse(first.stdout)).toMatchObject({
    passed: true,
    cover: { spine: 0.1, file: 'a-cover.pdf', png: 'front.png' },
  });
  expect(read('front.png').readUInt32BE(16)).toBe(1600);
  expect(JSON.parse(read('sub/book.json').toString())).toMatchObject({
    before: [{ file: '../intro.md' }],
    cover: { logo: '../logo.png' },
  });
  expect(book('kept.json --settings sub/book.json -o b.pdf --cover b-cover.pdf').status).toBe(0);
  expect([read('b.pdf').equals(read('a.pdf')), read('b-cover.pdf').equals(read('a-cover.pdf'))]).toEqual([true, true]);
  expect(book('puzzles.json --logo logo.png --cover-png logo.png')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('its own input'),
  });
});

test('a file with a bad entry fails preflight', () => {
  const { book, has } = inFolder({ 'broken.json': collection.replace('"rows"', '"oops"') });
  const { status, stdout } = book('broken.json -o book.pdf');
  expect([status, has('book.pdf')]).toEqual([2, false]);
  expect(stdout).toMatch(/1 entry could not be read[^]*Preflight found 1 fault\.\n$/);
});

test('a dry run writes nothing', () => {
  const { book, has } = inFolder();
  expect(book('puzzles.json --dry-run -o book.pdf')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('passed'),
  });
  expect(has('book.pdf')).toBe(false);
});

test('with the PDF on standard output, the report goes to standard error', () => {
  const { stdout, stderr } = inFolder().book('puzzles.json -o -');
  expect(stdout).toMatch(/^%PDF-[^]*%%EOF\n$/);
  expect(stderr).toContain('Preflight passed.');
});

test.each([
  ['puzzles.json', /-o/],
  ['-o x.pdf', /--recipe/],
  ['missing.txt -o x.pdf', /missing\.txt/],
  ['puzzles.json -o x.pdf --per-page 3', /1, 2, 4, 6/],
  ['puzzles.json -o x.pdf --margin 4', /“margin” must be a number of inches from 0 to 1\.25/],
  ['puzzles.json -o x.pdf --settings bad.json', /bad\.json: error: “printer” must be one of home, kdp/],
  ['puzzles.json -o x.pdf --font bad.json', /bad\.json: error: .*\[bad-font\]/],
  ['puzzles.json -o x.pdf --cover x.pdf', /Two files would be written to x\.pdf/],
  ['puzzles.json -o x.pdf --save-puzzles puzzles.json', /over its own input/],
  ['puzzles.json -o x.pdf --lang ja', /--font/],
  ['puzzles.json -o x.pdf --words bad.json', /bad\.json: error: “printer” is not one of the book’s words/],
  ['puzzles.json -o x.pdf --colours pink', /Choose from ocean/],
  ['puzzles.json -o x.pdf --spine 11', /up to 4 in/],
  ['puzzles.json -o x.pdf --before none.md', /“none\.md”: Cannot read it/],
  ['--recipe 40 -o x.pdf', /LEVEL:COUNT/],
  ['--recipe medium:4 -o x.pdf', /no level "medium"/],
  ['puzzles.json --recipe fiendish:5000 -o x.pdf', /limit of 5000/],
])('book %s is refused with its cause', (args, cause) => {
  const { book, has } = inFolder({ 'bad.json': '{"printer": "amazon"}' });
  expect(book(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  expect(has('x.pdf')).toBe(false);
});

test.each(['Inter', 'Literata', 'Outfit', 'Fraunces', 'Fredoka'])(
  'the licence of %s ships with its fonts',
  (family) => {
    expect(readFileSync(join(DIST, `fonts/${family}-OFL.txt`), 'utf8')).toContain('SIL OPEN FONT LICENSE');
  },
);
