import { type Counts, type Graph, otherEnd } from './graph.ts';

/** The sets of islands that bridges join, ordered by their first island. */
export function groupsOf(graph: Graph, counts: Counts): number[][] {
  const seen = new Array<boolean>(graph.islandCount).fill(false);
  const groups: number[][] = [];
  for (let start = 0; start < graph.islandCount; start++) {
    if (seen[start]) continue;
    seen[start] = true;
    const group = [start];
    for (const island of group) {
      for (const line of graph.linesAt[island]) {
        const next = otherEnd(graph, line, island);
        if (counts[line] === 0 || seen[next]) continue;
        seen[next] = true;
        group.push(next);
      }
    }
    groups.push(group);
  }
  return groups;
}
