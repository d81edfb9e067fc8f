import { endCells, endsOf, isTouching } from '@hashi-kit/engine/internal/rules';
import type { Cell, Puzzle } from '@hashi-kit/engine/rules';
import { type Layout, layOut } from '@hashi-kit/scene/internal';
import { memoize } from '../memoize.ts';

/** A puzzle as the editor shows it, with its graph. */
export const layoutOf: (puzzle: Puzzle) => Layout = memoize((puzzle) => layOut(puzzle, { labels: true }));

/** The pairs of islands with no water between them. */
export const touchingPairs: (puzzle: Puzzle) => [Cell, Cell][] = memoize((puzzle) => {
  const { graph } = layoutOf(puzzle);
  return graph.first.flatMap((_, line) => (isTouching(graph, line) ? [endCells(endsOf(graph, line))] : []));
});
