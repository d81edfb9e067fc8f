import { bridgesAt } from '../../rules/bridges.ts';
import type { Counts, Graph } from '../../rules/graph.ts';
import type { Island } from '../../rules/puzzle.ts';
import type { Task } from '../../rules/task.ts';
import { orbitOf } from '../../rules/transform.ts';
import { type Change, onCell, renumbering } from './edit.ts';
import { type Job, listingSolutions } from './job.ts';

/**
 * A network that meets the locked clues and as many others as it can: all are rubbed out, and put back in ever shorter
 * runs for as long as there is a solution. The first of `suspects` go back last. Undefined if there is no network.
 */
export function* findingNearMiss(
  graph: Graph,
  suspects: readonly number[],
  job: Job,
  floor: number,
): Task<Counts | undefined> {
  function* networkWithout(erased: readonly number[]): Task<Counts | undefined> {
    const clues = [...graph.clues];
    for (const island of erased) clues[island] = 0;
    return (yield* listingSolutions({ ...graph, clues }, 1, job.purse)).found[0];
  }
  let erased = suspects.filter((island) => graph.clues[island] > 0 && !job.isLocked(graph.puzzle.islands[island]));
  let network = yield* networkWithout(erased);
  for (let run = erased.length; network && run > 1;) {
    run = Math.ceil(run / 2);
    for (let to = erased.length; to > 0 && job.purse.left > floor; to -= run) {
      const rest = [...erased.slice(0, Math.max(0, to - run)), ...erased.slice(to)];
      const closer: Counts | undefined = yield* networkWithout(rest);
      if (closer) [erased, network] = [rest, closer];
    }
  }
  return network;
}

/** The islands whose clues a network does not meet. */
export function missedBy(graph: Graph, network: Counts): number[] {
  return graph.clues.flatMap((clue, island) =>
    clue > 0 && clue !== bridgesAt(graph, network, island) ? [island] : [],
  );
}

/** The changes that make a network a solution. Two partners that are off alike take one change to their line. */
export function changesToFit(graph: Graph, network: Counts): Change[] {
  const fitted = (island: number): Island => ({
    ...graph.puzzle.islands[island],
    clue: bridgesAt(graph, network, island),
  });
  const rise = (island: number): number => bridgesAt(graph, network, island) - graph.clues[island];
  const waiting = new Set(missedBy(graph, network));
  const changes: Change[] = [];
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
export function changesToRemove({ puzzle }: Graph, islands: readonly Island[], job: Job): Change[] | undefined {
  const gone = new Set<Island>();
  const changes: Change[] = [];
  for (const island of islands) {
    if (gone.has(island)) continue;
    const removed = orbitOf(puzzle, island, job.symmetry).flatMap((image) => onCell(puzzle, image) ?? []);
    if (removed.some(job.isLocked)) return undefined;
    for (const image of removed) gone.add(image);
    changes.push({ kind: 'remove', removed, added: [], renumbered: [] });
  }
  return changes;
}
