import type { Result } from '@hashi-kit/engine/rules';
import { analysisContext, type AnalysisStore } from '../analysis/analysis-store.ts';
import { messagesContext, type MessageStore } from '../app/message-store.ts';
import { documentContext, type DocumentStore } from './document-store.ts';
import type { Draft } from './draft.ts';
import { isDrawn, readyToDraw } from './drawing.ts';
import { describeSideEffects, type Request } from './side-effects.ts';
import { type SolutionChoice, workbenchContext, type WorkbenchStore } from './workbench-store.ts';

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

export interface Edit extends Request {
  /** Its name in the history. */
  readonly label: string;
  readonly result: Result<Draft>;
  /** The draft that it is judged against, if not the open one: the one on show, or the one before a stroke. */
  readonly before?: Draft;
  /** Edits in a row with the same `run` are undone as one. */
  readonly run?: unknown;
  /** Something else that the setter should know of it. */
  readonly note?: string | false;
}

/**
 * Every edit of the board goes through here. It is made, or refused with the reason; the cursor and the selection
 * follow their islands; and whatever it did beyond the request is said, with an Undo. Returns whether it was made.
 */
export function applyEdit(stores: EditStores, edit: Edit): boolean {
  const { document, workbench, messages } = stores;
  const { label, result, movement = (cell) => cell, before = document.draft, run, note } = edit;
  if (isBoardBorrowed(stores)) {
    declineEdit(stores);
    return false;
  }
  if (!result.ok) {
    messages.show(result.error.message, { tone: 'warn' });
    return false;
  }
  if (result.value === document.draft || result.value === before) return true;
  const place = workbench.state;
  document.edit(label, result.value, run);
  workbench.follow(place, movement);

  const effects = describeSideEffects(before, result.value, edit);
  if (!effects && !note) return true;
  const action = { label: 'Undo', run: () => document.undo() };
  const withdraw = messages.show([note, effects].filter(Boolean).join(' '), {
    tone: effects ? 'warn' : undefined,
    action,
  });
  // After another change, Undo would take back that one instead.
  const unsubscribe = document.subscribe(() => {
    withdraw();
    unsubscribe();
  });
  return true;
}

/** Whether the board shows a trace or a repair in place of the draft. */
export function isBoardBorrowed({ workbench, analysis }: Pick<EditStores, 'workbench' | 'analysis'>): boolean {
  const { preview, panel } = workbench.state;
  return preview !== undefined || (panel === 'trace' && analysis.report?.verdict === 'unique');
}

/** Answers an attempt to edit a board that is not showing the draft: a repair gives way, and a trace says so. */
export function declineEdit({ workbench, messages }: EditStores): void {
  if (workbench.state.preview) return workbench.set({ preview: undefined });
  const action = { label: 'Back to editing', run: () => workbench.set({ panel: 'mend' }) };
  messages.show('The board is showing the trace, so it cannot be edited.', { action });
}

/** Which bridges to draw of a puzzle with several solutions. The Bridges tool needs a whole one to work on. */
export function solutionChoiceOf({ document, workbench }: Pick<EditStores, 'document' | 'workbench'>): SolutionChoice {
  const { solutionChoice, tool } = workbench.state;
  if (tool === 'bridges' && solutionChoice === 'shared') return 'drawn';
  return solutionChoice ?? (tool === 'bridges' || isDrawn(document.draft) ? 'drawn' : 'shared');
}

/** The draft with the bridges that the Bridges tool shows and changes. */
export function drawingShown({ document, analysis, workbench }: EditStores): Draft {
  const { solutions = [] } = analysis.report ?? {};
  const choice = workbench.state.solutionChoice;
  if (solutions.length > 1 && (choice === 'first' || choice === 'second')) {
    return { ...document.draft, bridges: solutions[choice === 'first' ? 0 : 1] };
  }
  return readyToDraw(document.draft, solutions.at(0));
}

/** The draft that an edit of islands starts from. If its clues follow a drawing, that is the one on show. */
export function draftShown(stores: EditStores): Draft {
  return isDrawn(stores.document.draft) ? drawingShown(stores) : stores.document.draft;
}
