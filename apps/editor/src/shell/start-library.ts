import { counted } from '@hashi-kit/engine/internal/text';
import { ContextProvider } from '@lit/context';
import type { ReactiveElement } from 'lit';
import type { Services } from './services.ts';
import { recall, remember } from '../storage/web-storage.ts';
import { autosave } from '../storage/autosave.ts';
import { downloadBackup } from '../storage/backup.ts';
import { isSame } from '../model/library/change.ts';
import { indexedDatabase } from '../storage/database.ts';
import { keepJournal } from '../storage/journal.ts';
import { libraryContext, LibraryStore } from '../model/library/library-store.ts';
import { ratingsContext, RatingStore } from '../model/library/rating-store.ts';
import { draftIn } from '../model/library/records.ts';

/** Storage that neither answers nor fails must not keep the editor from opening. */
const PATIENCE_MS = 10_000;

/** Opens the library, brings back the puzzle that was open, and saves every edit from then on. */
export async function startLibrary(host: ReactiveElement, services: Services): Promise<LibraryStore> {
  const library = new LibraryStore(indexedDatabase());
  new ContextProvider(host, { context: libraryContext, initialValue: library });
  new ContextProvider(host, { context: ratingsContext, initialValue: new RatingStore() });
  reportTrouble(library, services);
  shareWithOtherTabs(library);
  await Promise.race([library.refresh(), new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
  keepJournal(library);
  keepPlace(library, services);
  autosave(services.document, library);
  // Back at the board, the open puzzle is once more what the setter means to export.
  services.navigation.subscribe(() => services.navigation.view === 'set' && library.offer(undefined));
  return library;
}

function shareWithOtherTabs(library: LibraryStore): void {
  const channel = new BroadcastChannel('hashi-kit-library');
  channel.onmessage = ({ data: ids }: MessageEvent<string[]>) => void library.refresh(ids);
  library.subscribe((event) => event.kind === 'saved' && channel.postMessage([...event.written.records.keys()]));
  // A page that comes back from the browser's cache has missed its messages.
  addEventListener('pageshow', ({ persisted }) => persisted && void library.refresh());
}

/** A reloaded tab returns to its own puzzle and collection, and a new tab to those used last. */
function keepPlace(library: LibraryStore, { document }: Services): void {
  const place = (recall('place', 'sessionStorage') ?? recall('place')) as Record<string, string> | undefined;
  const record = library.puzzle(place?.puzzle ?? '');
  if (record) document.open(draftIn(record), record.id);
  if (place?.collection) library.choose(place.collection);

  let noted: unknown;
  const note = (): void => {
    const now = { puzzle: document.id, collection: library.chosenId };
    if (isSame(now, noted)) return;
    noted = now;
    remember('place', now, 'sessionStorage');
    remember('place', now);
  };
  document.subscribe(note);
  library.subscribe(({ kind }) => kind === 'changed' && note());
}

function reportTrouble(library: LibraryStore, { messages }: Services): void {
  let withdraw: (() => void) | undefined;
  library.subscribe((event) => {
    if (event.kind === 'failed') {
      const action = { label: 'Download a backup', run: () => downloadBackup(library) };
      const text = `Your work is not being saved: ${causeOf(event.error)}. Download it before you close this tab.`;
      withdraw = messages.show(text, { tone: 'bad', action });
    } else if (event.kind === 'saved') {
      withdraw?.();
      const { length } = event.written.rivals;
      const text = `Another tab changed ${counted(length, 'puzzle')} at the same time. The library keeps both versions.`;
      if (length > 0) messages.show(text, { tone: 'warn' });
    }
  });
}

function causeOf(error: unknown): string {
  const name = error instanceof DOMException ? error.name : '';
  if (name === 'QuotaExceededError') return 'this browser’s storage is full';
  if (name === 'VersionError') return 'the library was last opened by a newer Hashi Kit';
  return 'this browser does not let the editor use its storage';
}
