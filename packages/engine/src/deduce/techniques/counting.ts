import type { Bounds } from '../bounds.ts';
import type { Finding, Method } from '../method.ts';
import type { CountingEvidence } from '../step.ts';

/** A line carries what an island's other lines cannot bring, and no more than they leave. */
export const counting: Method = {
  places: (graph) => graph.islandCount,
  watch: (_, island, dependOn) => dependOn(island),
  scan: (bounds) => (island) => {
    for (const line of bounds.graph.linesAt[island]) {
      const finding = countLine(bounds, island, line);
      if (finding) return finding;
    }
    return undefined;
  },
};

export function countLine(bounds: Bounds, island: number, line: number): Finding | undefined {
  const { graph } = bounds;
  const clue = graph.clues[island];
  const othersMin = bounds.low[island] - bounds.min[line];
  const othersMax = bounds.high[island] - bounds.max[line];
  const min = Math.max(bounds.min[line], clue - othersMax);
  const max = Math.min(bounds.max[line], clue - othersMin);
  const raised = min > bounds.min[line];
  if (clue === 0 || (!raised && max === bounds.max[line])) return undefined;

  const kind = (): CountingEvidence['kind'] => {
    if (!raised) return bounds.isFinished(island) ? 'finished' : 'cap';
    if (othersMax === 0) return 'only-partner';
    return graph.linesAt[island].every((each) => bounds.max[each] !== 1) && bounds.high[island] === clue
      ? 'all-doubles'
      : 'floor';
  };
  return {
    narrowings: [[line, min, max]],
    evidence: () => ({ kind: kind(), island: graph.puzzle.islands[island], othersMin, othersMax }),
  };
}
