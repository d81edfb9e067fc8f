import { bridgesAt } from '../../rules/bridges.ts';
import { buildGraph, type Counts, type Graph, islandAt, otherEnd } from '../../rules/graph.ts';
import type { Island } from '../../rules/puzzle.ts';
import type { Task } from '../../rules/task.ts';
import { applyChange, type IslandChange } from './edit.ts';
import { type RepairJob, listingSolutions } from './job.ts';
import type { Site } from './site.ts';

/** Networks looked at for one site, and how many of the changes that they give are put forward. */
const NETWORKS = 24;
const CHANGES = 3;

/** An island whose lines a site changes, so that its clue may follow. */
interface Neighbour {
  /** Its index after the change. */
  readonly island: number;
  /** Its lines that lead somewhere new. */
  readonly gained: number[];
  /** How many lines it had that are gone. */
  readonly lost: number;
}

/**
 * Changes that add, remove or move islands at a site and leave a solution, the smallest first. The clues round the
 * site are rubbed out, and each network that the solver then finds says what they could be.
 */
export function* reshaping(before: Graph, { removed, added }: Site, job: RepairJob): Task<IslandChange[]> {
  const kind = removed.length === 0 ? 'add' : added.length === 0 ? 'remove' : 'move';
  const blanks = added.map(({ row, col }) => ({ row, col, clue: null }));
  const blank: IslandChange = { kind, removed, added: blanks, renumbered: [] };
  const after = buildGraph(applyChange(before.puzzle, blank));
  job.budget.left -= after.lineCount;
  const arrivals = added.map((cell) => islandAt(after.puzzle, cell));
  const neighbours = neighboursOf(before, after, blank).filter(({ island }) => {
    return after.clues[island] > 0 && !job.isLocked(after.puzzle.islands[island]);
  });

  const changeFor = (counts: Counts): IslandChange | undefined => {
    const rise = ({ island }: Neighbour): number => bridgesAt(after, counts, island) - after.clues[island];
    const follows = (neighbour: Neighbour): boolean =>
      rise(neighbour) >= -2 * neighbour.lost &&
      rise(neighbour) <= neighbour.gained.reduce((sum, line) => sum + counts[line], 0);
    if (!neighbours.every(follows)) return undefined;
    const numbered = (island: number): Island => ({
      ...after.puzzle.islands[island],
      clue: bridgesAt(after, counts, island),
    });
    const renumbered = neighbours.filter((neighbour) => rise(neighbour) !== 0).map(({ island }) => numbered(island));
    return { kind, removed, added: arrivals.map(numbered), renumbered };
  };

  const clues = [...after.clues];
  for (const { island } of neighbours) clues[island] = 0;
  const loose = yield* listingSolutions({ ...after, clues }, NETWORKS, job.budget);
  // Among many networks, those that change no other clue could be missed.
  const strict = loose.found.length < NETWORKS ? [] : (yield* listingSolutions(after, 2, job.budget)).found;
  const changes = [...strict, ...loose.found].flatMap((counts) => changeFor(counts) ?? []);
  return leastAmbiguous(changes).slice(0, CHANGES);
}

function neighboursOf(before: Graph, after: Graph, { removed, added }: IslandChange): Neighbour[] {
  const partnersOf = (graph: Graph, island: number): Island[] =>
    graph.linesAt[island].map((line) => graph.puzzle.islands[otherEnd(graph, line, island)]);
  const partners = new Set([
    ...removed.flatMap((island) => partnersOf(before, islandAt(before.puzzle, island))),
    ...added.flatMap((island) => partnersOf(after, islandAt(after.puzzle, island))),
  ]);
  const staying = [...partners].filter((partner) => !removed.includes(partner) && !added.includes(partner));
  const neighbours = staying.map((partner) => {
    const [old, island] = [islandAt(before.puzzle, partner), islandAt(after.puzzle, partner)];
    const [oldPartners, newPartners] = [partnersOf(before, old), partnersOf(after, island)];
    return {
      island,
      gained: after.linesAt[island].filter((_, index) => !oldPartners.includes(newPartners[index])),
      lost: oldPartners.filter((other) => !newPartners.includes(other)).length,
    };
  });
  return neighbours.sort((a, b) => a.island - b.island);
}

/** Each change once. One that came from two networks cannot be unique, so it goes last. */
function leastAmbiguous(changes: readonly IslandChange[]): IslandChange[] {
  const tally = new Map<string, { change: IslandChange; networks: number }>();
  for (const change of changes) {
    const key = JSON.stringify([change.added, change.renumbered]);
    tally.set(key, { change, networks: (tally.get(key)?.networks ?? 0) + 1 });
  }
  return [...tally.values()]
    .sort((a, b) => a.change.renumbered.length - b.change.renumbered.length + 2 * (a.networks - b.networks))
    .map(({ change }) => change);
}
