import { endsOf } from '../../rules/graph.ts';
import { type Bounds, ENTRY } from '../bounds.ts';
import { type Clash, contradictionOf, failureAt, sealAt } from '../clash.ts';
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
  const ways = waysToFinish(bounds, island, lines).map((counts) => ({ counts, clash: tryWay(bounds, lines, counts) }));
  const surviving = ways.filter(({ clash }) => !clash);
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
      ways: ways.map(({ counts, clash }) => ({ counts, contradiction: clash ? contradictionOf(graph, clash) : null })),
    }),
  };
}

/** Runs through the lines' counts like an odometer, keeping the readings that meet the clue. */
function waysToFinish({ graph, min, max, low }: Bounds, island: number, lines: readonly number[]): number[][] {
  const clue = graph.clues[island];
  const ways: number[][] = [];
  const counts = lines.map((line) => min[line]);
  let total = low[island];
  for (;;) {
    if (clue === 0 || total === clue) ways.push(counts.slice());
    let wheel = lines.length - 1;
    for (; wheel >= 0 && counts[wheel] === max[lines[wheel]]; wheel--) {
      total -= counts[wheel] - min[lines[wheel]];
      counts[wheel] = min[lines[wheel]];
    }
    if (wheel < 0) return ways;
    counts[wheel]++;
    total++;
  }
}

function tryWay(bounds: Bounds, lines: readonly number[], counts: readonly number[]): Clash | undefined {
  const { graph, mark, trail } = bounds;
  lines.forEach((line, index) => {
    if (!bounds.isOpen(line)) return;
    bounds.narrow(line, counts[index], counts[index]);
    if (counts[index] === 0) return;
    for (const other of graph.crossings[line]) if (bounds.max[other] > 0) bounds.narrow(other, 0, 0);
  });
  let clash: Clash | undefined;
  for (let at = mark; at < bounds.mark; at += ENTRY) clash ??= failureAt(bounds, trail[at]);
  for (let at = mark; at < bounds.mark; at += ENTRY) clash ??= sealAt(bounds, trail[at]);
  bounds.undo(mark);
  return clash;
}
