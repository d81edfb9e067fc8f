import { endsOf } from '../../rules/graph.ts';
import { type Bounds, ENTRY } from '../bounds.ts';
import { type Conflict, contradictionOf, failureAt, sealedGroupAt } from '../conflict.ts';
import type { Finding, Method, Narrowing } from '../method.ts';

/** Tries every way to finish one island, one move deep, and keeps the range of the ways that survive. */
export const islandAnalysis: Method = {
  places: (graph) => graph.islandCount,
  watch: (_, island, dependOn) => dependOn(island),
  scan: (bounds) => (island) => (bounds.isFinished(island) ? undefined : analyse(bounds, island)),
};

function analyse(bounds: Bounds, island: number): Finding | undefined {
  const { graph } = bounds;
  const lines = graph.linesAt[island].filter((line) => bounds.max[line] > 0);
  const ways = waysToFinish(bounds, island, lines).map((counts) => ({
    counts,
    conflict: tryWay(bounds, lines, counts),
  }));
  const surviving = ways.filter(({ conflict }) => !conflict);
  if (surviving.length === ways.length || surviving.length === 0) return undefined;

  const narrowings = lines
    .map((line, index): Narrowing => {
      const counts = surviving.map((way) => way.counts[index]);
      return [line, Math.min(...counts), Math.max(...counts)];
    })
    .filter(([line, min, max]) => min > bounds.min[line] || max < bounds.max[line]);
  if (narrowings.length === 0) return undefined;
  return {
    narrowings,
    evidence: () => ({
      island: graph.puzzle.islands[island],
      lines: lines.map((line) => endsOf(graph, line)),
      ways: ways.map(({ counts, conflict }) => ({
        counts,
        contradiction: conflict ? contradictionOf(graph, conflict) : null,
      })),
    }),
  };
}

/** Lists every combination of the lines' counts that adds up to the clue. */
function waysToFinish({ graph, min, max, low }: Bounds, island: number, lines: readonly number[]): number[][] {
  const clue = graph.clues[island];
  const ways: number[][] = [];
  const counts = lines.map((line) => min[line]);
  let total = low[island];
  for (;;) {
    if (clue === 0 || total === clue) ways.push(counts.slice());
    let digit = lines.length - 1;
    for (; digit >= 0 && counts[digit] === max[lines[digit]]; digit--) {
      total -= counts[digit] - min[lines[digit]];
      counts[digit] = min[lines[digit]];
    }
    if (digit < 0) return ways;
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
