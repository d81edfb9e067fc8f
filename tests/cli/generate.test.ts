import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCode } from '@hashi-kit/engine';
import { canonicalKey } from '@hashi-kit/engine/internal/compose';
import { expect, test } from 'vitest';
import { hashi, jsonLines, scratchFolder } from '../support/cli.ts';

const generate = (flags: string, cwd?: string) => hashi(['generate', ...flags.split(' ')], { cwd });

test('what it prints can be piped on, and has the level, size and islands asked for', () => {
  const { status, stdout, stderr } = generate('--level hard --size 11x9 --islands 24 --count 4 --seed 1');
  expect([status, stderr]).toEqual([0, '']);
  const graded = jsonLines(hashi(['grade', '-', '--json'], { input: stdout }).stdout);
  expect(graded.map(({ name, level }) => `${name} ${level}`)).toEqual([1, 2, 3, 4].map((n) => `No. ${n} hard`));
  for (const { code } of graded) expect(code.replace(/[a-z]/g, '')).toMatch(/^119:\d{24}$/);
});

test('--ladder and --symmetry reach the generator', () => {
  const [{ code, rows, level }] = jsonLines(
    generate('--level medium --ladder classic --symmetry half --seed 1 --json').stdout,
  );
  const shape = rows.join('').replace(/\d/g, 'o');
  expect(shape).toBe([...shape].reverse().join(''));
  expect([level, jsonLines(hashi(['grade', code, '--json']).stdout)[0].classic]).toEqual(['medium', 'medium']);
});

test('the output depends on the seed and not on the threads, and no two puzzles are alike', () => {
  const flags = '--level easy --size 5x5 --islands 5 --count 60 --json';
  const alone = generate(`${flags} --seed a --threads 1`).stdout;
  expect(generate(`${flags} --seed a --threads 3`).stdout).toBe(alone);
  expect(generate(`${flags} --seed a`).stdout).toBe(alone);
  expect(generate(`${flags} --seed b`).stdout).not.toBe(alone);
  const puzzles = jsonLines(alone).map(({ code }) => readCode(code));
  expect(new Set(puzzles.map((puzzle) => puzzle.ok && canonicalKey(puzzle.value))).size).toBe(60);
});

test('with no seed, each run differs', () => {
  expect(generate('--level hard').stdout).not.toBe(generate('--level hard').stdout);
});

test('--from dates a collection day by day', () => {
  const cwd = scratchFolder();
  expect(generate('--level easy --count 3 --from 2028-02-28 --title Leap -o daily.json', cwd).status).toBe(0);
  expect(JSON.parse(readFileSync(join(cwd, 'daily.json'), 'utf8'))).toMatchObject({
    format: 'hashi/1',
    title: 'Leap',
    puzzles: [{ date: '2028-02-28' }, { date: '2028-02-29' }, { date: '2028-03-01' }],
  });
});

test('when there are not enough different puzzles it says so, and leaves the earlier file', () => {
  const cwd = scratchFolder({ 'out.json': 'earlier' });
  const { status, stderr } = generate('--level easy --size 5x5 --islands 4 --count 5000 --seed 1 -o out.json', cwd);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/Only \d+ different puzzles? turned up/)]);
  expect([readdirSync(cwd), readFileSync(join(cwd, 'out.json'), 'utf8')]).toEqual([['out.json'], 'earlier']);
});

test.each([
  ['--count 2', "required option '--level"],
  ['--level medium', 'add --ladder classic'],
  ['--level easy --size 61x5', '5 to 60'],
  ['--level easy --size big', 'as in 10x14'],
  ['--level easy --size 7x9 --symmetry quarter', 'square'],
  ['--level easy --count 100001', 'limit of 100,000'],
  ['--level easy --from 2027-02-29', 'YYYY-MM-DD'],
  ['--level easy --from 9999-12-31 --count 2', 'year 9999'],
  ['--level easy --from 2027-01-01 --to code', 'no dates'],
])('%s is wrong usage', (flags, words) => {
  expect(generate(flags)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
});
