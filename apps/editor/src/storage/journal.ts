import { askBeforeLeaving } from './ask-before-leaving.ts';
import type { RecordChange } from './change.ts';
import { isReadable, newId } from './records.ts';
import { recall, remember, rememberedKeys } from './web-storage.ts';

interface Journaled {
  readonly unsaved: readonly RecordChange[];
  readonly assets: { readonly hasUnsaved: boolean };
  adopt(changes: readonly RecordChange[]): void;
  subscribe(listener: (event: { readonly kind: string }) => void): unknown;
}

const KEY_START = 'unsaved-1:';

/**
 * A page that closes may cut off a write to IndexedDB. So whatever is unconfirmed then is noted in localStorage, which
 * is synchronous, and the next page to open finishes the job.
 */
export function keepJournal(library: Journaled): void {
  const ownKey = KEY_START + newId();
  let noted = false;
  const note = (): boolean => {
    if (library.unsaved.length === 0) return true;
    noted = true;
    return remember(ownKey, library.unsaved);
  };

  for (const key of rememberedKeys(KEY_START)) {
    const changes = recall(key);
    if (!Array.isArray(changes) || !changes.every(isChange)) continue;
    library.adopt(changes);
    // The old note goes first to make room, and comes back if the new one does not fit.
    remember(key, undefined);
    if (!note()) remember(key, changes);
  }

  library.subscribe(({ kind }) => {
    if (kind !== 'saved' || !noted) return;
    noted = false;
    remember(ownKey, undefined);
    note();
  });
  // A phone may end a hidden page without another event.
  document.addEventListener('visibilitychange', () => document.hidden && note());
  addEventListener('pagehide', note);
  // A font or a picture is too large for the note.
  askBeforeLeaving(() => !note() || library.assets.hasUnsaved);
}

function isChange(value: unknown): value is RecordChange {
  const change = value as Partial<RecordChange> | null;
  return typeof change?.id === 'string' && (change.after === undefined || isReadable(change.after));
}
