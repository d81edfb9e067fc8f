import type { Level } from '../../deduce/ladder.ts';
import { type Graph, lengthOf } from '../../rules/graph.ts';
import type { Puzzle } from '../../rules/puzzle.ts';
import type { Task } from '../../rules/task.ts';
import { Network } from '../network.ts';
import type { BoardSpec, GenerateOptions } from './options.ts';
import type { Random } from '../random.ts';
import { scatter, WOVEN } from './scatter.ts';

/** Points against how a network looks. 0 if it looks right. */
type Penalty = () => number;

/** What makes a style: where the islands go, which bridges are laid first, and how they should look in the end. */
export interface Designer {
  /** Undefined on bad luck. */
  layout(): Puzzle | undefined;
  networkOn(layout: Puzzle): Network;
  /** Prepares a planted network for the search, and gives the penalty that the search must bring to 0. */
  styling(network: Network): Task<Penalty>;
}

const DISTINCT_CLUES = 4;

/** The percentage of bridges that are double. `easy` has more, for the big clues that a beginner starts from. */
function usualDoubles(level: Level): number {
  return level === 'easy' ? 50 : 30;
}

/** Islands spread evenly, at least one loop, and varied clues. */
export function gameDesigner(spec: BoardSpec, { level }: GenerateOptions, random: Random): Designer {
  return {
    layout: () => scatter(spec, random),
    networkOn: (layout) => new Network(layout, random, usualDoubles(level)),
    // eslint-disable-next-line require-yield -- There is nothing to prepare.
    *styling(network) {
      return () => varietyPenalty(network.graph) + (network.used < network.graph.islandCount ? 1 : 0);
    },
  };
}

// Publishers have, on average, islands on a third of the cells, 0.08 loops an island, 5% big clues and 5% long bridges.
// Each puzzle draws its own share of the last three, from none up to twice the average.

/** Islands for each corner of a cell: the least, and what effort and chance may add. It fills a third of a 9×13 board. */
const DENSITY = { base: 0.26, effort: 0.02, chance: 0.02 };
const MOST_LOOPS = 0.16;
const MOST_BIG_CLUES = 0.1;
const MOST_LONG = 0.1;
const BIG_CLUE = 6;
/** Bridges of this length and more are hard to follow. */
const LONG = 4;
/** A puzzle's percentage of double bridges is up to this far from the game style's. */
const DOUBLES_SPREAD = 10;
/** Loops are the hardest to come by, so one is worth a miss in each of the other three counts. */
const LOOP_WEIGHT = 3;
/** Changes per line to spend on bringing a planted network to its proportions. */
const STYLING_TRIES = 6;
/** A tiny board has only a few woven layouts. Once this many have been tried, any layout will do. */
const WOVEN_LAYOUTS = 300;

/** A full board with short bridges. Its proportions are drawn anew for each puzzle, as if several people took turns. */
export function printDesigner(spec: BoardSpec, options: GenerateOptions, random: Random, effort: number): Designer {
  const chance = (): number => random(1000) / 1000;
  const richness = chance();
  const reach = chance();
  // Classic medium has only the techniques of easy, and with fewer doubles they cannot finish a large, full board.
  const usual = usualDoubles(options.level === 'medium' ? 'easy' : options.level);
  const doubles = (usual + DOUBLES_SPREAD * (2 * chance() - 1)) / 100;
  const density = DENSITY.base + DENSITY.effort * effort + DENSITY.chance * chance();
  // Islands cannot touch, so they stand like fence posts: a board holds them as if it had one more row and column.
  const most = options.islands ?? Math.max(spec.most, Math.round((spec.width + 1) * (spec.height + 1) * density));
  let layouts = 0;
  let networks = 0;

  function disproportion({ graph, counts, used }: Network, lengths: readonly number[]): number {
    let [long, doubled, big] = [0, 0, 0];
    for (let line = 0; line < counts.length; line++) {
      if (counts[line] === 0) continue;
      if (lengths[line] >= LONG) long++;
      if (counts[line] > 1) doubled++;
    }
    for (const clue of graph.clues) if (clue >= BIG_CLUE) big++;
    const loops = used + 1 - graph.islandCount;
    // Each count may miss its aim by a half, since it is a whole number, and by a tenth of the aim.
    const miss = (count: number, aim: number): number => excess(Math.abs(count - aim), 0.5 + aim / 10);
    return (
      miss(loops, graph.islandCount * richness * MOST_LOOPS) * LOOP_WEIGHT +
      miss(big, graph.islandCount * richness * MOST_BIG_CLUES) +
      miss(long, used * reach * MOST_LONG) +
      miss(doubled, used * doubles)
    );
  }

  return {
    layout: () =>
      layouts++ < WOVEN_LAYOUTS ? scatter({ ...spec, most }, random, WOVEN, most) : scatter({ ...spec, most }, random),
    networkOn(layout) {
      const network = new Network(layout, random, doubles * 100, richness * 100);
      const { graph } = network;
      // Short lines that cross few others come first, which leaves room for loops.
      const rank = graph.crossings.map(
        (others, line) => others.length + (lengthOf(graph, line) >= LONG ? 2 : 0) + 3 * chance(),
      );
      network.start(rank.map((_, line) => line).sort((a, b) => rank[a] - rank[b]));
      return network;
    },
    *styling(network) {
      const { graph } = network;
      const lengths = graph.first.map((_, line) => lengthOf(graph, line));
      let points = disproportion(network, lengths);
      for (let tries = 1; points > 0 && tries <= graph.lineCount * STYLING_TRIES; tries++) {
        const after = network.vary(random(graph.lineCount)) ? disproportion(network, lengths) : Infinity;
        if (after > points) network.revert();
        else network.keep();
        points = Math.min(points, after);
        if (tries % 100 === 0) yield;
      }
      // What this layout cannot reach is forgiven, and a little more after each network that missed the level.
      const forgiven = points + Math.floor((networks++ * most) / 200);
      return () => varietyPenalty(graph) + excess(disproportion(network, lengths), forgiven);
    },
  };
}

function excess(value: number, most: number): number {
  return Math.max(0, Math.ceil(value - most));
}

/** A point for each different clue short of enough. */
function varietyPenalty(graph: Graph): number {
  let seen = 0;
  let distinct = 0;
  for (let island = 0; island < graph.islandCount && distinct < DISTINCT_CLUES; island++) {
    const bit = 1 << graph.clues[island];
    if (!(seen & bit)) distinct++;
    seen |= bit;
  }
  return DISTINCT_CLUES - distinct;
}
