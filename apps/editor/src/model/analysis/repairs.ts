import type { Suggestion } from '@hashi-kit/engine/compose';
import { byReadingOrder, endCells, islandOn } from '@hashi-kit/engine/internal/rules';
import { capitalised, counted } from '@hashi-kit/engine/internal/text';
import type { Bridge, Cell, Island } from '@hashi-kit/engine/rules';
import { among, isSameCell, keyOf, type Movement, offsetBetween } from '../draft/cells.ts';
import type { Draft } from '../draft/draft.ts';
import { bridgeBetween } from '../draft/drawing.ts';

type Edits = Suggestion['edits'];

/** Every cell that a repair changes, once each. */
export function changedCells(edits: Edits): Cell[] {
  const cells = edits.flatMap((edit) => edit.cells.map(([row, col]) => ({ row, col })));
  return [...new Map(cells.map((cell) => [keyOf(cell), cell])).values()];
}

/** Where a repair takes each island. A move lists the cells that islands leave, then those they reach in the same order. */
export function movementIn(edits: Edits): Movement {
  return (start) =>
    edits.reduce<Cell | undefined>((cell, { kind, cells }) => {
      const left = cells.filter(([, , , to]) => to === '.');
      const index = left.findIndex(([row, col]) => cell && isSameCell(cell, { row, col }));
      if (index < 0) return cell;
      return kind === 'move' ? { row: cells[left.length + index][0], col: cells[left.length + index][1] } : undefined;
    }, start);
}

/** A repair in one short line. It speaks of a bridge only if that one bridge is all that changes in the setter's drawing. */
export function summariseRepair(draft: Draft, suggestion: Suggestion): string {
  const movement = movementIn(suggestion.edits);
  const successorOf = (island: Island): Island | undefined => {
    const cell = movement(island);
    return cell && islandOn(suggestion.puzzle, cell);
  };
  const cells = changedCells(suggestion.edits);
  const touched = cells.flatMap((cell) => islandOn(draft.puzzle, cell) ?? []);
  const pairs = touched.flatMap((was) => [successorOf(was) ?? []].flat().map((now) => ({ was, now })));
  const removed = touched.filter((island) => !successorOf(island));
  const isSuccessor = among(pairs.map(({ now }) => now));
  const added = cells.flatMap((cell) => (isSuccessor(cell) ? [] : (islandOn(suggestion.puzzle, cell) ?? [])));
  const moved = pairs.filter(({ was, now }) => !isSameCell(was, now));
  const renumbered = pairs.filter(({ was, now }) => was.clue !== now.clue);

  const deeds = [
    added.length > 0 && `add ${nameOf(added)}`,
    removed.length > 0 && `remove ${nameOf(removed)}`,
    moved.length > 0 && `move ${nameOf(moved.map(({ was }) => was))}${moved.length === 1 ? wayOf(moved[0]) : ''}`,
  ].filter((deed) => typeof deed === 'string');
  const redrawn = redrawnLines(draft, suggestion);
  if (deeds.length === 0 && redrawn.length === 1) return bridgeDeed(redrawn[0]);
  if (deeds.length === 0 && renumbered.length <= 2) {
    const [first, second] = renumbered.map(({ was, now }) => `${was.clue ?? '?'} to ${now.clue ?? '?'}`);
    deeds.push(`change ${first}${second ? (second === first ? ', twice' : ` and ${second}`) : ''}`);
  } else if (renumbered.length > 0) deeds.push(`change ${counted(renumbered.length, 'number')}`);
  return capitalised(deeds.join(', '));
}

/** Where a repair's changes are, as in "Row 1, columns 2 and 4; row 3, column 2". */
export function locateRepair(edits: Edits): string {
  const cells = changedCells(edits).sort(byReadingOrder);
  const rows = [...new Set(cells.map(({ row }) => row))].map((row) => {
    const columns = cells.filter((cell) => cell.row === row).map(({ col }) => `${col + 1}`);
    return `row ${row + 1}, column${columns.length > 1 ? 's' : ''} ${new Intl.ListFormat('en-GB').format(columns)}`;
  });
  return capitalised(rows.join('; '));
}

/** Whether a repair puts an island in a cell that touches another's. */
export function makesTouch(draft: Draft, { puzzle, edits }: Suggestion): boolean {
  const arrivals = changedCells(edits).filter((cell) => islandOn(puzzle, cell) && !islandOn(draft.puzzle, cell));
  return arrivals.some((cell) =>
    puzzle.islands.some(({ row, col }) => Math.abs(row - cell.row) + Math.abs(col - cell.col) === 1),
  );
}

interface Redrawn {
  readonly was: number;
  readonly now: number;
}

/** The lines on which a repair's solution differs from the setter's drawing. None, if there is no drawing. */
export function redrawnLines({ bridges }: Draft, { solution, edits }: Suggestion): Redrawn[] {
  if (bridges.length === 0) return [];
  const movement = movementIn(edits);
  const carried = bridges.map((bridge) => {
    const [from, to] = endCells(bridge).map((cell) => movement(cell) ?? cell);
    return bridgeBetween(from, to, bridge[4]);
  });
  const byLine = (list: readonly Bridge[]): Map<string, number> =>
    new Map(list.map((bridge) => [String(bridge.slice(0, 4)), bridge[4]]));
  const [drawn, solved] = [byLine(carried), byLine(solution)];
  return [...new Set([...drawn.keys(), ...solved.keys()])]
    .map((line) => ({ was: drawn.get(line) ?? 0, now: solved.get(line) ?? 0 }))
    .filter(({ was, now }) => was !== now);
}

function bridgeDeed({ was, now }: Redrawn): string {
  if (was === 0) return now === 1 ? 'Draw a single bridge' : 'Draw a double bridge';
  if (now === 0) return was === 1 ? 'Remove a single bridge' : 'Remove a double bridge';
  return now === 2 ? 'Make a single bridge double' : 'Make a double bridge single';
}

function nameOf(islands: readonly Island[]): string {
  if (islands.length > 1) return `${islands.length} islands`;
  return `${islands[0].clue === 8 ? 'an' : 'a'} ${islands[0].clue ?? '?'}`;
}

function wayOf({ was, now }: { was: Cell; now: Cell }): string {
  const { row, col } = offsetBetween(was, now);
  const ways = [row < 0 && 'up', row > 0 && 'down', col < 0 && 'left', col > 0 && 'right'];
  return ` ${ways.filter(Boolean).join(' and ')}`;
}
