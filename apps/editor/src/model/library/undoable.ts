// The messages that go with the library's history.
import { counted } from '@hashi-kit/engine/internal/text';
import type { RecordChange } from '../../storage/change.ts';
import type { MessageOptions, MessageStore } from '../app/message-store.ts';
import { approve, needsApproval, settle } from './approval.ts';
import type { LibraryStore } from './library-store.ts';
import { consequences, hasCalendar, seriesOf, storing, surveyOf } from './series.ts';

/** Something that the user does to the library. */
export interface Action {
  /** Completes "Undo …", as "deleting No. 7" does. */
  readonly label: string;
  /** What to say once it is done. */
  readonly done: string;
  readonly changes: readonly RecordChange[];
}

/** Changes the library, says so, and offers to undo it. If the change needs the user's approval, it waits for that. */
export function applyUndoably(library: LibraryStore, messages: MessageStore, action: Action): void {
  void applyOnceApproved(library, messages, action);
}

/** As `applyUndoably`, and says whether it went ahead. */
export async function applyOnceApproved(
  library: LibraryStore,
  messages: MessageStore,
  action: Action,
): Promise<boolean> {
  const changes = needsApproval(library, action.changes) ? await approve(library, action.changes) : action.changes;
  if (!changes) return false;
  performAndSay(library, messages, { ...action, changes });
  return true;
}

/** For a change that has been approved. */
export function performAndSay(library: LibraryStore, messages: MessageStore, { label, done, changes }: Action): void {
  const earlier = library.allContents;
  if (!library.history.perform(label, changes)) return void messages.show(done);
  const text = `${done} ${consequences(earlier, library.allContents, changes)}`.trim();
  offer(library, messages, text, { action: { label: 'Undo', run: () => travel(library, messages, 'undo') } });
}

/** Undoes or redoes a step, and says what came of it, since the records that it touches may be out of sight. */
export function travel(library: LibraryStore, messages: MessageStore, way: 'undo' | 'redo'): void {
  const step = library.history[way]();
  if (!step) return;
  const exceptions = [
    ...step.keptCollections.map(({ title }) => `${title} stays, because puzzles have been put in it since.`),
    ...(step.kept > 0 ? [`Later edits to ${counted(step.kept, 'item')} were kept.`] : []),
  ];
  const text = [`${way === 'undo' ? 'Undid' : 'Redid'} ${step.label}.`, ...exceptions].join(' ');
  offer(library, messages, text, exceptions.length > 0 ? { tone: 'warn' } : {});
  // A day that the step gives back to a puzzle may have been filled since, in another tab or on the board.
  const touched = new Set(
    step.changes.flatMap(({ after }) => (after?.kind === 'puzzle' && after.date ? after.collection : [])),
  );
  void settleClashes(library, messages, ...touched);
}

/** Asks which puzzle keeps each day that has two already. Says whether these collections are now free of such days. */
export async function settleClashes(library: LibraryStore, messages: MessageStore, ...ids: string[]): Promise<boolean> {
  for (const id of ids) {
    const contents = library.contentsOf(id);
    const { clashes } = surveyOf(contents);
    if (!hasCalendar(contents.collection) || clashes.length === 0) continue;
    const keepers = await library.questions.clashes.ask({ title: contents.collection.title, clashes });
    if (!keepers) return false;
    const changes = storing(contents, settle(seriesOf(contents), clashes, keepers));
    const action = {
      label: 'choosing a day’s puzzle',
      done: 'Each day now has one puzzle.',
      changes,
    };
    if (!(await applyOnceApproved(library, messages, action))) return false;
  }
  return true;
}

/** A message about the latest step. It leaves with the next, when its Undo would take back something else. */
function offer({ history }: LibraryStore, messages: MessageStore, text: string, options: MessageOptions): void {
  const withdraw = messages.show(text, options);
  const unsubscribe = history.subscribe(() => {
    withdraw();
    unsubscribe();
  });
}
