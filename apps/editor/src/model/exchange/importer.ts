import type { Entry } from '@hashi-kit/engine/formats';
import { counted } from '@hashi-kit/engine/internal/text';
import { createContext } from '@lit/context';
import { adding, type RecordChange, updating } from '../../storage/change.ts';
import { newCollection } from '../../storage/records.ts';
import { WorkerClient } from '../../workers/worker-client.ts';
import type { MessageStore } from '../app/message-store.ts';
import type { NavigationStore } from '../app/navigation-store.ts';
import type { DocumentStore } from '../draft/document-store.ts';
import { freeTitle } from '../library/arranging.ts';
import type { ChosenStore } from '../library/chosen-store.ts';
import { holds, newPuzzle } from '../library/drafts.ts';
import type { LibraryStore } from '../library/library-store.ts';
import { applyUndoably } from '../library/undoable.ts';
import { Store } from '../store.ts';
import { restoredDraft } from './backup.ts';
import type { FileReading, jobs } from './jobs.ts';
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

/** Brings puzzles in. It only ever adds: the open draft and the library's collections stay as they were. */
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

  importFiles(files: Iterable<File>): Promise<void> {
    return this.#import(exchangeWorker.call('readFiles', [...files]));
  }

  pickFiles(): void {
    const picker = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
    picker.onchange = () => this.importFiles(picker.files ?? []);
    picker.click();
  }

  /** Opens a puzzle: the library's own copy if it has one just like it. Returns the way back. */
  open(entry: Entry): () => void {
    const { document, navigation } = this.#stores;
    const draft = restoredDraft(entry);
    const kept = [...this.#stores.library.allContents.values()].flatMap(({ puzzles }) => puzzles).find(holds(draft));
    if (navigation.view === 'library') navigation.show('set');
    return kept?.id === document.id ? () => {} : document.open(draft, kept?.id);
  }

  async #import(reading: Promise<FileReading[]>, text?: string): Promise<void> {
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
    else if (collections.length > 0) this.#addCollections(sorted, puzzleCount);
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

  /** Each goes into a new collection, or into an empty one of the same title, as Drafts is after a loss. */
  #addCollections({ collections }: SortedReadings, puzzleCount: number): void {
    const library = this.#stores.library;
    const known = library.collections;
    const empty = new Set(known.filter(({ id }) => library.puzzlesIn(id).length === 0));
    const changes = collections.flatMap(({ title, entries, extra }): RecordChange[] => {
      const waiting = [...empty].find((collection) => collection.title === title);
      const collection = waiting ?? newCollection(freeTitle(known, title), extra);
      empty.delete(collection);
      known.push(collection);
      const puzzles = entries.map((entry) => adding(newPuzzle(restoredDraft(entry), collection.id)));
      return [waiting ? updating(waiting, { extra: extra ?? waiting.extra }) : adding(collection), ...puzzles];
    });
    const last = known[known.length - 1];
    const where = collections.length === 1 ? last.title : counted(collections.length, 'collection');
    applyUndoably(library, this.#stores.messages, `Imported ${counted(puzzleCount, 'puzzle')} into ${where}.`, changes);
    this.#stores.chosen.set({ shown: last.id });
    this.#stores.navigation.show('library');
  }
}

export const importerContext = createContext<Importer>(Symbol('importer'));
