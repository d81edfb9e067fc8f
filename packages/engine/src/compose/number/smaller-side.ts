import { type Counts, type Graph, otherEnd } from '../../rules/graph.ts';

/**
 * If bridges no longer join the two ends of a line, the islands on the side that has fewer. It walks from both ends
 * in step, so the work depends on the size of that side, or of the way round, and not on the size of the board.
 */
export function smallerSide(graph: Graph, counts: Counts, line: number): Set<number> | undefined {
  const sides = [new Set([graph.first[line]]), new Set([graph.second[line]])];
  const queues = sides.map((side) => side.values());
  for (let turn = 0; ; turn = 1 - turn) {
    const { done, value: island } = queues[turn].next();
    if (done) return sides[turn];
    for (const next of graph.linesAt[island]) {
      if (counts[next] === 0) continue;
      const partner = otherEnd(graph, next, island);
      if (sides[1 - turn].has(partner)) return undefined;
      sides[turn].add(partner);
    }
  }
}
