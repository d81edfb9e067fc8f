import { blockerOf, bridgesAt, bridgesOf, countsOf } from './bridges.ts';
import { buildGraph, type Counts, type Graph, NONE } from './graph.ts';
import { groupsOf } from './groups.ts';
import type { Bridge, Puzzle } from './puzzle.ts';

/** Whether every clue is met, no bridges cross and two or more islands form one network. */
export function isSolved(graph: Graph, counts: Counts): boolean {
  return (
    graph.islandCount >= 2 &&
    graph.clues.every((clue, island) => clue === 0 || clue === bridgesAt(graph, counts, island)) &&
    graph.first.every((_, line) => counts[line] === 0 || blockerOf(graph, counts, line) === NONE) &&
    groupsOf(graph, counts).length === 1
  );
}

/** Whether these bridges, one entry a line with a count of 1 or 2, solve the puzzle. */
export function isSolution(puzzle: Puzzle, bridges: readonly Bridge[]): boolean {
  if (bridges.some(([, , , , count]) => count !== 1 && count !== 2)) return false;
  const graph = buildGraph(puzzle);
  const counts = countsOf(graph, bridges);
  return bridgesOf(graph, counts).length === bridges.length && isSolved(graph, counts);
}
