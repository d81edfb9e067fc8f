// A general solver to time ours against: a Python script on OR-Tools CP-SAT, which is not part of this project.
// It reads lines of `{name, rows}`, and prints a line of `{verdict, total_s}` for each.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Puzzle, writeRows } from '@hashi-kit/engine';
import type { Timing } from './cold.ts';
import { execute } from './commands.ts';

export interface Baseline {
  readonly python: string;
  readonly script: string;
}

/** By default the script is `baselines/cpsat.py` beside the folder of puzzles. Says why, if it cannot be run. */
export function findBaseline(folder?: string, given?: string, python = 'python3'): Baseline | undefined {
  const script = given ?? (folder && join(folder, '../baselines/cpsat.py'));
  if (!script || !existsSync(script)) console.error('  No peer: name its script with --baseline.');
  else if (spawnSync(python, ['-c', 'import ortools']).status === 0) return { python, script };
  else console.error(`  No peer: ${python} lacks OR-Tools. Name a Python that has it with --python.`);
  return undefined;
}

export function timeBaseline(puzzles: readonly Puzzle[], { python, script }: Baseline): Timing[] {
  const input = puzzles.map((puzzle, name) => `${JSON.stringify({ name, rows: writeRows(puzzle) })}\n`).join('');
  const lines = execute(python, [script], { input }).stdout.trim().split('\n');
  return lines.map((line) => {
    const { verdict, total_s } = JSON.parse(line) as { verdict: string; total_s: number };
    return { outcome: verdict, ms: total_s * 1000 };
  });
}
