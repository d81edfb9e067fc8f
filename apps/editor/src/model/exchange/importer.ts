import type { Entry } from '@hashi-kit/engine/formats';
import { counted } from '@hashi-kit/engine/internal/text';
import { createContext } from '@lit/context';
import { adding } from '../../storage/change.ts';
import { WorkerClient } from '../../workers/worker-client.ts';
import type { MessageStore } from '../app/message-store.ts';
import type { NavigationStore } from '../app/navigation-store.ts';
import { bookName } from '../book/books.ts';
import type { DocumentStore } from '../draft/document-store.ts';
import type { ChosenStore } from '../library/chosen-store.ts';
import { holds } from '../library/drafts.ts';
import type { LibraryStore } from '../library/library-store.ts';
import { applyUndoably } from '../library/undoable.ts';
import { Store } from '../store.ts';
import { restoredDraft } from './backup.ts';
import type { BookReading, FileReading, jobs } from './jobs.ts';
import { planBooks, planCollections } from './plan-import.ts';
import { type ImportProblem, type SortedReadings, sortReadings } from './sort-readings.ts';

export const exchangeWorker = new WorkerClient<typeof jobs>(
  () => new Worker(new URL('./exchange.worker.ts', import.meta.url), { type: 'module' }),
);

/** How an import ended. */
export interface ImportResult {
  readonly puzzleCount: number;
  readonly problems: readonly ImportProblem[];
  /** What was pasted or typed, unless files were read. */
  readonly text?: string;
}

export interface ImporterStores {
  readonly document: DocumentStore;
  readonly messages: MessageStore;
  readonly navigation: NavigationStore;
  readonly library: LibraryStore;
  readonly chosen: ChosenStore;
}

/** Brings puzzles in. It only adds what is missing: the open draft and the library's puzzles stay as they were. */
export class Importer extends Store<ImportResult | undefined> {
  readonly #stores: ImporterStores;
  #reading = 0;

  constructor(stores: ImporterStores) {
    super();
    this.#stores = stores;
  }

  get isBusy(): boolean {
    return this.#reading > 0;
  }

  importText(text: string): Promise<void> {
    return this.#import(exchangeWorker.call('readText', text), text);
  }

  importFiles(files: Iterable<File>, encoding?: string): Promise<void> {
    return this.#import(exchangeWorker.call('readFiles', { files: [...files], encoding }));
  }

  pickFiles(encoding?: string): void {
    const picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
    picker.onchange = () => this.importFiles(picker.files ?? [], encoding);
    picker.click();
  }

  /** Opens a puzzle: the library's own copy if it has one just like it. Returns the way back. */
  open(entry: Entry): () => void {
    const { document, navigation } = this.#stores;
    const draft = restoredDraft(entry);
    const kept = this.#stores.library.puzzles.find(holds(draft));
    if (navigation.view === 'library') navigation.show('set');
    return kept?.id === document.id ? () => {} : document.open(draft, kept?.id);
  }

  async #import(reading: Promise<(FileReading | BookReading)[]>, text?: string): Promise<void> {
    this.#reading++;
    this.notify(undefined);
    const failure = ({ message }: Error): FileReading[] => [
      { reading: { ok: false, error: { code: 'stopped', message } } },
    ];
    const sorted = sortReadings(await reading.catch(failure));
    this.#reading--;
    const { lone, collections, notes, problems } = sorted;
    const puzzleCount = collections.reduce((sum, { entries }) => sum + entries.length, lone ? 1 : 0);
    if (lone) this.#openLone(lone);
    else if (collections.length > 0 || sorted.books.length > 0) this.#add(sorted);
    if (notes.length > 0) this.#stores.messages.show(notes.slice(0, 3).join(' '), { tone: 'warn' });
    this.notify({ puzzleCount, problems, text });
  }

  #openLone(entry: Entry): void {
    const { width, height, islands } = entry.puzzle;
    const action = { label: 'Go back', run: this.open(entry) };
    this.#stores.messages.show(`Opened a ${width}×${height} puzzle of ${counted(islands.length, 'island')}.`, {
      action,
    });
  }

  #add({ collections, books }: Pick<SortedReadings, 'collections' | 'books'>, asCopies = false): void {
    const { library, messages, chosen, navigation } = this.#stores;
    const planned = planCollections(library, collections, asCopies);
    const newBooks = planBooks(library, books, planned);
    for (const { book, assets } of books) {
      for (const id of Object.values(book.files)) if (assets.has(id)) library.assets.add(assets.get(id)!, id);
    }

    const filled = planned.filter(({ added }) => added > 0);
    const added = filled.reduce((sum, each) => sum + each.added, 0);
    const known = planned.reduce((sum, { ids }) => sum + ids.length, 0) - added;
    const where = filled.length === 1 ? filled[0].collection.title : counted(filled.length, 'collection');
    const what = [
      added > 0 && `${counted(added, 'puzzle')} into ${where}`,
      newBooks.length > 0 &&
        (newBooks.length === 1 ? bookName(library, newBooks[0]) : `${newBooks.length} books or sheets`),
    ]
      .filter(Boolean)
      .join(', and ');
    const already = known > 0 ? ` The library already had ${counted(known, 'puzzle')}.` : '';
    const done = (what ? `Imported ${what}.` : 'Nothing new to import.') + already;
    const changes = [...planned.flatMap(({ changes }) => changes), ...newBooks.map(adding)];
    applyUndoably(library, messages, { label: `importing ${what || 'a collection'}`, done, changes });

    const differing = planned.filter(({ differing }) => differing > 0);
    if (differing.length > 0) {
      const count = counted(
        differing.reduce((sum, each) => sum + each.differing, 0),
        'puzzle',
      );
      const run = (): void => this.#add({ collections: differing.map(({ incoming }) => incoming), books: [] }, true);
      messages.show(`The file has other names, dates or working for ${count}. The library’s were kept.`, {
        tone: 'warn',
        action: { label: 'Import as a copy', run },
      });
    }
    chosen.set({ shown: (filled.at(-1) ?? planned.at(-1))?.collection.id });
    navigation.show('library');
  }
}

export const importerContext = createContext<Importer>(Symbol('importer'));
