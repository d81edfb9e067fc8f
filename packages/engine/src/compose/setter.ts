import type { Level } from '../deduce/ladder.ts';
import { type Graph, lengthOf } from '../rules/graph.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import type { Task } from '../rules/task.ts';
import { Network } from './network.ts';
import type { BoardSpec, GenerateOptions } from './options.ts';
import type { Random } from './random.ts';
import { scatter, woven } from './scatter.ts';

/** Points against how a network looks. 0 if it looks right. */
type Penalty = () => number;

/** What makes a style: where the islands go, which bridges are laid first, and how they should look in the end. */
export interface Setter {
  /** Undefined on bad luck. */
  layout(): Puzzle | undefined;
  networkOn(layout: Puzzle): Network;
  /** Prepares a planted network for the search, and gives the penalty that the search must bring to 0. */
  styling(network: Network): Task<Penalty>;
}

const DISTINCT_CLUES = 4;
/** The percentage of double bridges at `easy`. They give the big clues that a beginner starts from. */
const EASY_DOUBLES = 50;

/** Islands spread evenly, at least one loop, and varied clues. */
export function gameSetter(spec: BoardSpec, { level }: GenerateOptions, random: Random): Setter {
  return {
    layout: () => scatter(spec, random),
    networkOn: (layout) => new Network(layout, random, level === 'easy' ? EASY_DOUBLES : undefined),
    // eslint-disable-next-line require-yield -- There is nothing to prepare.
    *styling(network) {
      return () => varietyPenalty(network.graph) + (network.used < network.graph.islandCount ? 1 : 0);
    },
  };
}

/** The share of cells with an island: the base, what effort and chance may add, and what long bridges may take off. */
const DENSITY = { base: 0.297, effort: 0.03, chance: 0.02, reach: 0.05 };
/** The lowest share of bridges that are double, and how much chance may add. Easier levels have more. */
const DOUBLES: Partial<Record<Level, number>> = { easy: 0.26, normal: 0.2, medium: 0.26 };
const HARD_DOUBLES = 0.16;
const DOUBLES_CHANCE = 0.2;
/** Per island, in the richest network: loops, and clues of BIG_CLUE and up. The leanest has none of either. */
const MOST_LOOPS = 0.4;
const MOST_BIG_CLUES = 0.12;
/** A board whose width and height add up to less than this is leaner. */
const ROOM_FOR_LOOPS = 36;
const BIG_CLUE = 6;
/** A lean network has dead ends: at least this share of its clues are 1s. The richest has half as many. */
const LEAN_ONES = 0.18;
/** Bridges of this length and more are hard to follow. At the longest reach, this share of the bridges may be. */
const LONG = 4;
const MOST_LONG = 0.16;
/** Bridges are at least this long on average, and the reach adds to it, so that the solution covers the board. */
const MEAN_LENGTH = { base: 2.21, reach: 0.4 };
/** Changes per line to spend on bringing a planted network to its proportions. */
const STYLING_TRIES = 6;

/** A full board with short bridges. Its proportions are drawn anew for each puzzle, as if several people took turns. */
export function printSetter(spec: BoardSpec, options: GenerateOptions, random: Random, effort: number): Setter {
  const chance = (): number => random(1000) / 1000;
  // Both run from 0 to 1. Some networks have no loops at all, and few have many long bridges.
  const richness = Math.max(0, 1.1 * chance() - 0.1) * Math.min(1, (spec.width + spec.height) / ROOM_FOR_LOOPS);
  const reach = chance() * chance();
  const doubles = (DOUBLES[options.level] ?? HARD_DOUBLES) + DOUBLES_CHANCE * chance();
  const density = DENSITY.base + DENSITY.effort * effort + DENSITY.chance * chance() - DENSITY.reach * reach;
  // An edge holds more islands than the inside does, as if the board were a little larger.
  const most = options.islands ?? Math.max(spec.most, Math.round((spec.width + 0.35) * (spec.height + 0.35) * density));
  let networks = 0;

  function disproportion({ graph, counts, used }: Network, lengths: readonly number[]): number {
    let [length, long, doubled, big, ones] = [0, 0, 0, 0, 0];
    for (let line = 0; line < counts.length; line++) {
      if (counts[line] === 0) continue;
      length += lengths[line];
      if (lengths[line] >= LONG) long++;
      if (counts[line] > 1) doubled++;
    }
    for (const clue of graph.clues) {
      if (clue >= BIG_CLUE) big++;
      if (clue === 1) ones++;
    }
    const loops = used + 1 - graph.islandCount;
    return (
      excess(Math.abs(loops - graph.islandCount * richness * MOST_LOOPS), 0.5 + used / 100) * 4 +
      excess(Math.abs(doubled - used * doubles), 1 + used / 16) +
      excess(graph.islandCount * richness * MOST_BIG_CLUES, big + 0.5) +
      excess(graph.islandCount * LEAN_ONES * (1 - richness / 2), ones + 0.5) +
      excess(long, 0.5 + used * reach * MOST_LONG) * 2 +
      excess(used * (MEAN_LENGTH.base + MEAN_LENGTH.reach * reach), length)
    );
  }

  return {
    layout: () => scatter({ ...spec, most }, random, woven(richness), most),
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
