import { readEditorLink } from '@hashi-kit/engine/internal/formats';
import { counted } from '@hashi-kit/engine/internal/text';
import { ContextProvider } from '@lit/context';
import type { ReactiveElement } from 'lit';
import { VIEWS } from '../model/app/navigation-store.ts';
import { carryOverPrintSettings } from '../model/book/carry-over.ts';
import { Importer, importerContext, type ImporterStores } from '../model/exchange/importer.ts';
import { autosave } from '../model/library/autosave.ts';
import { backupStatus, describeBackup, noteChange, takeReminder } from '../model/library/backup-status.ts';
import { chosenContext, ChosenStore } from '../model/library/chosen-store.ts';
import { draftIn } from '../model/library/drafts.ts';
import { libraryContext, LibraryStore } from '../model/library/library-store.ts';
import { ratingsContext, RatingStore } from '../model/library/rating-store.ts';
import { isSame } from '../storage/change.ts';
import { indexedDatabase } from '../storage/database.ts';
import { keepJournal } from '../storage/journal.ts';
import { DRAFTS } from '../storage/records.ts';
import { recall, remember } from '../storage/web-storage.ts';
import { downloadBackup } from '../views/library/download-backup.ts';
import { keepUndoInField } from './field-undo.ts';

/** Storage that neither answers nor fails must not keep the editor from opening. */
const OPEN_TIMEOUT_MS = 10_000;

type ShellStores = Pick<ImporterStores, 'document' | 'messages' | 'navigation'>;

/** Offers a library, and the stores that go with it, to the elements inside `host`. */
export function provideLibrary(host: ReactiveElement, stores: ImporterStores): Importer {
  const importer = new Importer(stores);
  new ContextProvider(host, { context: libraryContext, initialValue: stores.library });
  new ContextProvider(host, { context: chosenContext, initialValue: stores.chosen });
  new ContextProvider(host, { context: ratingsContext, initialValue: new RatingStore() });
  new ContextProvider(host, { context: importerContext, initialValue: importer });
  return importer;
}

/** Opens the library, brings back the puzzle that was open or that the address holds, and saves every later edit. */
export async function startLibrary(
  host: ReactiveElement,
  { document, messages, navigation }: ShellStores,
): Promise<void> {
  const [library, chosen] = [new LibraryStore(indexedDatabase()), new ChosenStore({})];
  const stores = { document, messages, navigation, library, chosen };
  const importer = provideLibrary(host, stores);
  reportStorageProblems(stores);
  shareWithOtherTabs(library);
  await Promise.race([library.refresh(), new Promise((resolve) => setTimeout(resolve, OPEN_TIMEOUT_MS))]);
  keepJournal(library);
  keepPlace(stores);
  keepStepsApart(library);
  keepUndoInField();
  reportStrays(stores);
  autosave(document, library, messages);
  if (library.isLoaded) {
    carryOverPrintSettings(library, document.id);
    keepSafe(stores);
  }
  // Back at the board, the open puzzle is once more what the setter means to export.
  navigation.subscribe(() => navigation.view === 'set' && chosen.set({ sent: undefined }));
  followLink(importer, stores);
  addEventListener('hashchange', () => followLink(importer, stores));
}

function followLink(importer: Importer, { messages }: ShellStores): void {
  const entry = readEditorLink(location.href);
  if (!entry) return;
  if (entry.ok) importer.open(entry.value);
  else messages.show(`The puzzle in this link cannot be read. ${entry.error.message}`, { tone: 'bad' });
  // Or a reload would bring back the puzzle as it was before any edit.
  history.replaceState(null, '', location.pathname + location.search);
}

function shareWithOtherTabs(library: LibraryStore): void {
  const channel = new BroadcastChannel('hashi-kit-library');
  channel.onmessage = ({ data: ids }: MessageEvent<string[]>) => void library.refresh(ids);
  library.subscribe((event) => event.kind === 'saved' && channel.postMessage([...event.written.records.keys()]));
  // A page that comes back from the browser's cache has missed its messages.
  addEventListener('pageshow', ({ persisted }) => persisted && void library.refresh());
}

