import { endCells, endsOf, isTouching } from '@hashi-kit/engine/internal/rules';
import type { Cell, Puzzle } from '@hashi-kit/engine/rules';
import { type Layout, layOut } from '@hashi-kit/scene/internal';
import { remembered } from '../state/remembered.ts';

/** A puzzle as the editor shows it, with its graph. */
export const layoutOf: (puzzle: Puzzle) => Layout = remembered((puzzle) => layOut(puzzle, { labels: true }));

/** The pairs of islands with no water between them. */
export const touchingPairs: (puzzle: Puzzle) => [Cell, Cell][] = remembered((puzzle) => {
  const { graph } = layoutOf(puzzle);
  return graph.first.flatMap((_, line) => (isTouching(graph, line) ? [endCells(endsOf(graph, line))] : []));
});
