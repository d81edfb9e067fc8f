import { NONE } from '../rules/graph.ts';
import type { Task } from '../rules/task.ts';
import { type Bounds, CAUSE, ENTRY, OLD_MIN } from './bounds.ts';
import { countAll } from './follow.ts';
import { CROSSING_RUNG, type Rung } from './ladder.ts';
import { applyFinding, type Method } from './method.ts';
import { METHODS } from './techniques/methods.ts';

// What a set of techniques can decide does not depend on the order of steps. So where only the level matters, these
// functions sweep the board in bulk and make no steps. They are for puzzles that have a solution.

const PLACES_PER_YIELD = 512;

/** On fresh bounds, applies counting and crossing until they find nothing more. */
export function settleBasics(bounds: Bounds): void {
  for (let island = 0; island < bounds.graph.islandCount; island++) countAll(bounds, island, false);
  spread(bounds, 0, 0);
}

/**
 * Applies counting and crossing to everything narrowed since `mark`, as `follow` does, but looks for no conflict. From
 * `counted` on, the trail names the island whose count made each narrowing, and that island is not counted again for it.
 */
function spread(bounds: Bounds, mark: number, counted: number): void {
  const { trail, min, max } = bounds;
  const { first, second, crossings } = bounds.graph;
  for (let at = mark; at < bounds.mark; at += ENTRY) {
    const line = trail[at];
    const cause = at < counted ? NONE : trail[at + CAUSE];
    if (first[line] !== cause) countAll(bounds, first[line], false);
    if (second[line] !== cause) countAll(bounds, second[line], false);
    if (min[line] === 0 || trail[at + OLD_MIN] > 0) continue;
    const others = crossings[line];
    for (let i = 0; i < others.length; i++) if (max[others[i]] > 0) bounds.narrow(others[i], 0, 0, NONE);
  }
}

/** On fresh bounds, applies counting alone until it finds nothing more. */
export function settleCounting(bounds: Bounds): void {
  for (let mark = -1; mark !== bounds.mark;) {
    mark = bounds.mark;
    for (let island = 0; island < bounds.graph.islandCount; island++) countAll(bounds, island, false);
  }
}

/**
 * After `settleBasics`, applies a ladder's other techniques up to the rung `top` until they find nothing more, each
 * only when the easier ones are stuck. Returns the highest rung that it used, or that of crossing if it used none.
 */
export function* climbing(bounds: Bounds, rungs: readonly Rung[], top: number): Task<number> {
  let highest = CROSSING_RUNG;
  let lowest = CROSSING_RUNG + 1;
  // Once the top rung has been used the level is settled. It finds the most, so it goes on until it too is stuck.
  let topMark = NONE;
  for (let rung = lowest; rung <= top && bounds.openCount() > 0;) {
    if (rung === top && bounds.mark === topMark) break;
    const method = METHODS[rungs[rung].technique];
    const look = method.scan(bounds);
    const places = method.places(bounds.graph);
    const { mark } = bounds;
    for (let from = 0; from < places; from += PLACES_PER_YIELD) {
      if (from > 0) yield;
      sweep(bounds, look, from, Math.min(places, from + PLACES_PER_YIELD));
    }
    if (bounds.mark > mark) highest = Math.max(highest, rung);
    if (method.needsOneSweep && rung === lowest) lowest++;
    if (rung < top) rung = bounds.mark > mark ? lowest : rung + 1;
    else if (bounds.mark === mark || method.needsOneSweep)
      [rung, topMark] = [highest === top ? lowest : top, bounds.mark];
  }
  return highest;
}

function sweep(bounds: Bounds, look: ReturnType<Method['scan']>, from: number, to: number): void {
  for (let place = from; place < to; place++) {
    const finding = look(place);
    if (!finding) continue;
    const { mark } = bounds;
    applyFinding(bounds, finding);
    spread(bounds, mark, bounds.mark);
  }
}
