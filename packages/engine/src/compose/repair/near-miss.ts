import type { Counts, Graph } from '../../rules/graph.ts';
import type { Task } from '../../rules/task.ts';
import { sketching } from '../sketch.ts';
import { type RepairJob, listingSolutions } from './job.ts';
import { outwardFrom } from './suspects.ts';

/** Islands whose clues are rubbed out together to see if the mistake is among them. */
const PATCH = 32;
/** The most of the work that is left to spend on finding a patch, and on putting clues back. */
const SHARE = 0.1;

/** Islands whose clues are rubbed out, and a network that meets all the others. */
interface Erasure {
  readonly erased: readonly number[];
  readonly network: Counts;
}

/**
 * A network that meets the locked clues and as many others as it can, or undefined if there is none. Clues are rubbed
 * out until there is a solution, and put back in ever shorter runs while one remains, the first of `suspects` last.
 */
export function* findingNearMiss(graph: Graph, suspects: readonly number[], job: RepairJob): Task<Counts | undefined> {
  let erasure =
    (yield* findingPatch(graph, suspects, job)) ??
    (yield* erasing(graph, suspects, job, yield* sketching(graph, job.random)));
  if (!erasure) return undefined;
  const floor = job.budget.left * (1 - SHARE);
  for (let run = erasure.erased.length; run > 1;) {
    run = Math.ceil(run / 2);
    for (let to = erasure.erased.length; to > 0 && job.budget.left > floor; to -= run) {
      const rest: number[] = [...erasure.erased.slice(0, Math.max(0, to - run)), ...erasure.erased.slice(to)];
      erasure = (yield* erasing(graph, rest, job, erasure.network)) ?? erasure;
    }
  }
  return erasure.network;
}

/** Tries overlapping patches, round each suspect in turn that is not in the middle of an earlier one. */
function* findingPatch(graph: Graph, suspects: readonly number[], job: RepairJob): Task<Erasure | undefined> {
  const floor = job.budget.left * (1 - SHARE);
  const covered = new Set<number>();
  for (const centre of suspects) {
    if (graph.islandCount <= PATCH || job.budget.left <= floor) break;
    if (covered.has(centre)) continue;
    const patch = outwardFrom(graph, [centre], PATCH);
    const erasure = yield* erasing(graph, patch, job);
    if (erasure) return erasure;
    for (const island of patch.slice(0, PATCH / 3)) covered.add(island);
  }
  return undefined;
}

function* erasing(graph: Graph, islands: readonly number[], job: RepairJob, near?: Counts): Task<Erasure | undefined> {
  const erased = islands.filter((island) => graph.clues[island] > 0 && !job.isLocked(graph.puzzle.islands[island]));
  const clues = [...graph.clues];
  for (const island of erased) clues[island] = 0;
  const [network] = (yield* listingSolutions({ ...graph, clues }, 1, job.budget, { near })).found;
  return network && { erased, network };
}
