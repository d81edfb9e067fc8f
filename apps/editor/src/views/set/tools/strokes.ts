import type { Cell, Result } from '@hashi-kit/engine/rules';
import { move } from '../../../model/draft/actions.ts';
import { cellsAlong, offsetBetween } from '../../../model/draft/cells.ts';
import type { Draft } from '../../../model/draft/draft.ts';
import { applyEdit, draftShown, type EditStores } from '../../../model/draft/editing.ts';
import { withPartners } from '../../../model/draft/islands.ts';
import type { Stroke } from './tool.ts';

/**
 * Edits every cell that the pointer passes, however fast it goes. The whole stroke is one edit, to undo and to report.
 * `aim` picks the cells to act on from those that were passed.
 */
export function paintStroke(
  stores: EditStores,
  label: string,
  from: Cell,
  paint: (draft: Draft, cells: readonly Cell[]) => Result<Draft>,
  aim = (passed: Cell[]): Cell[] => passed,
): Stroke {
  const run = Symbol(label);
  const before = draftShown(stores);
  const cells: Cell[] = [];
  let draft = before;
  let last = from;
  return {
    reach(cell) {
      const aimed = aim(cellsAlong(last, cell));
      const result = paint(draft, aimed);
      if (result.ok) {
        draft = result.value;
        cells.push(...withPartners(before, aimed));
      }
      applyEdit(stores, { label, before, result, cells, run });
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
