import { groupsOf } from '../rules/groups.ts';
import type { Island, Puzzle } from '../rules/puzzle.ts';
import type { Task } from '../rules/task.ts';
import { Network } from './network.ts';
import type { Random } from './random.ts';

/** Islands planted over all tries: a small layout gets many tries, a large one few. */
const EFFORT = 2000;
const MOST_TRIES = 12;

/** The islands that the largest network found leaves out, whatever their clues. None if it joins them all. */
export function* findingStranded(layout: Puzzle, random: Random): Task<Island[]> {
  let largest: number[] = [];
  for (let tries = Math.min(MOST_TRIES, EFFORT / layout.islands.length); tries > 0; tries--) {
    const network = new Network(layout, random);
    if (network.plant()) return [];
    for (const group of groupsOf(network.graph, network.counts)) if (group.length > largest.length) largest = group;
    yield;
  }
  const joined = new Set(largest);
  return layout.islands.filter((_, island) => !joined.has(island));
}
