import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeCode, writeCollection, writeRows } from '@hashi-kit/engine';
import { expect, test } from 'vitest';
import { hashi, scratchFolder } from '../support/cli.ts';
import { readPdf } from '../support/pdf.ts';
import { DIST } from '../support/serve-folder.ts';
import { entriesOf } from './printing.ts';

const entries = entriesOf(4, ['easy', 'hard']);
const collection = writeCollection({ title: 'Spring', entries });

function inFolder(files: Record<string, string> = {}) {
  const cwd = scratchFolder({ 'puzzles.json': collection, ...files });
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
    'puzzles.json --recipe easy:20,normal:10:7x7 --seed own --printer kdp -o book.pdf --json',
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
  ['--recipe 40 -o x.pdf', /LEVEL:COUNT/],
  ['--recipe medium:4 -o x.pdf', /no level "medium"/],
  ['puzzles.json --recipe fiendish:5000 -o x.pdf', /limit of 5000/],
])('book %s is refused with its cause', (args, cause) => {
  const { book, has } = inFolder({ 'bad.json': '{"printer": "amazon"}' });
  expect(book(args)).toMatchObject({ status: 2, stderr: expect.stringMatching(cause) });
  expect(has('x.pdf')).toBe(false);
});

test.each(['Inter', 'Literata'])('the licence of %s ships with its fonts', (family) => {
  expect(readFileSync(join(DIST, `fonts/${family}-OFL.txt`), 'utf8')).toContain('SIL OPEN FONT LICENSE');
});
