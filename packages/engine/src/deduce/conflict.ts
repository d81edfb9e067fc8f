import { endsOf, type Graph, NONE } from '../rules/graph.ts';
import type { Island } from '../rules/puzzle.ts';
import type { Bounds } from './bounds.ts';
import type { Contradiction } from './step.ts';

/** A contradiction by index: the one island that is over or short, the two lines that cross, or the sealed group. */
export interface Conflict {
  readonly kind: Contradiction['kind'];
  readonly at: readonly number[];
}

/** Checks whether an end of this line has too many bridges, or can no longer get enough. */
export function failureAt(bounds: Bounds, line: number): Conflict | undefined {
  const island = bounds.failingEnd(line);
  if (island === NONE) return undefined;
  return { kind: bounds.low[island] > bounds.graph.clues[island] ? 'over' : 'short', at: [island] };
}

/** Checks whether an end of this line is in a finished group that is cut off. */
export function sealedGroupAt(bounds: Bounds, line: number): Conflict | undefined {
  const at = bounds.sealedGroup(bounds.graph.first[line]) ?? bounds.sealedGroup(bounds.graph.second[line]);
  return at && { kind: 'sealed', at };
}

export function islandsOf(graph: Graph, indexes: readonly number[]): Island[] {
  return [...indexes].sort((a, b) => a - b).map((island) => graph.puzzle.islands[island]);
}

export function contradictionOf(graph: Graph, { kind, at }: Conflict): Contradiction {
  if (kind === 'sealed') return { kind, group: islandsOf(graph, at) };
  if (kind === 'crossed') return { kind, lines: [endsOf(graph, at[0]), endsOf(graph, at[1])] };
  return { kind, island: graph.puzzle.islands[at[0]] };
}
