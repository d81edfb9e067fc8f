import { islandOn, ok, type Orientation, orientCell, type Size } from '@hashi-kit/engine/internal/rules';
import type { Cell, Symmetry } from '@hashi-kit/engine/rules';
import { orientBoard, resizeBoard, boundsForSize, trimBoard, trimmedBounds } from './board.ts';
import { drawBridge } from './bridges.ts';
import { cellsAlong, shifted } from './cells.ts';
import { applyEdit, declineEdit, draftShown, drawingShown, type EditStores, isBoardBorrowed } from './editing.ts';
import { addIslands, removeIslands, setClue, withPartners } from './islands.ts';
import { toggleLocked } from './locks.ts';
import { continueMove, movementOf } from './move.ts';

// What the setter can do to the board, by tool, key or button alike. Each pairs an edit with what was asked of it.

export function place(stores: EditStores, cell: Cell): void {
  const { draft } = stores.document;
  applyEdit(stores, { label: 'Place island', result: addIslands(draft, [cell]), cells: withPartners(draft, [cell]) });
}

export function typeClue(stores: EditStores, cells: readonly Cell[], clue: number | null): void {
  const { draft } = stores.document;
  applyEdit(stores, {
    label: 'Set clue',
    result: setClue(draft, cells, clue),
    cells: withPartners(draft, cells),
    renumbers: cells,
  });
}

export function erase(stores: EditStores, cells: readonly Cell[]): void {
  const before = draftShown(stores);
  applyEdit(stores, {
    label: 'Erase',
    before,
    result: removeIslands(before, cells),
    cells: withPartners(before, cells),
  });
}

export function toggleLock(stores: EditStores, cells: readonly Cell[]): void {
  applyEdit(stores, { label: 'Lock', result: ok(toggleLocked(stores.document.draft, cells)) });
}

export function draw(stores: EditStores, from: Cell, to: Cell): void {
  const before = drawingShown(stores);
  const asked = { cells: withPartners(before, [from, to]), renumbers: cellsAlong(from, to), redraws: true };
  applyEdit(stores, { label: 'Draw bridge', before, result: drawBridge(before, from, to), ...asked });
}

export function move(stores: EditStores, cells: readonly Cell[], offset: Cell): void {
  const before = draftShown(stores);
  const chosen = cells.filter((cell) => islandOn(before.puzzle, cell));
  if (chosen.length === 0 || (offset.row === 0 && offset.col === 0)) return;
  const { cursor } = stores.workbench.state;
  const movement = movementOf(before, chosen, offset);
  if (!applyEdit(stores, { label: 'Move', before, result: continueMove(before, chosen, offset), movement })) return;
  // A cursor on water, as at the corner of a box, keeps its place beside the selection.
  if (!islandOn(before.puzzle, cursor))
    stores.workbench.pointAt(shifted(cursor, offset), stores.workbench.state.selection);
}

export function orient(stores: EditStores, label: string, orientation: Orientation): void {
  const { draft } = stores.document;
  const movement = (cell: Cell): Cell => orientCell(draft.puzzle, cell, orientation);
  applyEdit(stores, { label, result: ok(orientBoard(draft, orientation)), movement });
}

export function resize(stores: EditStores, size: Size): void {
  const { draft } = stores.document;
  const { width, height, offset } = boundsForSize(draft, size);
  const note =
    (width !== size.width || height !== size.height) && `The board is ${width} × ${height}, to keep its symmetry.`;
  applyEdit(stores, {
    label: 'Resize',
    result: resizeBoard(draft, size),
    movement: (cell) => shifted(cell, offset),
    note,
  });
}

export function trim(stores: EditStores): void {
  const { draft } = stores.document;
  const { offset } = trimmedBounds(draft);
  applyEdit(stores, { label: 'Trim', result: trimBoard(draft), movement: (cell) => shifted(cell, offset) });
}

export function setSymmetry(stores: EditStores, symmetry: Symmetry | undefined): void {
  if (isBoardBorrowed(stores)) declineEdit(stores);
  else stores.document.edit('Symmetry', { ...stores.document.draft, symmetry });
}
