import type { Cell, Result } from '@hashi-kit/engine/rules';
import type { Services } from '../../../shell/services.ts';
import { cellsAlong, offsetBetween } from '../../../model/draft/cells.ts';
import type { Draft } from '../../../model/draft/draft.ts';
import { attempt, move } from './edit.ts';
import type { Stroke } from './tool.ts';

/** Edits every cell that the pointer passes, however fast it goes. The whole stroke is undone as one. */
export function paintStroke(
  services: Services,
  label: string,
  from: Cell,
  paint: (draft: Draft, cells: readonly Cell[]) => Result<Draft>,
): Stroke {
  const run = Symbol(label);
  let last = from;
  return {
    reach(cell) {
      attempt(services, label, paint(services.document.draft, cellsAlong(last, cell)), run);
      services.workbench.pointAt(cell);
      last = cell;
    },
  };
}

export function moveStroke(services: Services, cells: readonly Cell[], from: Cell): Stroke {
  return {
    reach: (cell) => services.workbench.set({ gesture: { kind: 'move', cells, offset: offsetBetween(from, cell) } }),
    end: (cell) => move(services, cells, offsetBetween(from, cell)),
  };
}
