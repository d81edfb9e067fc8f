import { filled } from '../../rules/filled.ts';
import { Partition } from '../../rules/partition.ts';
import type { Bounds } from '../bounds.ts';
import { islandsOf } from '../conflict.ts';
import type { Finding, Method } from '../method.ts';
import type { ConnectivityEvidence } from '../step.ts';

/** A line may not be filled if that seals a group, and must be used if it is a group's only way out. */
export const connectivity: Method = {
  places: (graph) => graph.lineCount,
  scan(bounds) {
    const isOnlyExit = findOnlyExits(bounds);
    return (line) => (bounds.isOpen(line) ? (avoidSeal(bounds, line) ?? isOnlyExit(line)) : undefined);
  },
};

function avoidSeal(bounds: Bounds, line: number): Finding | undefined {
  const { graph, mark } = bounds;
  const min = bounds.min[line];
  const max = bounds.max[line];
  // Few lines would finish both of their ends, and this is far cheaper to see than by filling the line.
  if (lacks(bounds, graph.first[line]) > max - min || lacks(bounds, graph.second[line]) > max - min) return undefined;
  bounds.narrow(line, max, max);
  const group = bounds.isFinished(graph.second[line]) ? bounds.sealedGroup(graph.first[line]) : undefined;
  bounds.undo(mark);
  return (
    group && { narrowings: [[line, min, max - 1]], evidence: () => ({ kind: 'seal', group: islandsOf(graph, group) }) }
  );
}

function lacks({ graph, low }: Bounds, island: number): number {
  return graph.clues[island] - low[island];
}

/** Counts each group's ways out once. An only exit stays one as the bounds narrow, so the counts serve a whole scan. */
function findOnlyExits({ graph, min, max }: Bounds): (line: number) => Finding | undefined {
  const { first, second, lineCount } = graph;
  const groups = new Partition().reset(graph.islandCount);
  for (let line = 0; line < lineCount; line++) if (min[line] > 0) groups.merge(first[line], second[line]);
  const exits = filled(graph.islandCount, 0);
  for (let line = 0; line < lineCount; line++) {
    if (min[line] > 0 || max[line] === 0) continue;
    const a = groups.leaderOf(first[line]);
    const b = groups.leaderOf(second[line]);
    if (a === b) continue;
    exits[a]++;
    exits[b]++;
  }

  return (line) => {
    if (min[line] > 0) return undefined;
    const a = groups.leaderOf(first[line]);
    const b = groups.leaderOf(second[line]);
    if (a === b || (exits[a] !== 1 && exits[b] !== 1)) return undefined;
    const evidence = (): ConnectivityEvidence => {
      const [smaller] = [a, b]
        .filter((leader) => exits[leader] === 1)
        .map((leader) => graph.puzzle.islands.filter((_, island) => groups.leaderOf(island) === leader))
        .sort((one, other) => one.length - other.length);
      return { kind: 'exit', group: smaller };
    };
    return { narrowings: [[line, 1, max[line]]], evidence };
  };
}
