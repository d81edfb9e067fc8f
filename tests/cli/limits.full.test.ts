import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { hashi, scratchFolder, startHashi } from '../support/cli.ts';
import { UNIQUE } from './puzzles.ts';

const nodeFlags = ['--max-old-space-size=200'];
const MB = 1_000_000;

test.each([
  ['a code', () => '99999x99999:a', '200×200'],
  ['a link', () => 'https://puzz.link/p?hashi/99999/99999/g', '200×200'],
  ['a pzprv3 file', () => 'pzprv3/hashi/99999/99999/', '200×200'],
  ['a size above a grid', () => `99999 99999\n${UNIQUE}`, '200×200'],
  ['a list of islands', () => '{"size": 99999, "islands": [{"x": 0, "y": 0, "n": 1}]}', '200×200'],
  ['XML', () => '<Hashi_Puzzle Width="99999" Height="99999"></Hashi_Puzzle>', '200×200'],
  ['a tall grid', () => '1.\r\n'.repeat(12 * MB), '200 rows'],
  ['a wide grid', () => '1.'.repeat(24 * MB), '200 cells'],
  ['a full board', () => `${'1'.repeat(200)}\n`.repeat(200), '10000'],
  ['deep JSON', () => '['.repeat(100_000) + ']'.repeat(100_000), '64 deep'],
  ['wide JSON', () => `{"a": [${'{},'.repeat(16 * MB)}{}]}`, '100,000 members'],
  ['many codes', () => '3x1:1a1\n'.repeat(100_001), '100,000 puzzles'],
  ['many grids', () => `${UNIQUE}\n`.repeat(3 * MB), '100,000 puzzles'],
  ['a long collection', () => `{"puzzles": [${'{"rows":["1"]},'.repeat(3 * MB)}{}]}`, '100,000 puzzles'],
])('%s over the limit is refused by name', (_, text, limit) => {
  const refusal = { status: 2, stdout: '', stderr: expect.stringContaining(`limit of ${limit}`) };
  expect(hashi(['check', '-'], { input: text(), nodeFlags })).toEqual(refusal);
});

test('a huge file is refused without being read', () => {
  const cwd = scratchFolder({ 'huge.txt': UNIQUE });
  truncateSync(join(cwd, 'huge.txt'), 5000 * MB);
  expect(hashi(['check', 'huge.txt'], { cwd, nodeFlags }).stderr).toContain('limit of 50 MB');
});

test('endless standard input is refused', async () => {
  const { child, ended } = startHashi(['check', '-'], { nodeFlags });
  const chunk = Buffer.from('3x1:1a1\n'.repeat(10_000));
  // The pipe breaks when the command stops reading.
  child.stdin.on('error', () => {});
  new Readable({
    read() {
      this.push(chunk);
    },
  }).pipe(child.stdin);
  expect(await ended).toMatchObject({ status: 2, stderr: expect.stringContaining('limit of 50 MB') });
});

test('a file of 100,000 puzzles goes through in that much memory', () => {
  const { status, stdout } = hashi(['check', '-', '--brief'], { input: `${UNIQUE}\n`.repeat(100_000), nodeFlags });
  expect([status, stdout.split('\n').at(-2)]).toEqual([0, '100,000 puzzles: 100,000 unique']);
});

test('the largest board goes through', () => {
  const rows = Array.from({ length: 200 }, (_, row) => (row % 2 ? '..' : '?.').repeat(100));
  const input = `${rows.join('\n')}\n`;
  const link = hashi(['convert', '-', '--to', 'puzzlink'], { input, nodeFlags }).stdout;
  expect(hashi(['convert', '-', '--to', 'grid'], { input: link, nodeFlags }).stdout).toBe(input);
});
