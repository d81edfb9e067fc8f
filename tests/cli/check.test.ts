import { isSolution, readCode } from '@hashi-kit/engine';
import { expect, test } from 'vitest';
import { hashi, jsonLines, scratchFolder } from '../support/cli.ts';
import { collectionOf, MULTIPLE, NONE, UNIQUE } from './puzzles.ts';

test('a unique puzzle is drawn solved', () => {
  expect(hashi(['check', '-'], { input: 'Corner\n3.2\n...\n1..' })).toEqual({
    status: 0,
    stderr: '',
    stdout: [
      'Corner  3×3, 3 islands',
      '✓ unique: exactly one solution',
      '',
      '     1   2   3',
      '  1  3 ═════ 2',
      '     │',
      '  2  │   ·   ·',
      '     │',
      '  3  1   ·   ·',
      '',
    ].join('\n'),
  });
});

test('an ambiguous puzzle is drawn both ways, and an impossible one gets its reason', () => {
  const multiple = hashi(['check', '-'], { input: MULTIPLE });
  expect(multiple.status).toBe(1);
  expect(multiple.stdout).toContain('[3]═════[3]');
  expect(multiple.stdout).toContain('[3]─────[3]');

  const none = hashi(['check', '-'], { input: '5.2\n...\n2.1' });
  expect(none.status).toBe(1);
  expect(none.stdout).toMatch(/The 5 at row 1, column 1 is too big[^]*\[5\]/);
});

test('--json gives an object a puzzle, in the order of the files, standard input and codes', () => {
  const cwd = scratchFolder({ 'a.txt': `${UNIQUE}\n${MULTIPLE}` });
  const { status, stdout } = hashi(['check', 'a.txt', '-', '3x1:1a1', '2.2/...', '--json'], { cwd, input: NONE });
  const reports = jsonLines(stdout);
  expect(status).toBe(1);
  expect(reports.map(({ name, code, verdict, solutions }) => [name, code, verdict, solutions.length])).toEqual([
    ['a.txt #1', '3x3:2a2c2a2', 'unique', 1],
    ['a.txt #2', '3x3:3a3c3a3', 'multiple', 2],
    ['Puzzle 3', '3x3:1a2c2a2', 'none', 0],
    ['Puzzle 4', '3x1:1a1', 'unique', 1],
    ['Puzzle 5', '3x2:2a2c', 'unique', 1],
  ]);
  for (const { code, solutions } of reports) {
    const puzzle = readCode(code);
    for (const bridges of solutions) expect(puzzle.ok && isSolution(puzzle.value, bridges)).toBe(true);
  }
});

test('a bad entry or a missing file is reported with its place, and the rest are checked', () => {
  const cwd = scratchFolder({ 'list.txt': '3x1:1a1\n3x1:1a9\n3x1:1a2\n' });
  const { status, stdout, stderr } = hashi(['check', '--brief', 'gone.txt', '.', 'list.txt'], { cwd });
  expect(status).toBe(2);
  expect(stderr.split('\n')).toEqual([
    'gone.txt: error: Cannot read it: no such file or directory. [cannot-read]',
    '.: error: This is a folder. Name the files in it. [cannot-read]',
    'list.txt:2:7: error: "9" is not a clue; a clue is 1 to 8. [bad-clue]',
    '',
  ]);
  expect(stdout).toMatch(/unique.*#1\n.*none.*#3\n\n2 puzzles: 1 unique, 1 none\n$/);
});

test('an assumption is told on standard error', () => {
  const { status, stderr } = hashi(['check', '--json', '-'], { input: '2a2c2a2' });
  expect([status, stderr]).toEqual([0, '(standard input): note: The code has no size, so 3×3 was assumed.\n']);
});

test('a spent budget gives the verdict "unknown"', () => {
  const input = Array.from({ length: 41 }, (_, row) => (row % 2 ? '.'.repeat(41) : `${'3.'.repeat(20)}?`)).join('\n');
  const { status, stdout } = hashi(['check', '-', '--budget', '1', '--json'], { input });
  expect([status, jsonLines(stdout)[0].verdict]).toEqual([1, 'unknown']);
});

test("users' text cannot send the terminal commands", () => {
  const name = 'a\x1b]0;title\x07\x9b2J\r\u202eb';
  const input = collectionOf({ name, rows: ['1.1'] }, { rows: ['1\x1b1'] });
  const commands = [
    ['check'],
    ['check', '--json'],
    ['grade'],
    ['repair'],
    ['convert', '--to', 'json'],
    ['convert', '--to', 'grid'],
    ['convert', '--to', 'code', `--${name}`],
  ];
  for (const command of commands) {
    const { stdout, stderr } = hashi([...command, '-', `${name}.txt`], { input });
    expect((stdout + stderr).replaceAll('\n', ''), command.join(' ')).not.toMatch(/[\p{Cc}\u202e]/u);
  }
  expect(jsonLines(hashi(['check', '-', '--json'], { input }).stdout)[0].name).toBe(name);
});
