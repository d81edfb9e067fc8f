import { bridgesOf } from '../rules/bridges.ts';
import { type Counts, endsOf, type Graph } from '../rules/graph.ts';
import type { Bridge, Line } from '../rules/puzzle.ts';
import type { Task } from '../rules/task.ts';
import { DOUBLE, EMPTY, NOT_DOUBLE, SOME } from './assignment.ts';
import { Search } from './search.ts';
import { DEFAULT_BUDGET, type SolveOptions } from './verdict.ts';

export interface Ambiguity {
  /** The bridges that every solution has. A line that is single in some and double in the rest counts as one. */
  readonly shared: Bridge[];
  /** The lines whose count is not the same in every solution. */
  readonly differing: Line[];
  /** False if the budget ran out. Both lists then hold only what was proved. */
  readonly complete: boolean;
}

/** Compares all the solutions of a puzzle, given at least one, by asking for a solution past each line's known range. */
export function* findingAmbiguity(
  graph: Graph,
  solutions: readonly Counts[],
  { budget = DEFAULT_BUDGET }: SolveOptions = {},
): Task<Ambiguity> {
  const fewest = Array.from(solutions[0]);
  const most = [...fewest];
  const widen = (counts: Counts): void => {
    for (let line = 0; line < graph.lineCount; line++) {
      fewest[line] = Math.min(fewest[line], counts[line]);
      most[line] = Math.max(most[line], counts[line]);
    }
  };
  solutions.forEach(widen);

  const search = new Search(graph);
  let line = 0;
  let complete = true;
  function* canBe(kind: number): Task<boolean> {
    const outcome = yield* search.find(budget, line * 4 + kind);
    if (outcome === 'unknown') complete = false;
    if (typeof outcome === 'string') return false;
    widen(outcome);
    // Prefer counts not yet seen, so that one new solution settles many lines.
    search.prefer(fewest.map((count) => (count > 0 ? 0 : 2)));
    return true;
  }
  for (; line < graph.lineCount; line++) {
    let lowered = true;
    while (lowered && fewest[line] > 0) lowered = yield* canBe(fewest[line] === 2 ? NOT_DOUBLE : EMPTY);
    if (fewest[line] === most[line] && most[line] < 2) yield* canBe(most[line] === 0 ? SOME : DOUBLE);
    if (!complete) break;
  }

  const differing = fewest.flatMap((count, index) => (count < most[index] ? [endsOf(graph, index)] : []));
  return { shared: bridgesOf(graph, fewest.fill(0, line)), differing, complete };
}
