import { bridgesOf } from '../rules/bridges.ts';
import { buildGraph, type Graph } from '../rules/graph.ts';
import type { Bridge, Puzzle } from '../rules/puzzle.ts';
import { finish, type Task } from '../rules/task.ts';
import { Search } from './search.ts';

/** How many solutions a puzzle has; `unknown` when the work budget ran out first. */
export type Verdict = 'unique' | 'multiple' | 'none' | 'unknown';

export interface SolveOptions {
  /** The most work to spend, in steps of the search, so that a verdict repeats on any machine. 100 million by default. */
  readonly budget?: number;
}

export interface Solved<Solution = Bridge[]> {
  readonly verdict: Verdict;
  /** One for `unique`, two different ones for `multiple`, and otherwise none. */
  readonly solutions: Solution[];
}

export const DEFAULT_BUDGET = 100_000_000;

/** Decides exactly whether a puzzle has no solution, one, or several. */
export function solve(puzzle: Puzzle, { budget }: SolveOptions = {}): Solved {
  const graph = buildGraph(puzzle);
  const { verdict, solutions } = finish(solving(graph, { budget }));
  return { verdict, solutions: solutions.map((counts) => bridgesOf(graph, counts)) };
}

/** Solutions come as a count for each line. With `network: false` they may fall apart. */
export function* solving(
  graph: Graph,
  { budget = DEFAULT_BUDGET, network = true }: SolveOptions & { readonly network?: boolean } = {},
): Task<Solved<number[]>> {
  const search = new Search(graph, network);
  const first = yield* search.find(budget);
  if (typeof first === 'string') return { verdict: first, solutions: [] };
  search.exclude();
  const second = yield* search.find(budget);
  if (second === 'unknown') return { verdict: second, solutions: [] };
  return second === 'none'
    ? { verdict: 'unique', solutions: [first] }
    : { verdict: 'multiple', solutions: [first, second] };
}
