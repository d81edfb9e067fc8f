import { buildGraph, type Graph } from '../../rules/graph.ts';
import type { Task } from '../../rules/task.ts';
import { shuffledRange } from '../random.ts';
import { findingStranded } from '../sketch.ts';
import type { Attempt } from './attempt.ts';
import { applyChange } from './edit.ts';
import { Explorer } from './explorer.ts';
import type { RepairJob } from './job.ts';
import { findingNearMiss } from './near-miss.ts';
import { clueChanges } from './renumber.ts';
import { changesToFit, changesToRemove } from './salvage.ts';
import { findingTrouble, MANY_ISLANDS, missedBy, outwardFrom, suspectsOf } from './suspects.ts';

/** The share of the budget for one-edit repairs, and the smaller share if one is unlikely or has been found. */
const ONE_EDIT_SHARE = 0.5;
const SMALL_SHARE = 0.06;
/** On a large board, how many islands have their other clues tried before any other edit is. */
const CLUE_SUSPECTS = 100;
/** Near misses to start from when no single edit gives a solution. */
const SALVAGES = 4;
/** With more open lines than this, one edit is unlikely to be enough. */
const FAR = 80;
/** Changes that each attempt in the beam should get to try. If the work does not stretch to that, the beam narrows. */
const TRIALS = 100;
/** Give up after this many edits in a row without improvement. */
const PATIENCE = 5;

/** Repairs of one edit if any is found, and otherwise of as few as a beam search needs. In no order. */
export function* searching(start: Attempt, job: RepairJob): Task<Attempt[]> {
  const explorer = new Explorer(job);
  const isSolvable = start.solutions.length > 0;
  const suspects = isSolvable ? suspectsOf(start, job) : yield* findingCulprits(start.graph, job);
  if (!isSolvable && start.graph.islandCount > MANY_ISLANDS) {
    // One wrong clue is the likeliest mistake, and here moving a few islands would cost as much as all of these trials.
    const changes = suspects.slice(0, CLUE_SUSPECTS).flatMap((island) => clueChanges(start.graph, island, job));
    const enough = spending(ONE_EDIT_SHARE, explorer, job);
    for (const change of changes) if (!enough()) yield* explorer.trying(start, [change]);
  }
  const share = start.open.length > FAR ? SMALL_SHARE : ONE_EDIT_SHARE;
  yield* explorer.exploring(start, suspects, spending(share, explorer, job));
  if (explorer.repairs.length === 0 && !isSolvable) yield* salvaging(start, explorer, job);

  let least = Infinity;
  for (let idle = 0; explorer.repairs.length === 0 && explorer.closest.length > 0 && idle < PATIENCE; idle++) {
    if (job.budget.left <= 0) break;
    const [leader] = explorer.closest;
    if (leader.distance < least) [least, idle] = [leader.distance, 0];
    // Enough must be left for all the edits still to come.
    const share = (1 + idle) / (4 + Math.min(leader.open.length, FAR) / 2);
    const beam = explorer.closest.slice(0, Math.ceil((share * job.budget.left) / (TRIALS * leader.graph.lineCount)));
    // A wide beam may move on to worse attempts. A beam of one keeps its best, or it would drift away.
    explorer.closest = beam.length === 1 ? beam : [];
    for (const attempt of beam) {
      if (explorer.repairs.length >= job.limit) break;
      yield* explorer.exploring(attempt, suspectsOf(attempt, job), spending(share / beam.length, explorer, job));
    }
  }
  return explorer.repairs;
}

/** Says when a share of the budget is gone, or when there are repairs enough to choose from. */
function spending(share: number, { repairs }: Explorer, { budget, limit }: RepairJob): () => boolean {
  const floor = Math.max(0, budget.left * (1 - share));
  const contented = budget.left * (1 - SMALL_SHARE);
  return () => budget.left <= floor || repairs.length >= 3 * limit || (repairs.length > 0 && budget.left <= contented);
}

/** Every island of a puzzle without a solution, the likeliest causes first. */
function* findingCulprits(graph: Graph, job: RepairJob): Task<number[]> {
  const trouble = yield* findingTrouble(graph, job);
  const network = yield* findingNearMiss(graph, outwardFrom(graph, trouble), job);
  const culprits = network ? missedBy(graph, network) : yield* findingStranded(graph, job.random);
  return outwardFrom(graph, [...culprits, ...trouble]);
}

/** For a puzzle with several mistakes: removes the islands that cannot be joined, and fits the clues to near misses. */
function* salvaging(start: Attempt, explorer: Explorer, job: RepairJob): Task<void> {
  const stranded = yield* findingStranded(start.graph, job.random);
  const removals = changesToRemove(start.graph, stranded, job);
  if (!removals || stranded.length > start.graph.islandCount / 2) return;
  const graph = buildGraph(removals.reduce(applyChange, start.graph.puzzle));
  let starts = yield* findingTrouble(graph, job);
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
