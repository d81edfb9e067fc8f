import { buildGraph, type Graph, islandAt } from '../../rules/graph.ts';
import type { Task } from '../../rules/task.ts';
import { shuffledRange } from '../random.ts';
import { findingStranded } from '../stranded.ts';
import type { Attempt } from './attempt.ts';
import { applyChange } from './edit.ts';
import { Explorer } from './explorer.ts';
import type { Job } from './job.ts';
import { changesToFit, changesToRemove, findingNearMiss, missedBy } from './salvage.ts';
import { outwardFrom, suspectsOf, troubleIn } from './suspects.ts';

/** Shares of the work that is left: for one near miss, for repairs of one edit, and for more once there is a repair. */
const NEAR_MISS_SHARE = 0.15;
const ONE_EDIT_SHARE = 0.4;
const AFTER_SUCCESS_SHARE = 0.06;
/** Near misses to start from when no single edit gives a solution. */
const SALVAGES = 4;
/** Open lines that one edit closes, roughly. */
const STRIDE = 4;
/** Edits in a row that may bring nothing closer. */
const PATIENCE = 4;

/** Repairs of one edit if any is found, and otherwise of as few as a beam search needs. In no order. */
export function* searching(start: Attempt, job: Job): Task<Attempt[]> {
  const explorer = new Explorer(job);
  const suspects = start.solutions.length > 0 ? suspectsOf(start, job) : yield* findingCulprits(start.graph, job);
  yield* explorer.exploring(start, suspects, spending(ONE_EDIT_SHARE, explorer, job));
  if (explorer.closest.length + explorer.repairs.length === 0 && start.solutions.length === 0) {
    yield* salvaging(start, explorer, job);
  }

  let least = Infinity;
  for (let idle = 0; explorer.repairs.length === 0 && explorer.closest.length > 0 && idle < PATIENCE; idle++) {
    const beam = explorer.closest;
    if (beam[0].distance < least) [least, idle] = [beam[0].distance, 0];
    explorer.closest = [];
    // Enough must be left for all the edits still to come.
    const share = 1 / (3 + (3 * beam[0].open.length) / STRIDE) / beam.length;
    for (const attempt of beam) {
      if (explorer.repairs.length >= job.limit) break;
      yield* explorer.exploring(attempt, suspectsOf(attempt, job), spending(share, explorer, job));
    }
  }
  return explorer.repairs;
}

/** Says when a share of the purse is gone, or when there are repairs enough to choose from. */
function spending(share: number, { repairs }: Explorer, { purse, limit }: Job): () => boolean {
  const floor = purse.left * (1 - share);
  const contented = purse.left * (1 - AFTER_SUCCESS_SHARE);
  return () =>
    purse.left <= Math.max(0, floor) || repairs.length >= 3 * limit || (repairs.length > 0 && purse.left <= contented);
}

/** Every island of a puzzle without a solution, the likeliest causes first. */
function* findingCulprits(graph: Graph, job: Job): Task<number[]> {
  const trouble = troubleIn(graph, job);
  const network = yield* findingNearMiss(
    graph,
    outwardFrom(graph, trouble),
    job,
    job.purse.left * (1 - NEAR_MISS_SHARE),
  );
  if (network) return outwardFrom(graph, [...trouble, ...missedBy(graph, network)]);
  const stranded = yield* findingStranded(graph.puzzle, job.random);
  return outwardFrom(graph, [...stranded.map((island) => islandAt(graph.puzzle, island)), ...trouble]);
}

/** For a puzzle with several mistakes: removes the islands that cannot be joined, and fits the clues to near misses. */
function* salvaging(start: Attempt, explorer: Explorer, job: Job): Task<void> {
  const stranded = yield* findingStranded(start.graph.puzzle, job.random);
  const removals = changesToRemove(start.graph, stranded, job);
  if (!removals || stranded.length > start.graph.islandCount / 2) return;
  const graph = buildGraph(removals.reduce(applyChange, start.graph.puzzle));
  let suspects = outwardFrom(graph, troubleIn(graph, job));
  for (let round = 0; round < SALVAGES; round++) {
    const network = yield* findingNearMiss(graph, suspects, job, job.purse.left * (1 - NEAR_MISS_SHARE));
    if (!network) return;
    yield* explorer.trying(start, [...removals, ...changesToFit(graph, network)]);
    const missed = missedBy(graph, network);
    suspects = outwardFrom(
      graph,
      shuffledRange(missed.length, job.random)
        .map((at) => missed[at])
        .slice(1),
    );
  }
}
