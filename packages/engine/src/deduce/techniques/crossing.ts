import { blockerOf } from '../../rules/bridges.ts';
import { endsOf, NONE } from '../../rules/graph.ts';
import type { Bounds } from '../bounds.ts';
import type { Finding, Method } from '../method.ts';

/** A line that crosses a certain bridge stays empty. */
export const crossing: Method = {
  places: (graph) => graph.lineCount,
  watch(graph, line, dependOn) {
    for (const other of graph.crossings[line]) dependOn(graph.first[other]);
  },
  scan: (bounds) => (line) => {
    const blocker = bounds.max[line] > 0 ? blockerOf(bounds.graph, bounds.min, line) : NONE;
    return blocker === NONE ? undefined : blockLine(bounds, line, blocker);
  },
};

export function blockLine({ graph, min }: Bounds, line: number, blocker: number): Finding {
  return { narrowings: [[line, min[line], 0]], evidence: () => ({ blocker: endsOf(graph, blocker) }) };
}
