// The peer for verdicts: a program on the SAT solver CaDiCaL, which is not part of this project.
// It reads a puzzle a line, with rows parted by `/`, and prints `none`, `unique` or `multiple` for each.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** By default its source is `baselines/cadical.cpp` beside the folder of puzzles. */
export function peerSource(folder: string | undefined): string | undefined {
  return folder && join(folder, '../baselines/cadical.cpp');
}

/** Compiles the peer into a folder and gives its path, or says why it cannot. */
export function buildPeer(source: string | undefined, folder: string): string | undefined {
  const program = join(folder, 'cadical-hashi');
  if (!source || !existsSync(source)) console.error('  No peer: name its source with --baseline.');
  else if (spawnSync('g++', ['-O2', '-o', program, source, '-lcadical']).status === 0) return program;
  else console.error('  No peer: it needs g++ and libcadical-dev.');
  return undefined;
}
