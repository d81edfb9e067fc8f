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
import { bridgeBetween, drawingFits, followDrawing, linesUnder } from './drawing.ts';
import { addIslands } from './islands.ts';
import { checkLocks } from './locks.ts';

/**
 * Steps the bridge between two cells of a row or column through 1, 2 and 0. An end on water gets an island. Only a
 * stroke along doubles, from island to island, takes any bridge away. The clues along the bridge follow it only if every
 * clue matched the drawing before: otherwise they were typed, and stay.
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
  const next = Math.min(...lines.map((line) => counts[line])) + 1;
  const clears = next > 2 && islandOn(draft.puzzle, from) && islandOn(draft.puzzle, to);
  for (const line of lines) counts[line] = clears ? 0 : Math.min(2, Math.max(next, counts[line]));
  const drawn = { ...placed.value, bridges: bridgesOf(graph, counts) };
  return drawingFits(draft) ? checkLocks(draft, followDrawing(drawn, among(cellsAlong(from, to)))) : ok(drawn);
}

/** The far end of a bridge from this island: the next island in a direction. */
export function islandToward({ puzzle }: Draft, from: Cell, direction: Cell): Result<Cell> {
  if (!islandOn(puzzle, from)) return fail('no-island', 'A bridge starts on an island.');
  for (let to = shifted(from, direction); isOnBoard(puzzle, to); to = shifted(to, direction)) {
    if (islandOn(puzzle, to)) return ok(to);
  }
  return fail('no-island', 'There is no island that way.');
}

/** Replaces every clue with the number of bridges drawn to it. */
export function numberFromDrawing(draft: Draft): Result<Draft> {
  return checkLocks(
    draft,
    followDrawing(draft, () => true),
  );
}
