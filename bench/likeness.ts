// How well a model tells print-style puzzles from published ones. The model is not part of this project: it is
// `baselines/lookalike.mjs` beside the folder of puzzles, whose `compare(published, twins)` gives `{auc}`.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Bridge, grade, type Puzzle, solve, writeRows } from '@hashi-kit/engine';
import { generated, type PuzzleSet } from './puzzles.ts';
import type { Row } from './row.ts';

interface Solved {
  readonly rows: readonly string[];
  readonly solution: readonly Bridge[];
}

const solved = (puzzle: Puzzle): Solved => ({ rows: writeRows(puzzle), solution: solve(puzzle).solutions[0] });

/** Each puzzle gets a twin of its size and level. A set that the style was fitted to flatters it. */
export async function likenessRows(sets: readonly PuzzleSet[], folder: string | undefined): Promise<Row[]> {
  const model = folder && join(folder, '../baselines/lookalike.mjs');
  if (!model || !existsSync(model)) {
    console.error('  Left out: there is no model beside the folder of puzzles.');
    return [];
  }
  const { compare } = (await import(pathToFileURL(model).href)) as {
    compare: (published: Solved[], twins: Solved[]) => { auc: number };
  };
  return sets.flatMap(({ name, puzzles }) => {
    const pairs = puzzles.flatMap((puzzle, seed) => {
      const { width, height } = puzzle;
      const { level } = grade(puzzle);
      if (!level || level === 'ungraded' || Math.min(width, height) < 5 || Math.max(width, height) > 60) return [];
      return [[solved(puzzle), solved(generated({ level, width, height, seed, style: 'print' }))]];
    });
    if (pairs.length < 50) return [];
    const { auc } = compare(
      pairs.map(([published]) => published),
      pairs.map(([, twin]) => twin),
    );
    return [{ what: `AUC of print-style twins against ${name}`, ours: auc.toFixed(2) }];
  });
}
