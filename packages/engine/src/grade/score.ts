import { Bounds } from '../deduce/bounds.ts';
import type { Step, Technique } from '../deduce/step.ts';
import { counting } from '../deduce/techniques/counting.ts';
import { tracing } from '../deduce/trace.ts';
import { buildGraph, findLine, type Graph } from '../rules/graph.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import type { Task } from '../rules/task.ts';
import { canonicalOrientation } from '../rules/transform.ts';

/** Each level's technique weighs more than the one below. */
export const WEIGHTS: Readonly<Record<Technique, number>> = {
  counting: 1,
  crossing: 1,
  'pair-isolation': 3,
  connectivity: 10,
  'island-analysis': 20,
  'look-ahead': 30,
};

/**
 * The effort of each step: its technique's weight, plus one for each link of a look-ahead's chain, and up to as much
 * again for finding it, which is harder the fewer islands offer a counting step.
 */
export function effortOf(graph: Graph, steps: readonly Step[]): number[] {
  const bounds = new Bounds(graph);
  const look = counting.scan(bounds);
  const offering = new Set<number>();
  const review = (island: number): void => {
    if (look(island)) offering.add(island);
    else offering.delete(island);
  };
  graph.clues.forEach((_, island) => review(island));

  return steps.map((step) => {
    const effort = weightOf(step) * (1 + 1 / (1 + offering.size));
    for (const change of step.changes) {
      const line = findLine(graph, change.line);
      bounds.narrow(line, change.min, change.max);
      review(graph.first[line]);
      review(graph.second[line]);
    }
    return effort;
  });
}

function weightOf(step: Step): number {
  // Nobody stops to note that a finished island takes no more, or that a 1 takes no double.
  if (step.technique === 'counting' && ['cap', 'finished'].includes(step.evidence.kind)) return 0;
  return WEIGHTS[step.technique] + (step.technique === 'look-ahead' ? step.evidence.chain.length : 0);
}

/** The effort of the whole standard trace. Turning a board changes its trace, so it is trimmed and put one way up. */
export function* scoring(puzzle: Puzzle): Task<number> {
  const graph = buildGraph(canonicalOrientation(trimmed(puzzle)));
  yield;
  const { steps } = yield* tracing(graph, 'standard');
  return Math.round(effortOf(graph, steps).reduce((sum, effort) => sum + effort, 0));
}

/** A puzzle without the empty rows and columns round it, which would otherwise decide which way up it is put. */
function trimmed({ islands }: Puzzle): Puzzle {
  const top = islands[0].row;
  const left = islands.reduce((least, { col }) => Math.min(least, col), Infinity);
  const moved = islands.map(({ row, col, clue }) => ({ row: row - top, col: col - left, clue }));
  const width = moved.reduce((most, { col }) => Math.max(most, col + 1), 0);
  return { width, height: moved[moved.length - 1].row + 1, islands: moved };
}
