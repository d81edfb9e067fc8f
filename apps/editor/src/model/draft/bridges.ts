import type { Cell, Result } from '@hashi-kit/engine/rules';
import {
  blockerOf,
  bridgesOf,
  buildGraph,
  countsOf,
  fail,
  islandOn,
  isOnBoard,
  NONE,
  ok,
} from '@hashi-kit/engine/internal/rules';
import { among, cellsAlong, shifted } from './cells.ts';
import type { Draft } from './draft.ts';
import { bridgeBetween, followDrawing, linesUnder } from './drawing.ts';
import { addIslands } from './islands.ts';
import { checkLocks } from './locks.ts';

/**
 * Steps the bridge between two cells of a row or column through 1, 2 and 0. An end on water gets an island, and the
 * clues along the bridge follow it.
 */
export function drawBridge(draft: Draft, from: Cell, to: Cell): Result<Draft> {
  const placed = addIslands(draft, [from, to]);
  if (!placed.ok) return placed;
  const graph = buildGraph(placed.value.puzzle);
  const counts = countsOf(graph, placed.value.bridges);
  const lines = linesUnder(graph, bridgeBetween(from, to, 1));
  if (lines.length === 0) return ok(draft);
  if (lines.some((line) => blockerOf(graph, counts, line) !== NONE)) {
    return fail('crossing', 'Bridges cannot cross.');
  }
  const count = (Math.min(...lines.map((line) => counts[line])) + 1) % 3;
  for (const line of lines) counts[line] = count;
  const drawn = { ...placed.value, bridges: bridgesOf(graph, counts) };
  return checkLocks(draft, followDrawing(drawn, among(cellsAlong(from, to))));
}

/** Steps the bridge from an island to the next one in a direction. */
export function drawBridgeToward(draft: Draft, from: Cell, direction: Cell): Result<Draft> {
  if (!islandOn(draft.puzzle, from)) return fail('no-island', 'A bridge starts on an island.');
  for (let to = shifted(from, direction); isOnBoard(draft.puzzle, to); to = shifted(to, direction)) {
    if (islandOn(draft.puzzle, to)) return drawBridge(draft, from, to);
  }
  return fail('no-island', 'There is no island that way.');
}
