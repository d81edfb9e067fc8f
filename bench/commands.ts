import { spawnSync, type SpawnSyncOptions } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { findOnPath } from '../scripts/browsers.ts';
import { ROOT } from '../scripts/run.ts';
import { timed } from './timing.ts';

/** Simon Tatham's Bridges. Debian puts it in a folder that is not on root's PATH. */
export const SGT_BRIDGES: string | undefined = findOnPath('sgt-bridges') ?? ['/usr/games/sgt-bridges'].find(existsSync);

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
  const run = execute(process.execPath, ['--import', TELL_PEAK, join(ROOT, 'dist/hashi.js'), ...args], options);
  return { ...run, peakBytes: Number(run.stderr) * 1024 };
}
