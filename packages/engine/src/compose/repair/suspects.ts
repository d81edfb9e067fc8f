import { Bounds } from '../../deduce/bounds.ts';
import { countAll, follow } from '../../deduce/follow.ts';
import { bridgesAt, countsOf } from '../../rules/bridges.ts';
import { type Counts, type Graph, otherEnd } from '../../rules/graph.ts';
import { shuffledRange } from '../random.ts';
import type { Attempt } from './attempt.ts';
import type { RepairJob } from './job.ts';

/** A drawing that misses more clues than this is unfinished, and says nothing of where the mistake is. */
const MOST_MISSED = 6;

/** Every island of a puzzle that has a solution, those first where an edit is most likely to help. */
export function suspectsOf({ graph, solutions: [one, other], open }: Attempt, { random }: RepairJob): number[] {
  const ends = (lines: readonly number[]): number[] => lines.flatMap((line) => [graph.first[line], graph.second[line]]);
  const shuffled = (items: readonly number[]): number[] => shuffledRange(items.length, random).map((at) => items[at]);
  const doubtful = other ? graph.first.flatMap((_, line) => (one[line] === other[line] ? [] : [line])) : open;
  return outwardFrom(graph, doubtful.length > 0 ? shuffled(ends(doubtful)) : shuffledRange(graph.islandCount, random));
}

/** Where a puzzle without a solution is seen to go wrong: against the setter's drawing, or by counting and crossing. */
export function troubleIn(graph: Graph, { drawing }: RepairJob): number[] {
  const missed = missedBy(graph, countsOf(graph, drawing));
  return [...(drawing.length > 0 && missed.length <= MOST_MISSED ? missed : []), ...firstClash(graph)];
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

function firstClash(graph: Graph): readonly number[] {
  const bounds = new Bounds(graph);
  const failing = graph.clues.flatMap((_, island) => (bounds.fails(island) ? [island] : []));
  if (failing.length > 0) return failing;
  let clash;
  for (let island = 0; island < graph.islandCount; island++) clash ??= countAll(bounds, island);
  clash ??= follow(bounds, 0, true);
  if (clash?.kind === 'crossed') return clash.at.flatMap((line) => [graph.first[line], graph.second[line]]);
  // When a sealed group is most of the board, the place to look is the rest.
  if (!clash || clash.at.length <= graph.islandCount / 2) return clash?.at ?? [];
  const sealed = new Set(clash.at);
  return graph.clues.flatMap((_, island) => (sealed.has(island) ? [] : [island]));
}
