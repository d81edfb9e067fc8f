import { expect, test } from 'vitest';
import { hashi, jsonLines } from '../support/cli.ts';
import { MULTIPLE, UNIQUE } from './puzzles.ts';

const LAYOUT = ['?.?.?.?', '.......', '?.?.?..', '.......', '?...?.?'];
const gradeOf = (rows: string[]) => jsonLines(hashi(['grade', '-', '--json'], { input: rows.join('\n') }).stdout)[0];

test('number gives clues to the same islands, and says the true level', () => {
  const input = LAYOUT.join('\n');
  const { status, stdout } = hashi(['number', '-', '--level', 'normal', '--seed', '1', '--json'], { input });
  const [{ rows, level, code }] = jsonLines(stdout);
  expect([status, level]).toEqual([0, 'normal']);
  expect(rows.map((row: string) => row.replace(/\d/g, '?'))).toEqual(LAYOUT);
  expect(gradeOf(rows)).toMatchObject({ code, verdict: 'unique', level });
  expect(hashi(['number', '-', '--level', 'normal', '--seed', '1'], { input }).stdout).toBe(`${rows.join('\n')}\n`);
});

test('number fails on a layout that cannot be joined, and on a level that is out of reach', () => {
  const lonely = hashi(['number', '-'], { input: '?.?\n...\n.?.' });
  expect(lonely).toEqual({ status: 1, stdout: '', stderr: expect.stringContaining('row 3, column 2') });
  const missed = hashi(['number', '3x1:_a_', '--level', 'fiendish']);
  expect(missed).toEqual({
    status: 1,
    stdout: expect.stringMatching(/^\d\.\d\n$/),
    stderr: expect.stringContaining('[level-missed]'),
  });
});

test("repair's edits turn the puzzle into its suggestions, which are unique", () => {
  const { status, stdout } = hashi(['repair', '-', '--json', '--limit', '2', '--lock', '1,1'], { input: MULTIPLE });
  const [{ suggestions }] = jsonLines(stdout);
  expect([status, suggestions.length]).toEqual([0, 2]);
  for (const { rows, level, edits } of suggestions) {
    const cells = MULTIPLE.trim()
      .split('\n')
      .map((row) => [...row]);
    for (const [row, col, from, to] of edits.flatMap((edit: { cells: unknown[] }) => edit.cells)) {
      expect(cells[row][col]).toBe(from);
      cells[row][col] = to;
    }
    expect(cells.map((row) => row.join(''))).toEqual(rows);
    expect(rows[0][0]).toBe('3');
    expect(gradeOf(rows)).toMatchObject({ verdict: 'unique', level });
  }
  expect(hashi(['repair', '-', '--lock', '1,1'], { input: MULTIPLE }).stdout).toContain(suggestions[0].edits[0].text);
});

test('repair tells a puzzle that needs nothing from one that it cannot mend', () => {
  const fine = hashi(['repair', '-'], { input: UNIQUE });
  expect(fine).toMatchObject({ status: 0, stdout: expect.stringContaining('nothing to repair') });
  const stuck = hashi(['repair', '3x1:8a8', '--lock', '1,1']);
  expect(stuck).toMatchObject({ status: 1, stderr: expect.stringContaining('[cannot-repair]') });
  expect(hashi(['repair', '3x1:8a8', '--lock', '1,2']).status).toBe(2);
});
