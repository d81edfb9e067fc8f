import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeCode, writeRows } from '@hashi-kit/engine';
import { drawPage, puzzleFor, spoilt } from '@hashi-kit/scan/testing/pictures.ts';
import { expect, test } from 'vitest';
import { hashi, scratchFolder } from '../support/cli.ts';

const PUZZLE = puzzleFor('command', 7);
const GRID = `${writeRows(PUZZLE).join('\n')}\n`;
const PAGE = drawPage([PUZZLE], 1, 36);

test('prints the grid of a picture, or writes it to a file', () => {
  const cwd = scratchFolder({ 'a.png': PAGE.toBuffer('image/png'), 'a.jpg': PAGE.toBuffer('image/jpeg') });
  expect(hashi(['scan', 'a.png'], { cwd })).toEqual({ status: 0, stdout: GRID, stderr: '' });
  const { stdout } = hashi(['scan', 'a.jpg', '--json', '-o', 'a.txt'], { cwd });
  expect(JSON.parse(stdout)).toEqual({ name: 'a.jpg', code: writeCode(PUZZLE), rows: writeRows(PUZZLE), doubtful: [] });
  expect(readFileSync(join(cwd, 'a.txt'), 'utf8')).toBe(GRID);
});

test('gives a spoilt puzzle back spoilt, and exits with 1', () => {
  const wrong = spoilt(PUZZLE, 1);
  const run = hashi(['scan', '-'], { input: drawPage([wrong], 1, 36).toBuffer('image/webp') });
  expect(run).toMatchObject({ status: 1, stdout: `${writeRows(wrong).join('\n')}\n` });
  expect(run.stderr).toMatch(/has no solution[^]*Compare row \d, column \d with the picture/);
});

test('refuses a damaged picture, and a huge one by its header alone', () => {
  const huge = Buffer.from(PAGE.toBuffer('image/png').subarray(0, 40));
  for (const at of [16, 20]) huge.writeUInt32BE(30_000, at);
  for (const [input, message] of [
    [huge, /30000 × 30000 is over the limit.*\[picture-too-large\]\n$/],
    [PAGE.toBuffer('image/png').subarray(0, 400), /^[^\n]*damaged.*\[bad-picture\]\n$/],
  ] as const) {
    expect(hashi(['scan', '-'], { input })).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  }
});
