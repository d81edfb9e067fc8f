import type { Ladder, Level } from '../../deduce/ladder.ts';
import type { Task } from '../../rules/task.ts';
import type { Purse } from '../anneal.ts';
import type { Network } from '../network.ts';
import type { Random } from '../random.ts';
import { stalling } from '../stall.ts';

/** One open line in this many is changed in a round. */
const SPARSENESS = 8;
/** Rounds that may pass without getting closer. */
const PATIENCE = 60;
/** Lines walked between pauses. A change may have to walk them all. */
const SLICE = 100_000;

/**
 * Redraws some of the lines that a level's techniques leave open, all over the board at once, until they leave none.
 * What is decided mostly stays so, which makes this far quicker than annealing on a large board, but it cannot make a
 * puzzle harder. False if it stopped getting closer, or the purse ran out.
 */
export function* shaking(network: Network, random: Random, purse: Purse, ladder: Ladder, level?: Level): Task<boolean> {
  let fewest = Infinity;
  for (let idle = 0; idle < PATIENCE && purse.left > 0; idle++) {
    const open = yield* stalling(network.graph, ladder, level);
    if (open.length === 0) return true;
    if (open.length < fewest) [fewest, idle] = [open.length, 0];
    purse.left -= network.graph.lineCount;
    yield* redrawing(network, open, Math.ceil(open.length / SPARSENESS), random);
  }
  return false;
}

/** Tries this many random changes among some lines. */
export function* redrawing(network: Network, lines: readonly number[], changes: number, random: Random): Task<void> {
  const stride = Math.ceil(SLICE / network.graph.lineCount);
  for (let done = 0; done < changes; done++) {
    if (done % stride === 0) yield;
    const line = lines[random(lines.length)];
    if (network.change(line, (network.counts[line] + 1 + random(2)) % 3)) network.keep();
    else network.revert();
  }
}
