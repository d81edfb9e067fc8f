import type { RecordChange } from '../../storage/change.ts';
import type { MessageStore } from '../app/message-store.ts';
import type { LibraryStore } from './library-store.ts';

/** Only the latest offer stays up. The earlier steps are behind the Library view's own Undo. */
let withdrawOffer: (() => void) | undefined;

/** Changes the library, says so, and offers to undo it. */
export function applyUndoably(
  library: LibraryStore,
  messages: MessageStore,
  text: string,
  changes: readonly RecordChange[],
): void {
  const undo = library.applyAsStep(text, changes);
  withdrawOffer?.();
  withdrawOffer = messages.show(text, { action: { label: 'Undo', run: undo } });
}
