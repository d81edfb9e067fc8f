// The messages that go with the library's history.
import { counted } from '@hashi-kit/engine/internal/text';
import type { RecordChange } from '../../storage/change.ts';
import type { MessageOptions, MessageStore } from '../app/message-store.ts';
import type { LibraryStore } from './library-store.ts';

/** Something that the user does to the library. */
export interface Action {
  /** Completes "Undo …", as "deleting No. 7" does. */
  readonly label: string;
  /** What to say once it is done. */
  readonly done: string;
  readonly changes: readonly RecordChange[];
}

/** Changes the library, says so, and offers to undo it. */
export function applyUndoably(library: LibraryStore, messages: MessageStore, { label, done, changes }: Action): void {
  if (!library.history.perform(label, changes)) return void messages.show(done);
  offer(library, messages, done, { action: { label: 'Undo', run: () => travel(library, messages, 'undo') } });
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
}

/** A message about the latest step. It leaves with the next, when its Undo would take back something else. */
function offer({ history }: LibraryStore, messages: MessageStore, text: string, options: MessageOptions): void {
  const withdraw = messages.show(text, options);
  const unsubscribe = history.subscribe(() => {
    withdraw();
    unsubscribe();
  });
}
