import { boundsAfter } from '../../deduce/replay.ts';
import { tracing } from '../../deduce/trace.ts';
import { grade } from '../../grade/report.ts';
import { buildGraph, islandAt, isTouching } from '../../rules/graph.ts';
import type { Puzzle } from '../../rules/puzzle.ts';
import { writeRows } from '../../rules/rows.ts';
import { finish } from '../../rules/task.ts';
import { orbitOf } from '../../rules/transform.ts';
import type { GenerateOptions } from '../generate/options.ts';

/** The promises of the generator that a puzzle breaks, judged by the exact solver and the step-by-step trace. */
export function breachesOf(puzzle: Puzzle, { level, ladder = 'standard', symmetry }: GenerateOptions): string[] {
  const graph = buildGraph(puzzle);
  const rows = writeRows(puzzle);
  const { verdict, needsNetworkRule } = grade(puzzle);
  const trace = finish(tracing(graph, ladder));
  const firstHard = trace.steps.findIndex(({ technique }) => technique !== 'counting' && technique !== 'crossing');
  const { min, max } = boundsAfter(graph, trace.steps.slice(0, firstHard));
  const edges = [rows[0], rows.at(-1), rows.map((row) => row[0]).join(), rows.map((row) => row.at(-1)).join()];
  const isBare = (top: number, left: number) =>
    rows.slice(top, top + 4).filter((row) => row.startsWith('....', left)).length === 4;
  const isHard = ['hard', 'crazy', 'fiendish'].includes(level);

  const promises = {
    unique: verdict === 'unique',
    level: trace.level === level,
    'no touching': graph.first.every((_, line) => !isTouching(graph, line)),
    'four edges': edges.every((edge) => /\d/.test(edge ?? '')),
    'no bare patch': rows.every((row, top) => [...row].every((_, left) => !isBare(top, left))),
    'at most half easy':
      !isHard || ladder === 'classic' || min.filter((count, line) => count === max[line]).length <= min.length / 2,
    'network rule': !isHard || ladder === 'standard' || needsNetworkRule,
    symmetry: puzzle.islands.every((island) =>
      orbitOf(puzzle, island, symmetry).every((cell) => islandAt(puzzle, cell) >= 0),
    ),
  };
  return Object.entries(promises).flatMap(([name, kept]) => (kept ? [] : [name]));
}
