// On the Node that users have, whose own decoder gets Windows-1252 wrong.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PENPA_LINES, penpaLink } from '../../packages/engine/src/import/testing/packed-files.ts';
import { hashi, jsonLines, scratchFolder } from '../support/cli.ts';

const FIXTURES = join(import.meta.dirname, '../fixtures/tables');
const namesIn = (stdout: string) => jsonLines(stdout).map(({ name }) => name);

test('Windows-1252 keeps its quotes, dashes and ligatures', () => {
  const { stdout, stderr } = hashi(['check', '-', '--json'], {
    input: Buffer.from('L\x92\x9cuf \x96 1\n1.1', 'latin1'),
  });
  expect([namesIn(stdout), stderr]).toEqual([['L’œuf – 1'], expect.stringContaining('--encoding')]);
});

test('--encoding names any other, and a wrong one is refused', () => {
  const input = Buffer.concat([Buffer.from('938782cc8bb4', 'hex'), Buffer.from('\n1.1')]);
  const { stdout, stderr } = hashi(['grade', '-', '--json', '--encoding', 'shift_jis'], { input });
  expect([namesIn(stdout), stderr]).toEqual([['島の橋'], '']);
  for (const encoding of ['utf-8', 'klingon']) {
    expect(hashi(['check', '-', '--encoding', encoding], { input })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('[bad-encoding]'),
    });
  }
});

test.each(['latin1', 'utf16le', 'utf8'] as const)("a book's settings may be saved as %s", (encoding) => {
  const cwd = scratchFolder({ 'in.json': Buffer.from('{"format": "hashi-book/1", "title": "Größe"}\r\n', encoding) });
  hashi('book 3x1:1a1 --settings in.json --dry-run --save-settings out.json'.split(' '), { cwd });
  expect(JSON.parse(readFileSync(join(cwd, 'out.json'), 'utf8')).title).toBe('Größe');
});

test('a picture is refused with no note about encodings', () => {
  const cwd = scratchFolder();
  hashi(['convert', '3x1:1a1', '-o', 'a.png'], { cwd });
  expect(hashi(['check', 'a.png'], { cwd }).stderr).toBe(
    'a.png: error: This is a picture. Read its puzzle with "hashi scan", or drop it on the editor. [not-text]\n',
  );
});

test('a workbook becomes the table that we write, which reads back the same', () => {
  const cwd = scratchFolder();
  expect(hashi(['convert', join(FIXTURES, 'schedule.xlsx'), '-o', 'out.csv'], { cwd }).status).toBe(0);
  expect(readFileSync(join(cwd, 'out.csv'))).toEqual(readFileSync(join(FIXTURES, 'schedule-1.csv')));
  expect(jsonLines(hashi(['convert', join(FIXTURES, 'schedule-1.csv'), '--to', 'jsonl']).stdout)).toEqual([
    { name: 'Café, late', author: 'Kim', date: '2027-03-01', rows: ['1.1'] },
    { name: '=1+1', date: '2027-03-02', rows: ['2.2', '...', '2.2'] },
  ]);
});

// `check` is built by itself, and each of these needs a part of that build which is loaded on first use.
test.each([
  ['a workbook', readFileSync(join(FIXTURES, 'schedule.xlsx')), []],
  ['a CSV file', readFileSync(join(FIXTURES, 'schedule-1.csv')), []],
  ['a Penpa link', penpaLink(PENPA_LINES), []],
  ['Windows-1252', Buffer.from('# Caf\xe9\n2.2', 'latin1'), []],
  ['Shift JIS', Buffer.from('# \x8b\xb4\n2.2', 'latin1'), ['--encoding', 'shift_jis']],
])('check reads %s as the other commands do', (_, input, flags) => {
  const [checked, graded] = ['check', 'grade'].map((command) =>
    jsonLines(hashi([command, '-', '--json', ...flags], { input }).stdout).map(({ name, code }) => [name, code]),
  );
  expect(checked).not.toEqual([]);
  expect(checked).toEqual(graded);
});

test('a stray island fails the check, and --other-reading leaves it out', () => {
  const input = ',,4,\n,,,\n3,,,2\n,,,\n2,,1,\n';
  expect(hashi(['check', '-', '--brief'], { input })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/without the 4 at row 1, column 3.*--other-reading/),
  });
  expect(hashi(['check', '-', '--brief', '--other-reading'], { input }).status).toBe(0);
});
