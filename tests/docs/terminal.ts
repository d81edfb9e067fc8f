import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { ROOT } from '../../scripts/run.ts';
import { HASHI, SYSTEM_NODE } from '../support/cli.ts';
import { DIST } from '../support/serve-folder.ts';
import type { Block } from './pages.ts';

/** These would run the tests again or reach the network. links.test.ts checks the scripts' names, and tests/install does the rest. */
const SET_UP = /^(\w+=\S+ )*(npm (start|test|run|pack|install)|(npx -y )?pnpm\S* .*\bpack|git clone|\.ci\/run)\b/;
const RUNNABLE = /^(hashi|node dist\/hashi\.js|printf|echo|cat) /;

/** A new folder that stands for a reader's checkout, with `hashi` in its bin/ and the libraries installed. */
export function readersFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'hashi-docs-'));
  cpSync(join(ROOT, 'samples'), join(folder, 'samples'), { recursive: true });
  symlinkSync(DIST, join(folder, 'dist'));
  symlinkSync(join(ROOT, 'tests/node_modules'), join(folder, 'node_modules'));
  mkdirSync(join(folder, 'bin'));
  symlinkSync(HASHI, join(folder, 'bin/hashi'));
  symlinkSync(SYSTEM_NODE, join(folder, 'bin/node'));
  return folder;
}

function optionsIn(cwd: string) {
  return { cwd, env: { ...process.env, PATH: join(cwd, 'bin') + delimiter + process.env.PATH } };
}

/** The editor runs until it is stopped, and the port in the docs may be taken by the reader's own. */
async function visitEditor(command: string, cwd: string) {
  const server = spawn('bash', ['-c', `exec ${command} --port 0`], optionsIn(cwd));
  onTestFinished(() => void server.kill());
  const greeting = String(await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]));
  expect(greeting).toMatch(/http:\S+/);
  expect((await fetch(/http:\S+/.exec(greeting)![0])).status).toBe(200);
}

/** Runs each line, and gives what a terminal would show. A line that fails must say so: `# exits with 1`. */
export async function runCommands({ text }: Block, cwd: string) {
  let shown = '';
  for (const line of text.replaceAll('\\\n', '').split('\n')) {
    const [command, comment = ''] = line.split(/(?:^|\s+)# /);
    if (!command || SET_UP.test(command)) continue;
    expect(command, 'The docs test does not know how to run this').toMatch(RUNNABLE);
    if (/^(hashi|node \S+) editor/.test(command)) await visitEditor(command, cwd);
    else {
      const { status, stdout } = spawnSync('bash', ['-o', 'pipefail', '-c', `exec 2>&1; ${command}`], optionsIn(cwd));
      expect(status, `${command}\n${stdout.toString()}`).toBe(Number(/exits with (\d)/.exec(comment)?.[1] ?? 0));
      shown += stdout.toString();
    }
  }
  return shown;
}

/** Runs it in the Node of the tests, which reads the libraries' TypeScript as it is. */
export function runProgram({ kind, text }: Block, cwd: string) {
  writeFileSync(join(cwd, `example.m${kind}`), text);
  const { status, stdout, stderr } = spawnSync(process.execPath, [`example.m${kind}`], { cwd, encoding: 'utf8' });
  expect(status, stderr).toBe(0);
  return stdout;
}

/** Spaces at the ends of lines do not count, and `…` stands for anything. */
export function expectOutput(printed: string, shown: string) {
  const tidy = (text: string) => text.replace(/ +$/gm, '').replace(/^\n+|\n+$/g, '');
  const pieces = tidy(shown)
    .split(/\s*…\s*/)
    .map((piece) => piece.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  if (!new RegExp(`^${pieces.join('.*')}$`, 's').test(tidy(printed))) expect(tidy(printed)).toBe(tidy(shown));
}
