import type { Ladder, Level } from '../../deduce/ladder.ts';
import type { Graph } from '../../rules/graph.ts';
import type { Task } from '../../rules/task.ts';
import type { Purse } from '../anneal.ts';
import type { Network } from '../network.ts';
import type { Random } from '../random.ts';
import { stalling } from '../stall.ts';

/** One open line in this many is changed in a round. */
const SPARSENESS = 8;
/** Rounds that may pass without getting closer, and then single changes. */
const SHAKING_PATIENCE = 15;
const NUDGING_PATIENCE = 300;
/** With more open lines than this, single changes would spend the purse before a higher level had its turn. */
const FEW = 150;
/** The most lines between an open one and a single change. */
const REACH = 3;
/** Lines that a change walks, on average, in the time that grading takes over one. */
const WALKS_A_LINE = 30;
/** Lines walked between pauses. A change may have to walk them all. */
const SLICE = 100_000;

/**
 * Redraws some of the lines that a level's techniques leave open, all over the board at once, until they leave none.
 * What is decided mostly stays so, which makes this far quicker than annealing on a large board, but it cannot make a
 * puzzle harder. False if it stopped getting closer, or the purse ran out.
 */
export function* shaking(network: Network, random: Random, purse: Purse, ladder: Ladder, level: Level): Task<boolean> {
  const { graph } = network;
  const stride = Math.ceil(SLICE / graph.lineCount);
  let fewest = Infinity;
  for (let idle = 0; idle < SHAKING_PATIENCE && purse.left > 0; idle++) {
    const { open } = yield* stalling(graph, purse, ladder, level);
    if (open.length === 0) return true;
    if (open.length < fewest) [fewest, idle] = [open.length, 0];
    for (let done = 0; done < open.length / SPARSENESS; done++) {
      if (done % stride === 0) yield;
      if (network.vary(open[random(open.length)])) network.keep();
      else network.revert();
      purse.left -= graph.lineCount / WALKS_A_LINE;
    }
  }
  return yield* nudging(network, random, purse, ladder, level);
}

/** Where given clues hold the open lines fast, tries single changes round them, and keeps those that do no harm. */
function* nudging(network: Network, random: Random, purse: Purse, ladder: Ladder, level: Level): Task<boolean> {
  const { graph } = network;
  let { open } = yield* stalling(graph, purse, ladder, level);
  if (open.length > FEW) return false;
  for (let idle = 0; open.length > 0 && idle < NUDGING_PATIENCE && purse.left > 0; idle++) {
    yield;
    purse.left -= graph.lineCount / WALKS_A_LINE;
    let line = open[random(open.length)];
    for (let steps = random(REACH + 1); steps > 0; steps--) line = lineBeside(graph, line, random);
    const after = network.vary(line) ? (yield* stalling(graph, purse, ladder, level)).open : undefined;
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
