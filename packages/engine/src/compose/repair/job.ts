import type { Ladder, Level } from '../../deduce/ladder.ts';
import type { Counts, Graph } from '../../rules/graph.ts';
import type { Bridge, Cell } from '../../rules/puzzle.ts';
import type { Task } from '../../rules/task.ts';
import type { Symmetry } from '../../rules/transform.ts';
import { Search } from '../../solve/search.ts';
import type { Budget } from '../anneal.ts';
import type { Random } from '../random.ts';

/** What a repair is asked for, and what it has left to spend. */
export interface RepairJob {
  readonly level: Level | undefined;
  readonly ladder: Ladder;
  readonly symmetry: Symmetry | undefined;
  readonly drawing: readonly Bridge[];
  readonly limit: number;
  readonly isLocked: (cell: Cell) => boolean;
  readonly random: Random;
  readonly budget: Budget;
}

export interface Solutions {
  readonly found: number[][];
  /** Whether it was proved that there are no others. */
  readonly complete: boolean;
}

/** Steps of the exact solver that take about as long as setting it up for one line. */
const STEPS_A_LINE = 2;
/** The fixed cost of setting the solver up, counted in lines. */
const OVERHEAD = 40;
/** Give up a trial after this many solver steps per line, so that one hard edit cannot use up the budget. */
const MOST_STEPS_A_LINE = 100;

interface ListingOptions {
  /** Bridges that a solution is likely to resemble. */
  readonly near?: Counts;
  /** How many times the usual effort to allow. */
  readonly patience?: number;
}

/** Up to `most` solutions, by the exact solver, paid for from the budget. */
export function* listingSolutions(
  graph: Graph,
  most: number,
  budget: Budget,
  { near, patience = 1 }: ListingOptions = {},
): Task<Solutions> {
  const search = new Search(graph);
  if (near) search.prefer(near);
  const mostSteps = (graph.lineCount + OVERHEAD) * MOST_STEPS_A_LINE * patience;
  const found: number[][] = [];
  let complete = false;
  while (found.length < most) {
    if (found.length > 0) search.exclude();
    const outcome = yield* search.find(mostSteps);
    complete = outcome === 'none';
    if (typeof outcome === 'string') break;
    found.push(outcome);
  }
  budget.left -= OVERHEAD + graph.lineCount + search.work / STEPS_A_LINE;
  yield;
  return { found, complete };
}
