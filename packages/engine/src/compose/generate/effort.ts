import type { Bounds } from '../../deduce/bounds.ts';
import { settleBasics } from '../../deduce/climb.ts';
import { follow } from '../../deduce/follow.ts';
import { CROSSING_RUNG } from '../../deduce/ladder.ts';
import { applyFinding, type Finding, type Method } from '../../deduce/method.ts';
import { METHODS } from '../../deduce/techniques/methods.ts';
import { WEIGHTS } from '../../grade/score.ts';
import type { Task } from '../../rules/task.ts';
import { annealing, type Steering } from '../anneal.ts';
import type { Target } from '../target.ts';

/** By the level's own technique: the least and the most that the hard steps should add to the score, per island. */
const USUAL_EFFORT: Readonly<Record<string, readonly [number, number] | undefined>> = {
  'pair-isolation': [0.2, 0.9],
  connectivity: [1.5, 3.7],
  'island-analysis': [3.5, 6],
  'look-ahead': [7, 13],
};
/** An effort within this share of the aim is near enough. */
export const TOLERANCE = 0.05;
/** The most work to spend on the effort of one puzzle, in lines graded. */
const MOST_WORK = 400_000;
/** Surveying hard steps that come to this much effort takes about as long as grading the board once. */
const EFFORT_A_GRADING = 100;
/** A larger board has hard steps enough as it comes, and each measure of it is slow. */
const MOST_LINES = 400;
/** A search that ends no further than this from the aim is not started again. */
const NEAR_ENOUGH = 1;
/** The share of a solve that may pass in one run without a hard step, however many of those there are. */
const LONGEST_RUN = 0.35;

/**
 * Brings one puzzle near the usual effort of its level. A network that gets stuck far from it is turned down, until
 * the work for this is spent: the level is a promise, and the effort only an aim.
 */
export function steeringByEffort(): Steering {
  const budget = { left: MOST_WORK };
  return function* (search, target, position) {
    const usual = USUAL_EFFORT[target.rungs[target.top].technique];
    const { islandCount, lineCount } = search.network.graph;
    if (!usual || lineCount > MOST_LINES) return true;
    const aim = islandCount * (usual[0] + position * (usual[1] - usual[0]));
    // Effort comes in whole steps, so half of the level's own step is as near as can be asked for.
    const unit = Math.max(WEIGHTS[target.rungs[target.top].technique] + 1, aim * TOLERANCE);
    function* measuring(): Task<number> {
      if ((yield* target.measuring(0)) > 0) return Infinity;
      const { effort, bunching } = surveyHardSteps(target);
      budget.left -= (lineCount * effort) / EFFORT_A_GRADING;
      return bunching + Math.floor(Math.abs(effort - aim) / unit);
    }
    yield* annealing({ ...search, budget }, { bounds: target.bounds, measuring });
    return budget.left < MOST_WORK / 3 || search.budget.left < MOST_WORK || (yield* measuring()) <= NEAR_ENOUGH;
  };
}

/**
 * Solves a puzzle that is on target, with counting and crossing in bulk and the other steps one at a time. `effort` is
 * about what those steps add to its score. `bunching` is 0 if they are spread out, and grows with the longest easy run.
 */
export function surveyHardSteps({ bounds, rungs, top }: Target): { effort: number; bunching: number } {
  bounds.reset();
  settleBasics(bounds);
  // The trail has an entry for each narrowing, so its growth measures a run of easy steps.
  let longest = bounds.mark;
  let effort = 0;
  let steps = 0;
  for (let rung = CROSSING_RUNG + 1; rung <= top && bounds.openCount() > 0; rung++) {
    const { technique } = rungs[rung];
    const finding = easiestFinding(METHODS[technique], bounds);
    if (!finding) continue;
    const { mark } = bounds;
    applyFinding(bounds, finding);
    follow(bounds, mark, false);
    longest = Math.max(longest, bounds.mark - mark);
    // The score doubles a step that is taken when no counting step is open.
    effort += 2 * (WEIGHTS[technique] + (finding.length ?? 0));
    steps++;
    rung = CROSSING_RUNG;
  }
  const allowed = Math.max(LONGEST_RUN, 1.5 / (steps + 1));
  return { effort, bunching: Math.max(0, Math.ceil(20 * (longest / bounds.mark - allowed))) };
}

/** The finding that the grader would take: the first, or of refutations the shortest. */
function easiestFinding(method: Method, bounds: Bounds): Finding | undefined {
  const look = method.scan(bounds);
  let best: Finding | undefined;
  for (let place = 0; place < method.places(bounds.graph) && (!best || best.length); place++) {
    const finding = look(place);
    if (finding && (finding.length ?? 0) < (best?.length ?? Infinity)) best = finding;
  }
  return best;
}
