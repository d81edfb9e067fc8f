import { type Graph, otherEnd } from '../rules/graph.ts';
import type { Assignment } from './assignment.ts';

/**
 * Every bridge has two ends. So among islands that open lines join, the missing ends must add up to an even number,
 * and where those lines only ever join one side to another, both sides must miss as many. Clause learning takes
 * exponential time to find this out, and a mistyped clue nearly always breaks it.
 */
export function isBalanced(graph: Graph, assignment: Assignment): boolean {
  const sides = new Int8Array(graph.islandCount);
  for (let start = 0; start < graph.islandCount; start++) {
    if (sides[start] !== 0) continue;
    sides[start] = 1;
    const region = [start];
    let surplus = 0;
    let twoSided = true;
    let numbered = true;
    for (const island of region) {
      let missing = graph.clues[island];
      numbered &&= missing > 0;
      for (const line of graph.linesAt[island]) {
        missing -= assignment.min(line);
        if (assignment.min(line) === assignment.max(line)) continue;
        const next = otherEnd(graph, line, island);
        if (sides[next] === sides[island]) twoSided = false;
        if (sides[next] !== 0) continue;
        sides[next] = -sides[island];
        region.push(next);
      }
      surplus += missing * sides[island];
    }
    if (numbered && (twoSided ? surplus : surplus % 2) !== 0) return false;
  }
  return true;
}
