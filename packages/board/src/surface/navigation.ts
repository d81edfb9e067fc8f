import { type Direction, DIRECTIONS, NONE, otherEnd } from '@hashi-kit/engine/internal/rules';
import { centreOf, type Layout, type Point } from '@hashi-kit/scene/internal';

/** By direction. */
export const ARROW_KEYS = ['ArrowUp', 'ArrowLeft', 'ArrowRight', 'ArrowDown'];

/** The puzzle's own direction for each one on screen, when the board is turned clockwise. */
const UNTURNED = [1, 3, 0, 2];

/** The line that leaves an island in a direction on screen, or NONE. */
export function lineToward({ graph, turned }: Layout, island: number, shown: Direction): number {
  return graph.exits[island * 4 + (turned ? UNTURNED[shown] : shown)];
}

/** How far a point lies from another in a direction on screen. */
function advance(from: Point, to: Point, direction: Direction): number {
  return [from.y - to.y, from.x - to.x, to.x - from.x, to.y - from.y][direction];
}

export function directionBetween(from: Point, to: Point): Direction {
  return DIRECTIONS.reduce((best, next) => (advance(from, to, next) > advance(from, to, best) ? next : best));
}

/** Where an arrow key leads: to the neighbour that way, else to the nearest island on that side, else nowhere new. */
export function islandToward(layout: Layout, island: number, shown: Direction): number {
  const { graph } = layout;
  const line = lineToward(layout, island, shown);
  if (line !== NONE) return otherEnd(graph, line, island);

  const here = centreOf(layout, graph.puzzle.islands[island]);
  let nearest = island;
  let least = Infinity;
  graph.puzzle.islands.forEach((cell, other) => {
    const there = centreOf(layout, cell);
    const ahead = advance(here, there, shown);
    // Straying sideways counts double, so that the move goes the way the arrow points.
    const distance = 2 * (Math.abs(there.x - here.x) + Math.abs(there.y - here.y)) - ahead;
    if (ahead > 0 && distance < least) [nearest, least] = [other, distance];
  });
  return nearest;
}
