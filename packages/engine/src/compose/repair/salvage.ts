import { bridgesAt } from '../../rules/bridges.ts';
import type { Counts, Graph } from '../../rules/graph.ts';
import type { Island } from '../../rules/puzzle.ts';
import { type IslandChange, renumbering } from './edit.ts';
import type { RepairJob } from './job.ts';
import { movableWith } from './site.ts';
import { missedBy } from './suspects.ts';

/** The changes that make a network a solution. Two partners that are off alike take one change to their line. */
export function changesToFit(graph: Graph, network: Counts): IslandChange[] {
  const fitted = (island: number): Island => ({
    ...graph.puzzle.islands[island],
    clue: bridgesAt(graph, network, island),
  });
  const rise = (island: number): number => bridgesAt(graph, network, island) - graph.clues[island];
  const waiting = new Set(missedBy(graph, network));
  const changes: IslandChange[] = [];
  for (const island of waiting) {
    waiting.delete(island);
    const line = graph.linesAt[island].find((line) => {
      const [partner, before] = [graph.second[line], network[line] - rise(island)];
      return waiting.has(partner) && rise(partner) === rise(island) && before >= 0 && before <= 2;
    });
    if (line === undefined) changes.push(renumbering('clue', fitted(island)));
    else {
      waiting.delete(graph.second[line]);
      changes.push(renumbering('line', fitted(island), fitted(graph.second[line])));
    }
  }
  return changes;
}

/** The changes that remove these islands and their images. Undefined if one of them is locked. */
export function changesToRemove(
  { puzzle }: Graph,
  islands: readonly number[],
  job: RepairJob,
): IslandChange[] | undefined {
  const gone = new Set<Island>();
  const changes: IslandChange[] = [];
  for (const island of islands.map((index) => puzzle.islands[index])) {
    if (gone.has(island)) continue;
    const removed = movableWith(puzzle, island, job);
    if (!removed) return undefined;
    for (const image of removed) gone.add(image);
    changes.push({ kind: 'remove', removed, added: [], renumbered: [] });
  }
  return changes;
}
