import { Bounds } from '../../deduce/bounds.ts';
import { countAll, follow } from '../../deduce/follow.ts';
import { countsOf } from '../../rules/bridges.ts';
import type { Graph } from '../../rules/graph.ts';
import { shuffledRange } from '../random.ts';
import type { Attempt } from './attempt.ts';
import type { Job } from './job.ts';
import { outwardFrom } from './outward.ts';
import { missedBy } from './near-miss.ts';

/** A drawing that misses more clues than this is unfinished, and says nothing of where the mistake is. */
const MOST_MISSED = 6;

/** Every island of a puzzle that has a solution, those first where an edit is most likely to help. */
export function suspectsOf({ graph, solutions: [one, other], open }: Attempt, { random }: Job): number[] {
  const ends = (lines: readonly number[]): number[] => lines.flatMap((line) => [graph.first[line], graph.second[line]]);
  const shuffled = (items: readonly number[]): number[] => shuffledRange(items.length, random).map((at) => items[at]);
  if (other)
    return outwardFrom(
      graph,
      shuffled(ends(graph.first.flatMap((_, line) => (one[line] === other[line] ? [] : [line])))),
    );
  return outwardFrom(graph, open.length > 0 ? shuffled(ends(open)) : shuffledRange(graph.islandCount, random));
}

/** Where a puzzle without a solution is seen to go wrong: against the setter's drawing, or by counting and crossing. */
export function troubleIn(graph: Graph, { drawing }: Job): number[] {
  const missed = missedBy(graph, countsOf(graph, drawing));
  return [...(drawing.length > 0 && missed.length <= MOST_MISSED ? missed : []), ...firstClash(graph)];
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
