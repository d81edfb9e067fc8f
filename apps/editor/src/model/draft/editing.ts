import { islandOn } from '@hashi-kit/engine/internal/rules';
import type { Cell, Result } from '@hashi-kit/engine/rules';
import { analysisContext, type AnalysisStore } from '../analysis/analysis-store.ts';
import { messagesContext, type MessageStore } from '../app/message-store.ts';
import { shifted } from './cells.ts';
import { documentContext, type DocumentStore } from './document-store.ts';
import type { Draft } from './draft.ts';
import { readyToDraw } from './drawing.ts';
import { moveIslands } from './move.ts';
import { workbenchContext, type WorkbenchStore } from './workbench-store.ts';

/** What an edit reads and changes. */
export interface EditStores {
  readonly document: DocumentStore;
  readonly analysis: AnalysisStore;
  readonly workbench: WorkbenchStore;
  readonly messages: MessageStore;
}

export const EDIT_STORES = {
  document: documentContext,
  analysis: analysisContext,
  workbench: workbenchContext,
  messages: messagesContext,
};

/** Makes an edit, or says why it was refused. Returns whether it was made. */
export function applyEdit(
  { document, messages }: EditStores,
  label: string,
  edit: Result<Draft>,
  run?: unknown,
): boolean {
  if (edit.ok) document.edit(label, edit.value, run);
  else messages.show(edit.error.message, { tone: 'warn' });
  return edit.ok;
}

/** The draft with the bridges that the Bridges tool shows and changes. */
export function drawingShown({ document, analysis }: EditStores): Draft {
  return readyToDraw(document.draft, analysis.report?.solutions[0]);
}

/** Moves islands, and takes the cursor and the selection along. */
export function move(stores: EditStores, cells: readonly Cell[], offset: Cell): void {
  const { document, workbench } = stores;
  const { cursor, selection } = workbench.state;
  if (!cells.some((cell) => islandOn(document.draft.puzzle, cell))) return;
  if (!applyEdit(stores, 'Move', moveIslands(document.draft, cells, offset))) return;
  const along = (cell: Cell): Cell => shifted(cell, offset);
  workbench.pointAt(along(cursor), selection.map(along));
}
