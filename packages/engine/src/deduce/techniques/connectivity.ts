import { filled } from '../../rules/filled.ts';
import { Partition } from '../../rules/partition.ts';
import type { Bounds } from '../bounds.ts';
import { islandsOf } from '../conflict.ts';
import type { Finding, Method } from '../method.ts';
import type { ConnectivityEvidence } from '../step.ts';

/**
 * The groups that the bridges make at the start of a scan. An only exit stays one as the bounds narrow. A seal that
 * becomes possible during the scan may be left for the next.
 */
interface Groups {
  /** By island: the one that stands for its group. */
  readonly leaders: readonly number[];
  /** By leader: how many lines could still lead out of the group, and how many bridge ends its clues still lack. */
  readonly exits: readonly number[];
  readonly lacking: readonly number[];
}

/** A line may not be filled if that seals a group, and must be used if it is a group's only way out. */
export const connectivity: Method = {
  places: (graph) => graph.lineCount,
  scan(bounds) {
    const groups = surveyGroups(bounds);
    const { leaders, exits, lacking } = groups;
    const { graph, min, max } = bounds;
    return (line) => {
      const room = max[line] - min[line];
      if (room === 0) return undefined;
      const a = leaders[graph.first[line]];
      const b = leaders[graph.second[line]];
      // Few lines could give their groups all that they lack, and this is far cheaper to see than by filling the line.
      const couldSeal = lacking[a] + (a === b ? 0 : lacking[b]) <= 2 * room && bounds.solution?.[line] !== max[line];
      const isOnlyExit = min[line] === 0 && a !== b && (exits[a] === 1 || exits[b] === 1);
      return (
        (couldSeal ? avoidSeal(bounds, line) : undefined) ?? (isOnlyExit ? useExit(bounds, line, groups) : undefined)
      );
    };
  },
};

const partition = new Partition();

function surveyGroups({ graph, min, max, low }: Bounds): Groups {
  const { first, second, clues, islandCount, lineCount } = graph;
  partition.reset(islandCount);
  for (let line = 0; line < lineCount; line++) if (min[line] > 0) partition.merge(first[line], second[line]);
  const leaders = filled(islandCount, 0);
  const exits = filled(islandCount, 0);
  const lacking = filled(islandCount, 0);
  for (let island = 0; island < islandCount; island++) {
    leaders[island] = partition.leaderOf(island);
    if (clues[island] > 0) lacking[leaders[island]] += clues[island] - low[island];
  }
  for (let line = 0; line < lineCount; line++) {
    const a = leaders[first[line]];
    const b = leaders[second[line]];
    if (a === b || max[line] === 0) continue;
    exits[a]++;
    exits[b]++;
  }
  return { leaders, exits, lacking };
}

function avoidSeal(bounds: Bounds, line: number): Finding | undefined {
  const { graph, mark } = bounds;
  const min = bounds.min[line];
  const max = bounds.max[line];
  bounds.narrow(line, max, max);
  const group = bounds.isFinished(graph.second[line]) ? bounds.sealedGroup(graph.first[line]) : undefined;
  bounds.undo(mark);
  return (
    group && { narrowings: [[line, min, max - 1]], evidence: () => ({ kind: 'seal', group: islandsOf(graph, group) }) }
  );
}

function useExit({ graph, max }: Bounds, line: number, { leaders, exits }: Groups): Finding {
  const evidence = (): ConnectivityEvidence => {
    const [smaller] = [leaders[graph.first[line]], leaders[graph.second[line]]]
      .filter((leader) => exits[leader] === 1)
      .map((leader) => graph.puzzle.islands.filter((_, island) => leaders[island] === leader))
      .sort((one, other) => one.length - other.length);
    return { kind: 'exit', group: smaller };
  };
  return { narrowings: [[line, 1, max[line]]], evidence };
}
