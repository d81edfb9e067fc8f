import type { Cell, Result } from '@hashi-kit/engine/rules';
import { cellsAlong, offsetBetween } from '../../../model/draft/cells.ts';
import type { Draft } from '../../../model/draft/draft.ts';
import { applyEdit, type EditStores, move } from '../../../model/draft/editing.ts';
import type { Stroke } from './tool.ts';

/** Edits every cell that the pointer passes, however fast it goes. The whole stroke is undone as one. */
export function paintStroke(
  stores: EditStores,
  label: string,
  from: Cell,
  paint: (draft: Draft, cells: readonly Cell[]) => Result<Draft>,
): Stroke {
  const run = Symbol(label);
  let last = from;
  return {
    reach(cell) {
      applyEdit(stores, label, paint(stores.document.draft, cellsAlong(last, cell)), run);
      stores.workbench.pointAt(cell);
      last = cell;
    },
  };
}

export function moveStroke(stores: EditStores, cells: readonly Cell[], from: Cell): Stroke {
  return {
    reach: (cell) => stores.workbench.set({ gesture: { kind: 'move', cells, offset: offsetBetween(from, cell) } }),
    end: (cell) => move(stores, cells, offsetBetween(from, cell)),
  };
}
