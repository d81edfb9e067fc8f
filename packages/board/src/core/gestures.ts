// What a tap on an island and a drag from one mean. Neither depends on time.
import { type Graph, lengthOf, lineBetween, NONE } from '@hashi-kit/engine/internal/rules';
import { CELL, centreOf, type Layout, type Point } from '@hashi-kit/scene/internal';
import { ISLAND_REACH, type Place } from '../surface/intent.ts';
import { directionBetween, lineToward } from '../surface/navigation.ts';

/** In `pairs`, building lets go of the chosen island. In `keep`, it stays chosen until the player lets go. */
export type Tapping = 'pairs' | 'keep';

/** The line that a tap on an island builds on, and the island that is chosen afterwards. Either may be NONE. */
export function tapIsland(
  graph: Graph,
  tapping: Tapping,
  chosen: number,
  island: number,
): { line: number; chosen: number } {
  if (island === chosen) return { line: NONE, chosen: NONE };
  const line = chosen === NONE ? NONE : lineBetween(graph, chosen, island);
  if (line === NONE) return { line, chosen: island };
  return { line, chosen: tapping === 'keep' ? chosen : NONE };
}

/** The island whose disc is under a press, or NONE. Only there can a drag that builds begin. */
export function discAt(layout: Layout, { hit, point }: Place): number {
  if (hit?.kind !== 'island') return NONE;
  const { x, y } = centreOf(layout, hit.cell);
  return Math.hypot(point.x - x, point.y - y) <= ISLAND_REACH ? hit.island : NONE;
}

/**
 * The line that a drag from an island would build on if it were let go at a point. It is NONE while the pointer is still
 * near the island and has no aim. It is `astray` once the pointer has left the line, or is a cell past the neighbour.
 */
export function dragTarget(layout: Layout, island: number, point: Point): number | 'astray' {
  const start = centreOf(layout, layout.graph.puzzle.islands[island]);
  const [aside, along] = [point.x - start.x, point.y - start.y]
    .map((units) => Math.abs(units) / CELL)
    .sort((a, b) => a - b);
  if (along * CELL <= ISLAND_REACH) return NONE;
  const line = lineToward(layout, island, directionBetween(start, point));
  // A thumb moves in an arc, so it may be further from the line the further it has come.
  const leeway = Math.min(0.6 + 0.15 * along, 1.25);
  if (line !== NONE && aside <= leeway && along < lengthOf(layout.graph, line) + 1) return line;
  return along < 1 ? NONE : 'astray';
}
