import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { findOnPath } from '../scripts/browsers.ts';
import { ROOT } from '../scripts/run.ts';
import { timed } from './timing.ts';

/** Simon Tatham's Bridges. Debian puts it in a folder that is not on root's PATH. */
export const SGT_BRIDGES: string | undefined = findOnPath('sgt-bridges') ?? ['/usr/games/sgt-bridges'].find(existsSync);

export const HASHI: string = join(ROOT, 'dist/hashi.js');

const SYSTEM_NODE = (process.env.PATH ?? '')
  .split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .map((folder) => join(folder, 'node'))
  .find(existsSync);

/** The Node that a user would have, and the one that runs this, if its version differs. */
export const NODES: readonly { readonly name: string; readonly path: string }[] = [
  SYSTEM_NODE ?? process.execPath,
  process.execPath,
]
  .map((path) => ({ name: `Node ${parseInt(execute(path, ['-p', 'process.versions.node']).stdout)}`, path }))
  .filter(({ name }, index, nodes) => index === 0 || name !== nodes[0].name);

/** Without it, Node compiles and collects garbage on other cores, which a peer does not use. Only Linux has it. */
const TASKSET = findOnPath('taskset');

/** Plain JavaScript, since loading TypeScript would add to what is measured. */
const TELL_PEAK = new URL('tell-peak.js', import.meta.url).href;

export interface Run {
  readonly stdout: string;
  readonly stderr: string;
  readonly ms: number;
}

export function execute(command: string, args: readonly string[], options?: SpawnSyncOptions): Run {
  const [{ status, stdout, stderr, error }, ms] = timed(() =>
    spawnSync(command, args, { ...options, encoding: 'utf8', maxBuffer: 2 ** 29 }),
  );
  if (status !== 0) throw new Error(`${command} failed: ${error?.message ?? stderr}`);
  return { stdout, stderr, ms };
}

/** Runs the built command, and learns the most memory that its process held. */
export function hashi(args: readonly string[], options?: SpawnSyncOptions): Run & { readonly peakBytes: number } {
  const run = execute(process.execPath, ['--import', TELL_PEAK, HASHI, ...args], options);
  return { ...run, peakBytes: Number(run.stderr) * 1024 };
}

/** With this set, as it is behind some proxies, every Node starts three times as slowly, which hides our own start. */
const USUAL_ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** Runs commands in turn, over and over, and gives the quickest run of each: the one least disturbed by other work. */
export function raceOnOneCore(commands: readonly (readonly string[])[], rounds: number, input = ''): Run[] {
  if (!TASKSET) console.error('  There is no taskset, so commands may use more than one core.');
  const best: Run[] = [];
  for (let round = 0; round < rounds; round++) {
    for (const [index, command] of commands.entries()) {
      const [program, ...args] = TASKSET ? [TASKSET, '-c', '0', ...command] : command;
      const [{ status, stdout, stderr }, ms] = timed(() =>
        spawnSync(program, args, { input, env: USUAL_ENV, encoding: 'utf8', maxBuffer: 2 ** 29 }),
      );
      // `check` exits with 1 when a puzzle is not unique, and `generate` when there are too few.
      const isAnswer = status === 1 && (stderr === '' || stderr.includes('[cannot-generate]'));
      if (status !== 0 && !isAnswer) throw new Error(`${command[0]} failed: ${stderr}`);
      if (round === 0 || ms < best[index].ms) best[index] = { stdout, stderr, ms };
    }
  }
  return best;
}
