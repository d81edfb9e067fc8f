import { buildGraph, type Graph } from '../../rules/graph.ts';
import type { Task } from '../../rules/task.ts';
import { shuffledRange } from '../random.ts';
import { findingStranded } from '../sketch.ts';
import type { Attempt } from './attempt.ts';
import { applyChange } from './edit.ts';
import { Explorer } from './explorer.ts';
import type { Job } from './job.ts';
import { findingNearMiss, missedBy } from './near-miss.ts';
import { outwardFrom } from './outward.ts';
import { changesToFit, changesToRemove } from './salvage.ts';
import { suspectsOf, troubleIn } from './suspects.ts';

/** Shares of the work that is left: for repairs of one edit, and for those when they are unlikely or already in hand. */
const ONE_EDIT_SHARE = 0.5;
const GLANCE_SHARE = 0.06;
/** Near misses to start from when no single edit gives a solution. */
const SALVAGES = 4;
/** With more open lines than this, one edit is unlikely to be enough. */
const FAR = 80;
/** Changes that each attempt in the beam should get to try. If the work does not stretch to that, the beam narrows. */
const TRIALS = 100;
/** Edits in a row that may bring nothing closer. */
const PATIENCE = 5;

/** Repairs of one edit if any is found, and otherwise of as few as a beam search needs. In no order. */
export function* searching(start: Attempt, job: Job): Task<Attempt[]> {
  const explorer = new Explorer(job);
  const isSolvable = start.solutions.length > 0;
  const suspects = isSolvable ? suspectsOf(start, job) : yield* findingCulprits(start.graph, job);
  const share = start.open.length > FAR ? GLANCE_SHARE : ONE_EDIT_SHARE;
  yield* explorer.exploring(start, suspects, spending(share, explorer, job));
  if (explorer.repairs.length === 0 && !isSolvable) yield* salvaging(start, explorer, job);

  let least = Infinity;
  for (let idle = 0; explorer.repairs.length === 0 && explorer.closest.length > 0 && idle < PATIENCE; idle++) {
    if (job.purse.left <= 0) break;
    const [leader] = explorer.closest;
    if (leader.distance < least) [least, idle] = [leader.distance, 0];
    // Enough must be left for all the edits still to come.
    const share = (1 + idle) / (4 + Math.min(leader.open.length, FAR) / 2);
    const beam = explorer.closest.slice(0, Math.ceil((share * job.purse.left) / (TRIALS * leader.graph.lineCount)));
    // A wide beam may step back to get on. A narrow one would only lose its way.
    explorer.closest = beam.length === 1 ? beam : [];
    for (const attempt of beam) {
      if (explorer.repairs.length >= job.limit) break;
      yield* explorer.exploring(attempt, suspectsOf(attempt, job), spending(share / beam.length, explorer, job));
    }
  }
  return explorer.repairs;
}

/** Says when a share of the purse is gone, or when there are repairs enough to choose from. */
function spending(share: number, { repairs }: Explorer, { purse, limit }: Job): () => boolean {
  const floor = Math.max(0, purse.left * (1 - share));
  const contented = purse.left * (1 - GLANCE_SHARE);
  return () => purse.left <= floor || repairs.length >= 3 * limit || (repairs.length > 0 && purse.left <= contented);
}

/** Every island of a puzzle without a solution, the likeliest causes first. */
function* findingCulprits(graph: Graph, job: Job): Task<number[]> {
  const trouble = troubleIn(graph, job);
  const network = yield* findingNearMiss(graph, outwardFrom(graph, trouble), job);
  const culprits = network ? missedBy(graph, network) : yield* findingStranded(graph, job.random);
  return outwardFrom(graph, [...culprits, ...trouble]);
}

/** For a puzzle with several mistakes: removes the islands that cannot be joined, and fits the clues to near misses. */
function* salvaging(start: Attempt, explorer: Explorer, job: Job): Task<void> {
  const stranded = yield* findingStranded(start.graph, job.random);
  const removals = changesToRemove(start.graph, stranded, job);
  if (!removals || stranded.length > start.graph.islandCount / 2) return;
  const graph = buildGraph(removals.reduce(applyChange, start.graph.puzzle));
  let starts = troubleIn(graph, job);
  for (let round = 0; round < SALVAGES; round++) {
    const network = yield* findingNearMiss(graph, outwardFrom(graph, starts), job);
    if (!network) return;
    yield* explorer.trying(start, [...removals, ...changesToFit(graph, network)]);
    // One mistake can show as several misses. They may merge if the others are put back last.
    const missed = missedBy(graph, network);
    starts = shuffledRange(missed.length, job.random)
      .map((at) => missed[at])
      .slice(1);
  }
}
