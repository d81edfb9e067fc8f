import type { Cell } from '@hashi-kit/engine/rules';
import {
  type Counts,
  DOWN,
  islandAt,
  isTouching,
  lengthOf,
  NONE,
  otherEnd,
  RIGHT,
} from '@hashi-kit/engine/internal/rules';
import { CELL, cellAt, centreOf, ISLAND_RADIUS, type Layout, type Point } from './layout.ts';

/** What lies under a point. Islands and lines go by the graph's indexes, and the cell is the puzzle's own. */
export type Hit =
  | { readonly kind: 'island'; readonly island: number; readonly cell: Cell }
  | { readonly kind: 'line'; readonly line: number; readonly cell: Cell }
  | { readonly kind: 'water'; readonly cell: Cell };

/** How near the middle of the gap between touching islands a point must be to mean their line. */
const GAP_REACH = CELL / 5;

/**
 * What a tap at a point means, or undefined off the board. A whole cell is the target, not just the ink in it.
 * Where two lines share a cell, the one that has a bridge wins, else the nearer.
 */
export function hitTest(layout: Layout, point: Point, counts: Counts = []): Hit | undefined {
  const cell = cellAt(layout, point);
  if (!cell) return undefined;
  const island = islandAt(layout.graph.puzzle, cell);
  const line = island === NONE ? lineOnWater(layout, cell, point, counts) : lineInGap(layout, island, point);
  if (line !== undefined) return { kind: 'line', line, cell };
  return island === NONE ? { kind: 'water', cell } : { kind: 'island', island, cell };
}

function lineInGap(layout: Layout, island: number, { x, y }: Point): number | undefined {
  const { graph } = layout;
  const here = centreOf(layout, graph.puzzle.islands[island]);
  // A tap on a disc always means its island.
  if (Math.hypot(x - here.x, y - here.y) <= ISLAND_RADIUS) return undefined;
  return graph.linesAt[island].find((line) => {
    const there = centreOf(layout, graph.puzzle.islands[otherEnd(graph, line, island)]);
    return isTouching(graph, line) && Math.hypot(x - (here.x + there.x) / 2, y - (here.y + there.y) / 2) <= GAP_REACH;
  });
}

function lineOnWater(layout: Layout, cell: Cell, point: Point, counts: Counts): number | undefined {
  const { graph } = layout;
  const across = lineThrough(layout, cell, RIGHT);
  const down = lineThrough(layout, cell, DOWN);
  if (across === undefined || down === undefined) return across ?? down;
  if (counts[across] > 0 !== counts[down] > 0) return counts[across] > 0 ? across : down;

  const centre = centreOf(layout, cell);
  const lean = (Math.abs(point.y - centre.y) - Math.abs(point.x - centre.x)) * (layout.turned ? -1 : 1);

  // A tie goes to the shorter line, which has less water of its own to be tapped on.
  return (lean || lengthOf(graph, across) - lengthOf(graph, down)) > 0 ? down : across;
}

/** The line that passes through a cell of water, found from the island at its left or top end. */
function lineThrough({ graph }: Layout, cell: Cell, direction: typeof RIGHT | typeof DOWN): number | undefined {
  for (let { row, col } = cell; row >= 0 && col >= 0; direction === RIGHT ? col-- : row--) {
    const island = islandAt(graph.puzzle, { row, col });
    if (island === NONE) continue;
    const line = graph.exits[island * 4 + direction];
    return line === NONE ? undefined : line;
  }
  return undefined;
}
