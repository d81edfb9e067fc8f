import { endsOf } from '../../rules/graph.ts';
import { type Bounds, ENTRY } from '../bounds.ts';
import { type Conflict, contradictionOf, failureAt, sealedGroupAt } from '../conflict.ts';
import type { Finding, Method, Narrowing } from '../method.ts';
import type { IslandEvidence } from '../step.ts';

/** Tries every way to finish one island, one move deep, and keeps the range of the ways that survive. */
export const islandAnalysis: Method = {
  places: (graph) => graph.islandCount,
  watch: (_, island, dependOn) => dependOn(island),
  scan: (bounds) => (island) => (bounds.isFinished(island) ? undefined : analyse(bounds, island)),
};

function analyse(bounds: Bounds, island: number): Finding | undefined {
  const { graph, min, max } = bounds;
  const lines = graph.linesAt[island].filter((line) => max[line] > 0);
  // Among the ways that survive: each line's fewest and most bridges.
  const fewest = [2, 2, 2, 2];
  const most = [0, 0, 0, 0];
  let ruledOut = 0;
  forEachWay(bounds, island, lines, (counts) => {
    // Most ways give no line a count that is not already known to survive, and need not be tried.
    if (counts.every((count, index) => count >= fewest[index] && count <= most[index])) return;
    if (tryWay(bounds, lines, counts)) return void ruledOut++;
    for (let index = 0; index < counts.length; index++) {
      fewest[index] = Math.min(fewest[index], counts[index]);
      most[index] = Math.max(most[index], counts[index]);
    }
  });
  if (ruledOut === 0 || fewest[0] > most[0]) return undefined;

  const narrowings = lines
    .map((line, index): Narrowing => [line, fewest[index], most[index]])
    .filter(([line, low, high]) => low > min[line] || high < max[line]);
  if (narrowings.length === 0) return undefined;
  const evidence = (): IslandEvidence => {
    const ways: IslandEvidence['ways'][number][] = [];
    forEachWay(bounds, island, lines, (counts) => {
      const conflict = tryWay(bounds, lines, counts);
      ways.push({ counts: [...counts], contradiction: conflict ? contradictionOf(graph, conflict) : null });
    });
    return { island: graph.puzzle.islands[island], lines: lines.map((line) => endsOf(graph, line)), ways };
  };
  return { narrowings, evidence };
}

/** Visits every combination of the lines' counts that adds up to the clue. */
function forEachWay(
  { graph, min, max, low }: Bounds,
  island: number,
  lines: readonly number[],
  visit: (counts: readonly number[]) => void,
): void {
  const clue = graph.clues[island];
  const counts = lines.map((line) => min[line]);
  let total = low[island];
  for (;;) {
    if (clue === 0 || total === clue) visit(counts);
    let digit = lines.length - 1;
    for (; digit >= 0 && counts[digit] === max[lines[digit]]; digit--) {
      total -= counts[digit] - min[lines[digit]];
      counts[digit] = min[lines[digit]];
    }
    if (digit < 0) return;
    counts[digit]++;
    total++;
  }
}

function tryWay(bounds: Bounds, lines: readonly number[], counts: readonly number[]): Conflict | undefined {
  const { graph, mark, trail } = bounds;
  lines.forEach((line, index) => {
    if (!bounds.isOpen(line)) return;
    bounds.narrow(line, counts[index], counts[index]);
    if (counts[index] === 0) return;
    for (const other of graph.crossings[line]) if (bounds.max[other] > 0) bounds.narrow(other, 0, 0);
  });
  let conflict: Conflict | undefined;
  for (let at = mark; at < bounds.mark; at += ENTRY) conflict ??= failureAt(bounds, trail[at]);
  for (let at = mark; at < bounds.mark; at += ENTRY) conflict ??= sealedGroupAt(bounds, trail[at]);
  bounds.undo(mark);
  return conflict;
}
