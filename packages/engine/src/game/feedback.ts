import { bridgesAt } from '../rules/bridges.ts';
import type { Counts, Graph } from '../rules/graph.ts';
import { groupsOf } from '../rules/groups.ts';

/** `isolated`: complete, in a finished group that is cut off from the rest. */
export type IslandState = 'open' | 'complete' | 'over' | 'isolated';

/** What the rules alone say of each island. An unnumbered island can always take another bridge, so it stays open. */
export function islandStates(graph: Graph, counts: Counts): IslandState[] {
  const states = graph.clues.map((clue, island): IslandState => {
    const bridges = bridgesAt(graph, counts, island);
    if (clue === 0 || bridges < clue) return 'open';
    return bridges > clue ? 'over' : 'complete';
  });
  for (const group of groupsOf(graph, counts)) {
    if (group.length === graph.islandCount || group.some((island) => states[island] !== 'complete')) continue;
    for (const island of group) states[island] = 'isolated';
  }
  return states;
}

/** Whether a line ends on an island that is overfilled or cut off. */
export function breaksRule({ first, second }: Graph, states: readonly IslandState[], line: number): boolean {
  return [states[first[line]], states[second[line]]].some((state) => state === 'over' || state === 'isolated');
}
