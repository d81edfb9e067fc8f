import type { Bridge, Cell, Result } from '@hashi-kit/engine/rules';
import { endCells, fail, islandOn, isOnBoard, ok, orbitOf } from '@hashi-kit/engine/internal/rules';
import { keyOf, shifted } from './cells.ts';
import type { Draft } from './draft.ts';
import { bridgeBetween } from './drawing.ts';
import { addIslands, keepFollowing, withIslands } from './islands.ts';
import { refuseLocked, checkLocks } from './locks.ts';

export function moveBridges(bridges: readonly Bridge[], move: (cell: Cell) => Cell): Bridge[] {
  return bridges.map((bridge) => {
    const [from, to] = endCells(bridge);
    return bridgeBetween(move(from), move(to), bridge[4]);
  });
}

/** Moves islands by an offset, and their partners the matching way. A drawn bridge stays as long as it is straight. */
export function moveIslands(draft: Draft, cells: readonly Cell[], offset: Cell): Result<Draft> {
  const { puzzle } = draft;
  const chosen = cells.filter((cell) => islandOn(puzzle, cell));
  if (chosen.length === 0 || (offset.row === 0 && offset.col === 0)) return ok(draft);
  const landed = chosen.map((cell) => shifted(cell, offset));
  if (!landed.every((cell) => isOnBoard(puzzle, cell))) return fail('off-board', 'That would leave the board.');

  const targets = targetsOf(draft, chosen, offset);
  const locked = draft.locked.find((cell) => targets.has(keyOf(cell)));
  if (locked) return refuseLocked(locked);

  const move = (cell: Cell): Cell => targets.get(keyOf(cell)) ?? cell;
  const islands = puzzle.islands
    .filter((island) => targets.get(keyOf(island)) !== null)
    .map((island) => ({ ...island, ...move(island) }));
  if (new Set(islands.map(keyOf)).size < islands.length) return fail('occupied', 'Another island is in the way.');

  const moved = withIslands({ ...draft, bridges: moveBridges(draft.bridges, move) }, islands);
  const whole = moved.ok ? addIslands(moved.value, landed) : moved;
  return whole.ok ? checkLocks(draft, keepFollowing(draft, whole.value)) : whole;
}

/** Where each moving island goes, by its key. A partner that meets its island on the axis goes nowhere: null. */
function targetsOf({ puzzle, symmetry }: Draft, chosen: readonly Cell[], offset: Cell): Map<number, Cell | null> {
  const targets = new Map<number, Cell | null>(chosen.map((cell) => [keyOf(cell), shifted(cell, offset)]));
  for (const cell of chosen) {
    const arrivals = orbitOf(puzzle, shifted(cell, offset), symmetry);
    for (const [index, partner] of orbitOf(puzzle, cell, symmetry).entries()) {
      if (!targets.has(keyOf(partner))) targets.set(keyOf(partner), arrivals[index] ?? null);
    }
  }
  return targets;
}
