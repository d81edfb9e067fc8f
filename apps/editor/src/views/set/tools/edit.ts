import { islandOn } from '@hashi-kit/engine/internal/rules';
import type { Cell, Result } from '@hashi-kit/engine/rules';
import type { Services } from '../../../shell/services.ts';
import { shifted } from '../../../model/draft/cells.ts';
import type { Draft } from '../../../model/draft/draft.ts';
import { readyToDraw } from '../../../model/draft/drawing.ts';
import { moveIslands } from '../../../model/draft/move.ts';

/** Makes an edit, or says why it was refused. Returns whether it was made. */
export function attempt(
  { document, messages }: Pick<Services, 'document' | 'messages'>,
  label: string,
  edit: Result<Draft>,
  run?: unknown,
): boolean {
  if (edit.ok) document.edit(label, edit.value, run);
  else messages.show(edit.error.message, { tone: 'warn' });
  return edit.ok;
}

/** The draft with the bridges that the Bridges tool shows and changes. */
export function drawable({ document, analysis }: Pick<Services, 'document' | 'analysis'>): Draft {
  return readyToDraw(document.draft, analysis.report?.solutions[0]);
}

/** Moves islands, and takes the cursor and the selection along. */
export function move(services: Services, cells: readonly Cell[], offset: Cell): void {
  const { document, workbench } = services;
  const { cursor, selection } = workbench.state;
  if (!cells.some((cell) => islandOn(document.draft.puzzle, cell))) return;
  if (!attempt(services, 'Move', moveIslands(document.draft, cells, offset))) return;
  const along = (cell: Cell): Cell => shifted(cell, offset);
  workbench.pointAt(along(cursor), selection.map(along));
}
