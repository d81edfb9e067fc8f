import { findLine, isTouching } from '../../../rules/graph.ts';
import type { Bridge, Puzzle } from '../../../rules/puzzle.ts';
import { seededRandom } from '../../random.ts';
import { chartOf } from './arrange.ts';
import { StyledNetwork } from './styled-network.ts';
import { ISLAND_TRAITS, type Profile, roomFor, TRAITS } from './traits.ts';

/** Counting needs no aims. */
const NO_PROFILE = Object.fromEntries(TRAITS.map((trait) => [trait, 0])) as Profile;

/** A solved puzzle's traits, in the order of TRAITS. Undefined if its islands touch, which ours never do. */
export function traitsOf(puzzle: Puzzle, solution: readonly Bridge[]): number[] | undefined {
  const { width, height, islands } = puzzle;
  const network = new StyledNetwork(puzzle, seededRandom(0), NO_PROFILE);
  const { graph } = network;
  if (graph.first.some((_, line) => isTouching(graph, line))) return undefined;
  for (const bridge of solution) network.change(findLine(graph, bridge), bridge[4]);
  const chart = chartOf({ width, height, fewest: 0, most: islands.length }, NO_PROFILE, puzzle, []);
  const counts = [islands.length, ...chart.tally.counts.slice(0, ISLAND_TRAITS.length), ...network.tally.counts];
  return TRAITS.map((trait, at) => counts[at] / roomFor(trait, puzzle, islands.length));
}
