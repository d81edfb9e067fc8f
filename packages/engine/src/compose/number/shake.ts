import type { Ladder, Level } from '../../deduce/ladder.ts';
import type { Graph } from '../../rules/graph.ts';
import type { Task } from '../../rules/task.ts';
import type { Budget } from '../anneal.ts';
import type { Network } from '../network.ts';
import type { Random } from '../random.ts';
import { stalling } from '../stall.ts';

/** One open line in this many is changed in a round. */
const SPARSENESS = 8;
/** Give up after this many rounds without improvement, and then after this many single changes. */
const SHAKING_PATIENCE = 15;
const NUDGING_PATIENCE = 300;
/** With more open lines than this, single changes would spend the budget before a higher level had its turn. */
const FEW = 150;
/** A single change is made at most this many lines away from an open line. */
const REACH = 3;
/** A change takes about as long as grading this many lines. */
const CHANGE_COST = 20;
/** Changes made between pauses. */
const SLICE = 100;

/**
 * Redraws some of the lines that a level's techniques leave open, all over the board at once, until they leave none.
 * What is decided mostly stays so, which makes this far quicker than annealing on a large board, but it cannot make a
 * puzzle harder. False if it stopped getting closer, or the budget ran out.
 */
export function* shaking(
  network: Network,
  random: Random,
  budget: Budget,
  ladder: Ladder,
  level: Level,
): Task<boolean> {
  const { graph } = network;
  let fewest = Infinity;
  for (let idle = 0; idle < SHAKING_PATIENCE && budget.left > 0; idle++) {
    const { open } = yield* stalling(graph, budget, ladder, level);
    if (open.length === 0) return true;
    if (open.length < fewest) [fewest, idle] = [open.length, 0];
    for (let done = 0; done < open.length / SPARSENESS; done++) {
      if (done % SLICE === 0) yield;
      if (network.vary(open[random(open.length)])) network.keep();
      else network.revert();
      budget.left -= CHANGE_COST;
    }
  }
  return yield* nudging(network, random, budget, ladder, level);
}

/** Where given clues keep the open lines from changing, tries single changes round them, and keeps those that do no harm. */
function* nudging(network: Network, random: Random, budget: Budget, ladder: Ladder, level: Level): Task<boolean> {
  const { graph } = network;
  let { open } = yield* stalling(graph, budget, ladder, level);
  if (open.length > FEW) return false;
  for (let idle = 0; open.length > 0 && idle < NUDGING_PATIENCE && budget.left > 0; idle++) {
    yield;
    budget.left -= CHANGE_COST;
    let line = open[random(open.length)];
    for (let steps = random(REACH + 1); steps > 0; steps--) line = lineBeside(graph, line, random);
    const after = network.vary(line) ? (yield* stalling(graph, budget, ladder, level)).open : undefined;
    if (!after || after.length > open.length) {
      network.revert();
      continue;
    }
    network.keep();
    if (after.length < open.length) idle = 0;
    open = after;
  }
  return open.length === 0;
}

/** A line that meets or crosses this one, or itself. */
function lineBeside({ first, second, linesAt, crossings }: Graph, line: number, random: Random): number {
  const lines = [...linesAt[first[line]], ...linesAt[second[line]], ...crossings[line]];
  return lines[random(lines.length)];
}
