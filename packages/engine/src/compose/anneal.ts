import type { Task } from '../rules/task.ts';
import type { Network } from './network.ts';
import type { Random } from './random.ts';
import type { Target } from './target.ts';

/** Lines graded between pauses. */
const SLICE = 2000;
/** The percentage of changes made to a suspect line, and of those kept although they do harm. */
const NEAR_THE_STALL = 85;
const UPHILL = 30;
/** Tries at finding one change, and the lines that a board must have for each change that is made at once. */
const PROPOSALS = 6;
const LINES_A_CHANGE = 150;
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
 * Changes a network, mostly where the grader stalls, until its clues are on target. False if it stopped getting closer,
 * or the budget ran out.
 */
export function* annealing(search: NetworkSearch, target: Pick<Target, 'suspects' | 'measuring'>): Task<boolean> {
  const { network, random, budget, penalty } = search;
  const { lineCount } = network.graph;
  const patience = lineCount * PATIENCE;
  let distance = Infinity;
  let best = Infinity;
  let suspects: number[] = [];
  // Grading a large board is slow, so it gets several changes at once for as long as that pays.
  const mostChanges = Math.ceil(lineCount / LINES_A_CHANGE);
  let changes = 1;
  for (let idle = 0, work = 0; idle < patience && budget.left > 0; idle++) {
    if (distance < Infinity) {
      for (let made = 0; made < changes; made++) propose(search, suspects, Math.max(0, distance - PENALISED));
      if (network.mark === 0) continue;
    }
    // Now and then accept a worse result. The worse it is, the less likely that is.
    let limit = distance;
    while (random(100) < UPHILL) limit++;
    const points = penalty();
    const measured = points > 0 ? PENALISED + points : yield* target.measuring(limit);
    if (measured === 0) return true;
    changes = measured < distance ? Math.min(mostChanges, changes + 2) : Math.max(1, changes - 1);
    if (measured > limit) network.revert();
    else {
      network.keep();
      distance = measured;
      suspects = points > 0 ? [] : target.suspects();
      if (distance < best) [best, idle] = [distance, 0];
    }
    budget.left -= lineCount;
    if ((work += lineCount) < SLICE) continue;
    work = 0;
    yield;
  }
  return false;
}

/** Looks for a change that keeps the penalty within `most`, and makes it. That is far cheaper than grading one. */
function propose({ network, random, penalty }: NetworkSearch, suspects: readonly number[], most: number): void {
  const { mark } = network;
  for (let tries = 0; tries < PROPOSALS; tries++) {
    const isNear = suspects.length > 0 && random(100) < NEAR_THE_STALL;
    const line = isNear ? suspects[random(suspects.length)] : random(network.graph.lineCount);
    if (network.vary(line) && penalty() <= most) return;
    network.revert(mark);
  }
}
