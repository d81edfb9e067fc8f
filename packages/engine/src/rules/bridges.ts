import { filled } from './filled.ts';
import { type Counts, findLine, type Graph, NONE } from './graph.ts';
import type { Bridge } from './puzzle.ts';

/** The lines that carry a bridge. */
export function bridgesOf(graph: Graph, counts: Counts): Bridge[] {
  const { islands } = graph.puzzle;
  const bridges: Bridge[] = [];
  for (let line = 0; line < graph.lineCount; line++) {
    if (counts[line] === 0) continue;
    const a = islands[graph.first[line]];
    const b = islands[graph.second[line]];
    bridges.push([a.row, a.col, b.row, b.col, counts[line]]);
  }
  return bridges;
}

/** The count of every line. Bridges that lie on no line are left out. */
export function countsOf(graph: Graph, bridges: readonly Bridge[]): number[] {
  const counts = filled(graph.lineCount, 0);
  for (const bridge of bridges) {
    const line = findLine(graph, bridge);
    if (line !== NONE) counts[line] = bridge[4];
  }
  return counts;
}

/** How many bridges end at an island. */
export function bridgesAt(graph: Graph, counts: Counts, island: number): number {
  let total = 0;
  for (const line of graph.linesAt[island]) total += counts[line];
  return total;
}

/** A line with a bridge that crosses this one, or NONE. */
export function blockerOf(graph: Graph, counts: Counts, line: number): number {
  const others = graph.crossings[line];
  for (let i = 0; i < others.length; i++) if (counts[others[i]] > 0) return others[i];
  return NONE;
}