/** Only what is done in one visit to one control is undone as one step. */
function keepStepsApart({ history }: LibraryStore): void {
  // These events stand in for `focusout`, which is not heard outside the shadow root in which the focus moves.
  for (const type of ['pointerdown', 'drop']) addEventListener(type, () => history.endRun(), { capture: true });
  addEventListener('keydown', ({ key }) => key === 'Tab' && history.endRun(), { capture: true });
  addEventListener('blur', () => history.endRun());
}

/** A puzzle whose collection is gone shows in Drafts. That comes about when one tab deletes what another is using. */
function reportStrays({ library, messages }: ImporterStores): void {
  const count = (): number => library.puzzlesIn(DRAFTS.id).filter(({ collection }) => collection !== DRAFTS.id).length;
  let known = count();
  library.subscribe(() => {
    const added = count() - known;
    known += added;
    const text = `Drafts now holds ${counted(added, 'puzzle')} whose collection has been deleted.`;
    if (added > 0) messages.show(text, { tone: 'warn' });
  });
}

/** A reloaded tab returns to its own puzzle and collection, and a new tab to those used last. */
function keepPlace({ library, chosen, document, navigation }: ImporterStores): void {
  const place = (recall('place', 'sessionStorage') ?? recall('place')) as Record<string, string> | undefined;
  const record = library.puzzle(place?.puzzle ?? '');
  if (record) document.open(draftIn(record), record.id);
  // Someone whose work is a book or a daily would meet only the sample puzzle, and take the work for lost.
  const view = VIEWS.find((name) => name === place?.view);
  if (view && !record && !location.hash && !library.isEmpty) navigation.show(view);
  chosen.set({ shown: place?.collection, sent: navigation.view === 'export' ? place?.exported : undefined });

  let noted: unknown;
  const note = (): void => {
    const now = {
      puzzle: document.id,
      collection: chosen.state.shown,
      exported: chosen.state.sent,
      view: navigation.view,
    };
    if (isSame(now, noted)) return;
    noted = now;
    remember('place', now, 'sessionStorage');
    remember('place', now);
  };
  document.subscribe(note);
  chosen.subscribe(note);
  navigation.subscribe(note);
}

/** Asks the browser not to evict the library, reminds the user to back it up, and frees the space of unused files. */
function keepSafe({ library, messages }: ImporterStores): void {
  const records = [...library.puzzles, ...library.books];
  // A library from before backups were noted has gone without one, for all we know, since its first day.
  if (records.length > 0 && backupStatus().backedUp === undefined)
    noteChange(records.reduce((first, { added }) => Math.min(first, added), Date.now()));
  let hasAsked = false;
  library.subscribe((event) => {
    if (event.kind !== 'saved') return;
    noteChange(Date.now());
    // Firefox puts the question to the user, so it waits until there is something to lose. Plain HTTP has no `storage`.
    if (!hasAsked && isSecureContext) navigator.storage.persist().catch(() => {});
    hasAsked = true;
  });

  const remind = (): void => {
    if (document.hidden || !takeReminder(Date.now())) return;
    const action = { label: 'Back up now', run: () => void downloadBackup(library, messages) };
    messages.show(`Some of your work is only in this browser. ${describeBackup(backupStatus(), Date.now())}`, {
      tone: 'warn',
      action,
    });
  };
  remind();
  document.addEventListener('visibilitychange', remind);

  // A failure here loses nothing, and the next start tries again.
  library.assets
    .deleteUnused(new Set(library.books.flatMap(({ files }) => Object.values(files))), Date.now())
    .catch(() => {});
}

function reportStorageProblems({ library, messages }: ImporterStores): void {
  let withdraw: (() => void) | undefined;
  library.subscribe((event) => {
    if (event.kind === 'failed') {
      const action = { label: 'Download a backup', run: () => void downloadBackup(library, messages) };
      const text = `Your work is not being saved: ${causeOf(event.error)}. Download it before you close this tab.`;
      withdraw = messages.show(text, { tone: 'bad', action });
    } else if (event.kind === 'saved') {
      withdraw?.();
      const { length } = event.written.conflictCopies;
      const text = `Another tab changed ${counted(length, 'item')} at the same time. The library keeps both versions.`;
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
