import type { Graph } from '../rules/graph.ts';
import type { Task } from '../rules/task.ts';
import { Search } from './search.ts';

/** The work allowed for one trial, a line: a stubborn one must not use up the budget of all the others. */
const TRIAL_WORK = 50;
const LEAST_TRIAL_WORK = 50_000;

/** For a puzzle with no solution: a small set of islands whose clues alone leave it with none. */
export function* shrinkingConflict(graph: Graph, budget: number): Task<number[]> {
  let kept = graph.clues.flatMap((clue, island) => (clue > 0 ? [island] : []));
  let left = budget;

  /** Rubs out each run of so many clues that the conflict can do without. */
  function* rubbingOut(run: number, loosely: boolean): Task<void> {
    for (let from = 0; from < kept.length && left > 0;) {
      const rest = [...kept.slice(0, from), ...kept.slice(from + run)];
      const search = new Search(withOnly(graph, rest, loosely));
      if ((yield* search.find(LEAST_TRIAL_WORK + TRIAL_WORK * graph.lineCount)) === 'none') kept = rest;
      else from += run;
      left -= search.work + graph.lineCount;
      yield;
    }
  }

  for (let run = kept.length >> 1; run > 0; run >>= 1) yield* rubbingOut(run, true);
  yield* rubbingOut(1, false);
  return kept;
}

/**
 * The graph with no clues but these. Laying a network over a wide unnumbered area is slow and beside the point, so
 * `loosely` lets two lines cross if neither ends at a clue. What is impossible even then is impossible.
 */
function withOnly(graph: Graph, kept: readonly number[], loosely: boolean): Graph {
  const clues = graph.clues.map(() => 0);
  for (const island of kept) clues[island] = graph.clues[island];
  const matters = (line: number): boolean => !loosely || clues[graph.first[line]] + clues[graph.second[line]] > 0;
  const crossings = graph.crossings.map((others, line) => (matters(line) ? others : others.filter(matters)));
  return { ...graph, clues, crossings };
}
