import type { Task } from '../rules/task.ts';
import type { Network } from './network.ts';
import type { Random } from './random.ts';
import type { Target } from './target.ts';

/** Lines graded between pauses. */
const SLICE = 2000;
/** The percentage of changes made to a line that the grader left open, and of those kept although they do harm. */
const NEAR_THE_STALL = 75;
const UPHILL = 30;
/** Give up after this many tries per line without improvement. */
const PATIENCE = 3;

/** The distance of a network with a penalty starts here, above that of any without one. */
const PENALISED = 1e9;

/** The work that is left, counted in lines graded. A search subtracts what it spends. */
export interface Budget {
  left: number;
}

/** A network, and what a search needs to change it. */
export interface NetworkSearch {
  readonly network: Network;
  readonly random: Random;
  readonly budget: Budget;
  /** Cheap to ask, and must come down to 0 before any grading is done. */
  readonly penalty: () => number;
}

/** Changes a network that is on level without taking it off. False if the network will not do. */
export type Steering = (search: NetworkSearch, target: Target, effort: number) => Task<boolean>;

/**
 * Changes a network a line at a time, mostly where the grader stalls, until its clues are on target. False if it
 * stopped getting closer, or the budget ran out.
 */
export function* annealing(
  { network, random, budget, penalty }: NetworkSearch,
  target: Pick<Target, 'bounds' | 'measuring'>,
): Task<boolean> {
  const { lineCount } = network.graph;
  const patience = lineCount * PATIENCE;
  let distance = Infinity;
  let best = Infinity;
  let open: number[] = [];
  for (let idle = 0, work = 0; idle < patience && budget.left > 0; idle++) {
    if (distance < Infinity) {
      const line = open.length > 0 && random(100) < NEAR_THE_STALL ? open[random(open.length)] : random(lineCount);
      if (!network.vary(line)) {
        network.revert();
        continue;
      }
    }
    // Now and then accept a worse result. The worse it is, the less likely that is.
    let limit = distance;
    while (random(100) < UPHILL) limit++;
    const points = penalty();
    const measured = points > 0 ? PENALISED + points : yield* target.measuring(limit);
    if (measured === 0) return true;
    if (measured > limit) network.revert();
    else {
      network.keep();
      distance = measured;
      open = points > 0 ? [] : target.bounds.openLines();
      if (distance < best) [best, idle] = [distance, 0];
    }
    budget.left -= lineCount;
    if ((work += lineCount) < SLICE) continue;
    work = 0;
    yield;
  }
  return false;
}
