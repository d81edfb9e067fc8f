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
    const isSettled = assignment.missing[start] === 0 && assignment.spare[start] === 0;
    if (sides[start] !== 0 || isSettled) continue;
    sides[start] = 1;
    const region = [start];
    let surplus = 0;
    let twoSided = true;
    let numbered = true;
    for (let at = 0; at < region.length; at++) {
      const island = region[at];
      const lines = graph.linesAt[island];
      numbered &&= graph.clues[island] > 0;
      for (let i = 0; i < lines.length; i++) {
        const line = lines[i];
        if (assignment.min(line) === assignment.max(line)) continue;
        const next = otherEnd(graph, line, island);
        if (sides[next] === sides[island]) twoSided = false;
        if (sides[next] !== 0) continue;
        sides[next] = -sides[island];
        region.push(next);
      }
      surplus += assignment.missing[island] * sides[island];
    }
    if (numbered && (twoSided ? surplus : surplus % 2) !== 0) return false;
  }
  return true;
}
