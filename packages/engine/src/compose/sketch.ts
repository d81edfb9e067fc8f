import { blockerOf } from '../rules/bridges.ts';
import { type Graph, NONE } from '../rules/graph.ts';
import { groupsOf } from '../rules/groups.ts';
import { Partition } from '../rules/partition.ts';
import type { Task } from '../rules/task.ts';
import { type Random, shuffledRange } from './random.ts';

/** Give up after this many rounds per island without improvement, or sooner if they have visited IDLE_LINES lines. */
const PATIENCE = 2;
const IDLE_LINES = 1_000_000;
/** In each round, one cut-off group in this many gets a bridge forced through what blocks it. */
const SPARSENESS = 8;
/** The percentage of bridges that are double, and of the lines left free by a spanning tree that close a loop. */
const DOUBLES = 30;
const LOOPS = 30;

/**
 * Random bridges that do not cross and join as many islands as it can, whatever their clues. Where clues are few the
 * exact solver is slow to join a large board by itself. Unlike `Network.plant`, it pauses and keeps at a crowded
 * layout, since it cannot ask for another.
 */
export function* sketching(graph: Graph, random: Random): Task<number[]> {
  const { first, second, crossings } = graph;
  const rank = crossings.map((others) => others.length + random(3));
  const order = shuffledRange(graph.lineCount, random).sort((a, b) => rank[a] - rank[b]);
  let counts = first.map(() => 0);
  const partition = new Partition();
  const isFree = (line: number): boolean => blockerOf(graph, counts, line) === NONE;
  const parts = (line: number): boolean => partition.areApart(first[line], second[line]);
  const lay = (line: number): void => {
    counts[line] = random(100) < DOUBLES ? 2 : 1;
    partition.merge(first[line], second[line]);
  };

  const patience = Math.min(PATIENCE * graph.islandCount, IDLE_LINES / graph.lineCount);
  let best = counts;
  for (let idle = 0, fewest = Infinity; idle < patience; idle++) {
    yield;
    partition.reset(graph.islandCount);
    for (const line of order) if (counts[line] > 0) partition.merge(first[line], second[line]);
    for (const line of order) if (parts(line) && isFree(line)) lay(line);
    if (partition.groups < fewest) [fewest, idle] = [partition.groups, 0];
    if (partition.groups === fewest) best = counts;
    const blocked = order.filter(parts);
    if (blocked.length === 0) break;
    // Force bridges out of some cut-off groups. The next round reconnects what that breaks.
    const isWorse = partition.groups > fewest;
    counts = [...best];
    for (let done = 0; !isWorse && done < fewest / SPARSENESS; done++) {
      const line = blocked[random(blocked.length)];
      for (const other of crossings[line]) counts[other] = 0;
      lay(line);
    }
  }
  counts = best;
  for (const line of order) if (counts[line] === 0 && random(100) < LOOPS && isFree(line)) lay(line);
  return counts;
}

/** The islands that a sketch leaves outside its largest group. */
export function* findingStranded(graph: Graph, random: Random): Task<number[]> {
  const groups = groupsOf(graph, yield* sketching(graph, random));
  return groups
    .sort((a, b) => b.length - a.length)
    .slice(1)
    .flat();
}
