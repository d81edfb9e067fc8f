import type { Task } from '../rules/task.ts';
import type { Network } from './network.ts';
import type { Random } from './random.ts';
import type { Target } from './target.ts';

/** Lines graded between pauses. */
const SLICE = 2000;
/** Of 100 changes, how many are to a line that the grader left open, and how many may end a step further away. */
const NEAR_THE_STALL = 75;
const UPHILL = 30;
/** Changes a line that may pass without getting closer. */
const PATIENCE = 3;

/** Work left, in lines graded. Searches draw it down. */
export interface Purse {
  left: number;
}

/**
 * Changes a network a line at a time, mostly where the grader stalls, until its clues are on target. `flaws` is cheap
 * to ask and must come down to 0 before any grading is done. False if it stopped getting closer, or the purse ran out.
 */
export function* annealing(
  network: Network,
  target: Target,
  random: Random,
  purse: Purse,
  flaws: () => number,
): Task<boolean> {
  const { lineCount } = network.graph;
  const patience = lineCount * PATIENCE;
  let distance = Infinity;
  let best = Infinity;
  let open: number[] = [];
  for (let idle = 0, work = 0; idle < patience && purse.left > 0; idle++) {
    if (distance < Infinity) {
      const line = open.length > 0 && random(100) < NEAR_THE_STALL ? open[random(open.length)] : random(lineCount);
      if (!network.vary(line)) {
        network.revert();
        continue;
      }
    }
    // A step back is allowed now and then, each further one less often.
    let limit = distance;
    while (random(100) < UPHILL) limit++;
    const flawed = flaws();
    const measured = flawed > 0 ? lineCount * 2 + flawed : yield* target.measuring(limit);
    if (measured === 0) return true;
    if (measured > limit) network.revert();
    else {
      network.keep();
      distance = measured;
      open = flawed > 0 ? [] : target.bounds.openLines();
      if (distance < best) [best, idle] = [distance, 0];
    }
    purse.left -= lineCount;
    if ((work += lineCount) < SLICE) continue;
    work = 0;
    yield;
  }
  return false;
}
