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

test('--week gives each weekday its level and size, whatever the threads, and skips the days left out', () => {
  const flags =
    '--style print --week mon:easy,fri-sat:normal:7x9 --from 2027-01-01 --count 4 --first-number 40 --seed 1';
  const { stdout } = generate(`${flags} --json --threads 1`);
  expect(jsonLines(stdout).map(({ name, date, level, code }) => [name, date, level, code.split(':')[0]])).toEqual([
    ['No. 40', '2027-01-01', 'normal', '7x9'],
    ['No. 41', '2027-01-02', 'normal', '7x9'],
    ['No. 42', '2027-01-04', 'easy', '9x9'],
    ['No. 43', '2027-01-08', 'normal', '7x9'],
  ]);
  expect(generate(`${flags} --json --threads 2`).stdout).toBe(stdout);
});

test('--score is met', () => {
  const { stdout } = generate('--style print --level hard --score 200-220 --count 2 --seed 1');
  const scores = jsonLines(hashi(['grade', '-', '--json'], { input: stdout }).stdout).map(({ score }) => score);
  expect(scores.filter((score) => score >= 200 && score <= 220)).toHaveLength(2);
});

test('--exclude keeps out every earlier volume, even with the same seed, and spares its files', () => {
  const cwd = scratchFolder({ 'damaged.txt': '4x3:3b2d2a1a\n4x3:3b2\n' });
  const flags = '--level easy --count 5 --seed 1';
  generate(`${flags} --to code -o 1.txt`, cwd);
  generate(`${flags} --to code --exclude 1.txt -o 2.txt`, cwd);
  const third = generate(`${flags} --to code --exclude 1.txt --exclude 2.txt`, cwd).stdout;
  const earlier = ['1.txt', '2.txt'].map((name) => readFileSync(join(cwd, name), 'utf8'));
  expect(new Set([...earlier, third].join('').match(/7x7:\w+/g)).size).toBe(15);
  for (const more of ['--exclude 1.txt -o 1.txt', '--exclude missing.txt', '--exclude damaged.txt'])
    expect(generate(`${flags} ${more}`, cwd), more).toMatchObject({ status: 2, stdout: '' });
});

test('when there are not enough different puzzles it says so, and leaves the earlier file', () => {
  const cwd = scratchFolder({ 'out.json': 'earlier' });
  const { status, stderr } = generate('--level easy --size 5x5 --islands 4 --count 5000 --seed 1 -o out.json', cwd);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/Only \d+ different puzzles? turned up/)]);
  expect([readdirSync(cwd), readFileSync(join(cwd, 'out.json'), 'utf8')]).toEqual([['out.json'], 'earlier']);
});

test.each([
  ['--count 2', "required option '--level"],
  ['--week mon:easy', 'needs --from'],
  ['--week mon:easy --level easy --from 2027-01-01', 'cannot be used with'],
  ['--week fri:easy:9,sat:easy:7x9 --symmetry quarter --from 2027-01-01 --count 2', 'square'],
  ['--level easy --score 900-600', 'lowest score and then the highest'],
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
