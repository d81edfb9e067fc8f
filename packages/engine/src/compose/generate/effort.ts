import type { Bounds } from '../../deduce/bounds.ts';
import { settleBasics } from '../../deduce/climb.ts';
import { follow } from '../../deduce/follow.ts';
import type { Technique } from '../../deduce/step.ts';
import { CROSSING_RUNG, type Ladder, type Level, RUNGS } from '../../deduce/ladder.ts';
import { applyFinding, type Finding, type Method } from '../../deduce/method.ts';
import { METHODS } from '../../deduce/techniques/methods.ts';
import { WEIGHTS } from '../../grade/score.ts';
import type { Task } from '../../rules/task.ts';
import { annealing, type Steering } from '../anneal.ts';
import type { Target } from '../target.ts';

type Range = readonly [least: number, most: number];

/**
 * By the level's own technique: what the hard steps should add to the score, per island, and the share of the lines that
 * should still be open when the first of them is needed.
 */
const USUAL: Readonly<Partial<Record<Technique, { readonly effort: Range; readonly resistance: Range }>>> = {
  'pair-isolation': { effort: [0.2, 0.9], resistance: [0.3, 0.6] },
  connectivity: { effort: [1.5, 3.7], resistance: [0.55, 0.7] },
  'island-analysis': { effort: [3.2, 5.6], resistance: [0.6, 0.72] },
  'look-ahead': { effort: [7, 13], resistance: [0.65, 0.8] },
};
/** An effort within this share of the aim is near enough. */
const TOLERANCE = 0.1;
/** The most work to spend on the effort of one puzzle, in lines graded. */
const MOST_WORK = 10_000;
/** A larger board has hard steps enough as it comes, and each measure of it is slow. */
const MOST_LINES = 400;
/** The share of a solve that may pass in one run without a hard step, however many of those there are. */
const LONGEST_RUN = 0.4;
/** How many refutations are kept from one look at the board. */
const SHORTLIST = 8;

const within = ([least, most]: Range, position: number): number => least + position * (most - least);

/** A short opening is cheap to measure, and brings most puzzles near their effort before that is measured at all. */
export function resistanceFor(level: Level, ladder: Ladder, position: number): number {
  const usual = USUAL[RUNGS[ladder].findLast((rung) => rung.level === level)!.technique];
  return usual ? within(usual.resistance, position) : 0;
}

/** Brings a puzzle as near the usual effort of its level as a little work can. The level is a promise, and the effort only an aim. */
export const steeringByEffort: Steering = function* (search, target, position) {
  const { technique } = target.rungs[target.top];
  const usual = USUAL[technique];
  const { islandCount, lineCount } = search.network.graph;
  if (!usual || lineCount > MOST_LINES) return true;
  const aim = islandCount * within(usual.effort, position);
  // Effort comes in whole steps, so half of the level's own step is as near as can be asked for.
  const unit = Math.max(WEIGHTS[technique] + 1, aim * TOLERANCE);
  function* measuring(): Task<number> {
    if ((yield* target.measuring(0)) > 0) return Infinity;
    const { effort, bunching } = surveyHardSteps(target);
    const miss = Math.abs(effort - aim) / unit;
    // In fine steps, so that the search feels every gain.
    return bunching * 4 + (miss < 1 ? 0 : Math.floor(miss * 8));
  }
  yield* annealing({ ...search, budget: { left: MOST_WORK } }, { suspects: () => [], measuring });
  return true;
};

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
  const finders = rungs.map(({ technique }) => finderFor(METHODS[technique], bounds));
  for (let rung = CROSSING_RUNG + 1; rung <= top && bounds.openCount() > 0; rung++) {
    const finding = finders[rung]();
    if (!finding) continue;
    const { mark } = bounds;
    applyFinding(bounds, finding);
    follow(bounds, mark, false);
    longest = Math.max(longest, bounds.mark - mark);
    // The score doubles a step that is taken when no counting step is open.
    effort += 2 * (WEIGHTS[rungs[rung].technique] + (finding.length ?? 0));
    steps++;
    rung = CROSSING_RUNG;
  }
  const allowed = Math.max(LONGEST_RUN, 1.5 / (steps + 1));
  return { effort, bunching: Math.max(0, Math.ceil(10 * (longest / bounds.mark - allowed))) };
}

/**
 * Gives much the findings that the grader would take: the first, or of refutations the shortest. Looking for those is
 * slow, so it uses up the few shortest from one look at the board before it takes another.
 */
function finderFor(method: Method, bounds: Bounds): () => Finding | undefined {
  let shortlist: number[] = [];
  return () => {
    const look = method.scan(bounds);
    while (shortlist.length > 0) {
      const finding = look(shortlist.shift()!);
      if (finding) return finding;
    }
    const found: { place: number; length: number }[] = [];
    for (let place = 0, places = method.places(bounds.graph); place < places; place++) {
      const finding = look(place);
      if (finding && !finding.length) return finding;
      if (finding?.length) found.push({ place, length: finding.length });
    }
    shortlist = found
      .sort((a, b) => a.length - b.length)
      .slice(0, SHORTLIST)
      .map(({ place }) => place);
    return shortlist.length > 0 ? look(shortlist.shift()!) : undefined;
  };
}
