import type { Graph } from '../../rules/graph.ts';
import type { Puzzle } from '../../rules/puzzle.ts';
import type { Task } from '../../rules/task.ts';
import { Network } from '../network.ts';
import type { Random } from '../random.ts';
import { boardSpecFor, type GenerateOptions } from './options.ts';
import { scatter } from './scatter.ts';

/** A layout with a network on it, for the search to bring to its level. */
export interface Design {
  readonly network: Network;
  /** Points against how the network looks, which the search must bring to 0. */
  readonly penalty: () => number;
}

/** What makes a style. Each call gives another design, or undefined on bad luck. */
export type Designer = () => Task<Design | undefined>;

const DISTINCT_CLUES = 4;
/** After this many tries, islands are spread less evenly, so that a small board can have all its layouts. */
const EVEN_TRIES = 30;

/** Islands spread evenly, at least one loop, and varied clues. */
export function gameDesigner(options: GenerateOptions, random: Random): Designer {
  const spec = boardSpecFor(options);
  let tries = 0;
  // `easy` has more doubles, for the big clues that a beginner starts from.
  const doubles = options.level === 'easy' ? 50 : 24;
  return plainDesigner(() => scatter(spec, random, tries++ < EVEN_TRIES ? undefined : 1 + random(3)), random, doubles);
}

/** Plants a network on each layout as it comes. `doubles` and `loops` are as a `Network` takes them. */
export function plainDesigner(
  lay: () => Puzzle | undefined,
  random: Random,
  doubles: number,
  loops?: number,
): Designer {
  // eslint-disable-next-line require-yield -- It is too quick to need a pause.
  return function* () {
    const layout = lay();
    const network = layout && new Network(layout, random, doubles, loops);
    if (!network?.plant()) return undefined;
    const { graph } = network;
    return { network, penalty: () => varietyPenalty(graph) + (network.used < graph.islandCount ? 1 : 0) };
  };
}

/** A point for each different clue short of enough. */
export function varietyPenalty(graph: Graph): number {
  let seen = 0;
  let distinct = 0;
  for (let island = 0; island < graph.islandCount && distinct < DISTINCT_CLUES; island++) {
    const bit = 1 << graph.clues[island];
    if (!(seen & bit)) distinct++;
    seen |= bit;
  }
  return DISTINCT_CLUES - distinct;
}
