import { type Graph, lineBetween, NONE } from '@hashi-kit/engine/internal/rules';

/** Building by tapping one island and then another. */
export interface Selection {
  /** The island that was tapped first. */
  readonly first: number;
  /** Its neighbour, once that has been tapped too. While the pair is live, another tap on it steps their line again. */
  readonly second?: number;
  /** The pair was made by keys or a screen reader, which are too slow for it to lapse with time. */
  readonly isLasting?: boolean;
}

/** What a tap on an island leaves selected. If that has a `second`, the line between the two takes a step. */
export function select(graph: Graph, before: Selection | undefined, island: number): Selection | undefined {
  if (!before) return { first: island };
  if (before.second !== undefined) return island === before.second ? before : { first: island };
  if (island === before.first) return undefined;
  return lineBetween(graph, before.first, island) === NONE ? { first: island } : { ...before, second: island };
}
