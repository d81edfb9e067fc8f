import { type Graph, otherEnd } from '../../rules/graph.ts';

/** Up to `most` islands, by the number of lines between each and the nearest of these. Those out of reach come last. */
export function outwardFrom(graph: Graph, starts: readonly number[], most = graph.islandCount): number[] {
  const reached = new Set(starts);
  for (const island of reached) {
    if (reached.size >= most) break;
    for (const line of graph.linesAt[island]) reached.add(otherEnd(graph, line, island));
  }
  for (let island = 0; island < graph.islandCount && reached.size < most; island++) reached.add(island);
  return [...reached].slice(0, most);
}
