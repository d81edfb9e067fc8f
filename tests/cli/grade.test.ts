import { grade, generate, writeCode } from '@hashi-kit/engine';
import { expect, test } from 'vitest';
import { hashi, jsonLines } from '../support/cli.ts';
import { MULTIPLE, UNIQUE } from './puzzles.ts';

const made = generate({ level: 'fiendish', seed: 'grade' });
if (!made.ok) throw new Error(made.error.message);
const code = writeCode(made.value);
const report = grade(made.value);

test("--json gives the engine's report, and with --trace its steps", () => {
  const { verdict, level, classic, score, needsNetworkRule } = report;
  const plain = { name: 'Puzzle 1', code, verdict, level, classic, score, needsNetworkRule };
  expect(jsonLines(hashi(['grade', code, '--json']).stdout)).toEqual([plain]);
  const steps = report.steps.map(({ technique, changes }) => ({ technique, changes, text: expect.any(String) }));
  expect(jsonLines(hashi(['grade', code, '--json', '--trace']).stdout)).toEqual([{ ...plain, steps }]);
});

test('--ladder chooses the level that is shown and the steps', () => {
  expect(hashi(['grade', code]).stdout).toMatch(/Level +fiendish \(hard on the classic ladder\)/);
  expect(hashi(['grade', code, '--ladder', 'classic']).stdout).toMatch(/Level +hard \(fiendish on the standard/);
  const [{ steps }] = jsonLines(hashi(['grade', code, '--json', '--trace', '--ladder', 'classic']).stdout);
  const techniques = new Set(steps.map(({ technique }: { technique: string }) => technique));
  expect(techniques).toEqual(new Set(['counting', 'crossing', 'look-ahead']));
});

test('--trace explains every step, and --short the first of each technique', () => {
  const stepsIn = (flag: string) => hashi(['grade', code, flag]).stdout.match(/^ +\d+ {2}[a-z-]+ /gm)?.length;
  expect(stepsIn('--trace')).toBe(report.steps.length);
  expect(stepsIn('--short')).toBe(new Set(report.steps.map(({ technique }) => technique)).size);
});

test('a list is a table, and a puzzle that is not unique has no level', () => {
  const input = `${UNIQUE}\n${MULTIPLE}`;
  const table = hashi(['grade', '-', code], { input });
  expect(table.status).toBe(1);
  expect(table.stdout).toMatch(/^Level .*\n.*Puzzle 1\n✗ multiple .*Puzzle 2\nfiendish .*Puzzle 3\n\n3 puzzles: /);
  expect(jsonLines(hashi(['grade', '-', '--json'], { input }).stdout)[1]).toMatchObject({ level: null, score: null });
});
