import { Bounds } from '../../deduce/bounds.ts';
import type { Conflict } from '../../deduce/conflict.ts';
import { countAll, follow } from '../../deduce/follow.ts';
import { RUNGS } from '../../deduce/ladder.ts';
import { applyFinding } from '../../deduce/method.ts';
import { METHODS } from '../../deduce/techniques/methods.ts';
import { bridgesAt, countsOf } from '../../rules/bridges.ts';
import { type Counts, type Graph, otherEnd } from '../../rules/graph.ts';
import type { Task } from '../../rules/task.ts';
import { shuffledRange } from '../random.ts';
import type { Attempt } from './attempt.ts';
import type { RepairJob } from './job.ts';

/** A drawing that misses more clues than this is unfinished, and says nothing of where the mistake is. */
const MOST_MISSED = 6;
/** With more islands than this the budget does not reach them all, so it pays to look harder for the mistake's place. */
export const MANY_ISLANDS = 200;
/** Places looked at between pauses. */
const SLICE = 512;

/** Every island of a puzzle that has a solution, those first where an edit is most likely to help. */
export function suspectsOf({ graph, solutions: [one, other], open }: Attempt, { random }: RepairJob): number[] {
  const ends = (lines: readonly number[]): number[] => lines.flatMap((line) => [graph.first[line], graph.second[line]]);
  const shuffled = (items: readonly number[]): number[] => shuffledRange(items.length, random).map((at) => items[at]);
  const doubtful = other ? graph.first.flatMap((_, line) => (one[line] === other[line] ? [] : [line])) : open;
  return outwardFrom(graph, doubtful.length > 0 ? shuffled(ends(doubtful)) : shuffledRange(graph.islandCount, random));
}

/** Where a puzzle without a solution is seen to go wrong: against the setter's drawing, or by the techniques. */
export function* findingTrouble(graph: Graph, { drawing }: RepairJob): Task<number[]> {
  const missed = missedBy(graph, countsOf(graph, drawing));
  return [...(drawing.length > 0 && missed.length <= MOST_MISSED ? missed : []), ...(yield* findingConflict(graph))];
}

/** The islands whose clues a network does not meet. */
export function missedBy(graph: Graph, network: Counts): number[] {
  return graph.clues.flatMap((clue, island) =>
    clue > 0 && clue !== bridgesAt(graph, network, island) ? [island] : [],
  );
}

/** Up to `most` islands, by the number of lines between each and the nearest of these. Those out of reach come last. */
export function outwardFrom(graph: Graph, starts: readonly number[], most = graph.islandCount): number[] {
  const reached = new Set(starts);
  for (const island of reached) {
    if (reached.size >= most) break;
    for (const line of graph.linesAt[island]) reached.add(otherEnd(graph, line, island));
  }
  for (let island = 0; island < graph.islandCount && reached.size < most; island++) reached.add(island);
  return [...reached].slice(0, most);
}

function* findingConflict(graph: Graph): Task<readonly number[]> {
  const bounds = new Bounds(graph);
  const failing = graph.clues.flatMap((_, island) => (bounds.fails(island) ? [island] : []));
  if (failing.length > 0) return failing;
  let conflict;
  for (let island = 0; island < graph.islandCount; island++) conflict ??= countAll(bounds, island);
  conflict ??= follow(bounds, 0, true);
  if (!conflict && graph.islandCount > MANY_ISLANDS) {
    conflict = yield* climbingToConflict(bounds);
    // The mistake must be among what is left undecided, or lead there.
    if (!conflict) return bounds.openLines().map((line) => graph.first[line]);
  }
  if (conflict?.kind === 'crossed') return conflict.at.flatMap((line) => [graph.first[line], graph.second[line]]);
  // When a sealed group is most of the board, the place to look is the rest.
  if (!conflict || conflict.at.length <= graph.islandCount / 2) return conflict?.at ?? [];
  const sealed = new Set(conflict.at);
  return graph.clues.flatMap((_, island) => (sealed.has(island) ? [] : [island]));
}

/** Goes on with the techniques above crossing, until they meet a contradiction or stall. */
function* climbingToConflict(bounds: Bounds): Task<Conflict | undefined> {
  const methods = RUNGS.standard.slice(2).map(({ technique }) => METHODS[technique]);
  for (let rung = 0; rung < methods.length;) {
    const look = methods[rung].scan(bounds);
    const before = bounds.mark;
    for (let place = 0; place < methods[rung].places(bounds.graph); place++) {
      if (place % SLICE === 0) yield;
      const finding = look(place);
      if (!finding) continue;
      const { mark } = bounds;
      applyFinding(bounds, finding);
      const conflict = follow(bounds, mark, true);
      if (conflict) return conflict;
    }
    rung = bounds.mark > before ? 0 : rung + 1;
  }
  return undefined;
}
