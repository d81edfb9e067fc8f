import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { hashi } from '../support/cli.ts';

const COMMANDS = ['check', 'grade', 'generate', 'number', 'repair', 'convert', 'embed', 'book', 'editor'];

test("--version is the package's", () => {
  expect(hashi(['--version'])).toEqual({ status: 0, stdout: `${manifest.version}\n`, stderr: '' });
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
