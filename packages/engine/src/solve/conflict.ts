import type { Graph } from '../rules/graph.ts';
import type { Task } from '../rules/task.ts';
import { Search } from './search.ts';

/** Each trial has its own work limit, so that one hard trial cannot use up the whole budget. */
const TRIAL_WORK_PER_LINE = 50;
const BASE_TRIAL_WORK = 50_000;

/** For a puzzle with no solution: a small set of islands whose clues alone leave it with none. */
export function* shrinkingConflict(graph: Graph, budget: number): Task<number[]> {
  let kept = graph.clues.flatMap((clue, island) => (clue > 0 ? [island] : []));
  let left = budget;

  /** Tries dropping `run` clues at a time, and leaves them out if there is still no solution. */
  function* droppingClues(run: number, loosely: boolean): Task<void> {
    for (let from = 0; from < kept.length && left > 0;) {
      const rest = [...kept.slice(0, from), ...kept.slice(from + run)];
      const search = new Search(withOnly(graph, rest, loosely));
      if ((yield* search.find(BASE_TRIAL_WORK + TRIAL_WORK_PER_LINE * graph.lineCount)) === 'none') kept = rest;
      else from += run;
      left -= search.work + graph.lineCount;
      yield;
    }
  }

  for (let run = kept.length >> 1; run > 0; run >>= 1) yield* droppingClues(run, true);
  yield* droppingClues(1, false);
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
