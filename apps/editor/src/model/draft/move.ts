import type { Bridge, Cell, Puzzle, Result } from '@hashi-kit/engine/rules';
import { endCells, fail, islandOn, isOnBoard, ok, orbitOf } from '@hashi-kit/engine/internal/rules';
import { among, keyOf, type Movement, shifted } from './cells.ts';
import type { Draft } from './draft.ts';
import { bridgeBetween } from './drawing.ts';
import { addPartners, keepFollowing, withIslands } from './islands.ts';
import { refuseLocked, checkLocks } from './locks.ts';

export function moveBridges(bridges: readonly Bridge[], move: (cell: Cell) => Cell): Bridge[] {
  return bridges.map((bridge) => {
    const [from, to] = endCells(bridge);
    return bridgeBetween(move(from), move(to), bridge[4]);
  });
}

/** Moves islands by an offset, and their partners the matching way. A drawn bridge stays as long as it is straight. */
export function moveIslands(draft: Draft, cells: readonly Cell[], offset: Cell): Result<Draft> {
  const { puzzle, symmetry } = draft;
  const chosen = cells.filter((cell) => islandOn(puzzle, cell));
  if (chosen.length === 0 || (offset.row === 0 && offset.col === 0)) return ok(draft);
  const landed = chosen.map((cell) => shifted(cell, offset));
  if (!landed.every((cell) => isOnBoard(puzzle, cell))) return fail('off-board', 'That would leave the board.');

  const move = movementOf(draft, chosen, offset);
  const staysPartnered = (cell: Cell): boolean => {
    const isArrival = among(orbitOf(puzzle, shifted(cell, offset), symmetry));
    const partners = orbitOf(puzzle, cell, symmetry).filter((partner) => islandOn(puzzle, partner));
    return partners.flatMap((partner) => move(partner) ?? []).every(isArrival);
  };
  if (!chosen.every(staysPartnered)) {
    return fail(
      'asymmetric',
      'Moving these islands together would break the symmetry. Choose No symmetry first, or select only one side.',
    );
  }
  const locked = draft.locked.find((cell) => move(cell) !== cell);
  if (locked) return refuseLocked(locked);

  const islands = puzzle.islands.flatMap((island) => (move(island) ? { ...island, ...move(island) } : []));
  if (new Set(islands.map(keyOf)).size < islands.length) return fail('occupied', 'Another island is in the way.');

  const moved = withIslands({ ...draft, bridges: moveBridges(draft.bridges, (cell) => move(cell) ?? cell) }, islands);
  // An island on the axis is its own partner, and needs another once it leaves.
  const leavingAxis = landed.filter((_, index) => orbitOf(puzzle, chosen[index], symmetry).length === 1);
  const whole = moved.ok ? addPartners(moved.value, leavingAxis) : moved;
  return whole.ok ? checkLocks(draft, keepFollowing(draft, whole.value)) : whole;
}

/** Where a move takes the island on a cell. A partner that meets its island on the axis merges with it: undefined. */
export function movementOf({ puzzle, symmetry }: Draft, chosen: readonly Cell[], offset: Cell): Movement {
  const targets = new Map<number, Cell | undefined>(chosen.map((cell) => [keyOf(cell), shifted(cell, offset)]));
  for (const cell of chosen) {
    const arrivals = orbitOf(puzzle, shifted(cell, offset), symmetry);
    for (const [index, partner] of orbitOf(puzzle, cell, symmetry).entries()) {
      if (!targets.has(keyOf(partner)) && islandOn(puzzle, partner)) targets.set(keyOf(partner), arrivals.at(index));
    }
  }
  return (cell) => (targets.has(keyOf(cell)) ? targets.get(keyOf(cell)) : cell);
}

/** Where the islands of a run of moves set out from. */
interface Journey {
  readonly start: Draft;
  readonly cells: readonly Cell[];
  readonly offset: Cell;
  readonly end: Draft;
}

const journeys = new WeakMap<Puzzle, Journey>();

/**
 * Moves islands as `moveIslands` does, but a further move of the same islands is made afresh from where they set out.
 * So whatever they lost on the way, such as a bridge or a partner's clue, comes back when they do.
 */
export function continueMove(draft: Draft, chosen: readonly Cell[], offset: Cell): Result<Draft> {
  const last = journeys.get(draft.puzzle);
  const goesOn = last && continues(last, draft, chosen);
  const journey = goesOn ? { ...last, offset: shifted(last.offset, offset) } : { start: draft, cells: chosen, offset };
  const moved = moveIslands(journey.start, journey.cells, journey.offset);
  if (!moved.ok) return moved;
  const { puzzle, bridges } = moved.value;
  const end = { ...draft, puzzle, bridges };
  if (puzzle !== journey.start.puzzle) journeys.set(puzzle, { ...journey, end });
  return ok(end);
}

function continues({ cells, offset, end }: Journey, draft: Draft, chosen: readonly Cell[]): boolean {
  const isUntouched = end.bridges === draft.bridges && end.locked === draft.locked && end.symmetry === draft.symmetry;
  return (
    isUntouched && cells.length === chosen.length && chosen.every(among(cells.map((cell) => shifted(cell, offset))))
  );
}
