import type { Cell, Result } from '@hashi-kit/engine/rules';
import { describeCell, fail, islandAt, NONE, ok } from '@hashi-kit/engine/internal/rules';
import { among } from './cells.ts';
import type { Draft } from './draft.ts';

/** Locks or unlocks the islands on these cells. */
export function setLocked(draft: Draft, cells: readonly Cell[], locked: boolean): Draft {
  const [isChosen, wasLocked] = [among(cells), among(draft.locked)];
  const next = draft.puzzle.islands.filter((island) => (isChosen(island) ? locked : wasLocked(island)));
  return next.length === draft.locked.length ? draft : { ...draft, locked: next.map(({ row, col }) => ({ row, col })) };
}

/** Unlocks these islands if all of them are locked, and otherwise locks them. */
export function toggleLocked(draft: Draft, cells: readonly Cell[]): Draft {
  return setLocked(draft, cells, !cells.every(among(draft.locked)));
}

export function refuseLocked(cell: Cell): Result<never> {
  return fail('locked', `The island at ${describeCell(cell)} is locked.`);
}

/** The edited draft, unless the edit took away or renumbered a locked island. `move` is what it did to the whole board. */
export function checkLocks(before: Draft, after: Draft, move = (cell: Cell): Cell => cell): Result<Draft> {
  const harmed = before.locked.find((cell) => {
    const island = islandAt(after.puzzle, move(cell));
    return (
      island === NONE || after.puzzle.islands[island].clue !== before.puzzle.islands[islandAt(before.puzzle, cell)].clue
    );
  });
  return harmed ? refuseLocked(harmed) : ok(after);
}
