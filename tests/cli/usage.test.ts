import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { hashi, scratchFolder, SYSTEM_NODE } from '../support/cli.ts';
import { DIST } from '../support/serve-folder.ts';

const COMMANDS = ['check', 'grade', 'generate', 'number', 'repair', 'convert', 'schedule', 'embed', 'book', 'editor'];

test("--version is the package's", () => {
  expect(hashi(['--version'])).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
});

test('a copy of the built folder runs inside a CommonJS project', () => {
  const cwd = scratchFolder({ 'package.json': '{ "type": "commonjs" }' });
  cpSync(DIST, join(cwd, 'tools'), { recursive: true });
  const output = execFileSync(SYSTEM_NODE, ['tools/hashi.js', 'grade', '3x1:2a2', '--json'], { cwd, encoding: 'utf8' });
  expect(JSON.parse(output)).toMatchObject({ level: 'easy' });
});

test.each(COMMANDS)('%s is in the help, and has help of its own', (command) => {
  expect(hashi(['--help']).stdout).toMatch(new RegExp(`^  ${command} `, 'm'));
  expect(hashi([command, '--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining(`hashi ${command}`) });
});

test.each([
  [[], 'Commands:'],
  [['chek'], 'Did you mean check?'],
  [['check'], 'missing required argument'],
  [['check', '-', '--jsno'], 'Did you mean --json?'],
  [['grade', '-', '--ladder', 'rope'], 'standard, classic'],
])('%j is wrong usage', (args, words) => {
  expect(hashi(args)).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(words) });
});
