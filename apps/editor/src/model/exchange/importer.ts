import type { Entry } from '@hashi-kit/engine/formats';
import { counted } from '@hashi-kit/engine/internal/text';
import { createContext } from '@lit/context';
import type { Services } from '../../shell/services.ts';
import { freeTitle } from '../library/arranging.ts';
import { holds } from '../../storage/autosave.ts';
import { restoredDraft } from '../../storage/backup.ts';
import { adding, type Change, updating } from '../library/change.ts';
import type { LibraryStore } from '../library/library-store.ts';
import { newCollection, newPuzzle } from '../library/records.ts';
import { applyUndoably } from '../library/undoable.ts';
import { Store } from '../store.ts';
import { type Intake, intakeOf, type Trouble } from './intake.ts';
import type { Arrival } from './jobs.ts';
import { exchangeWorker } from './worker.ts';

/** How an import ended. */
export interface Outcome {
  readonly puzzleCount: number;
  readonly troubles: readonly Trouble[];
  /** What was pasted or typed, unless files were read. */
  readonly text?: string;
}

/** Brings puzzles in. It only ever adds: the open draft and the library's collections stay as they were. */
export class Importer extends Store<Outcome | undefined> {
  readonly #services: Services;
  readonly #library: LibraryStore;
  #reading = 0;

  constructor(services: Services, library: LibraryStore) {
    super();
    this.#services = services;
    this.#library = library;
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
    const { document, navigation } = this.#services;
    const draft = restoredDraft(entry);
    const kept = [...this.#library.shelves.values()].flatMap(({ puzzles }) => puzzles).find(holds(draft));
    if (navigation.view === 'library') navigation.show('set');
    return kept?.id === document.id ? () => {} : document.open(draft, kept?.id);
  }

  async #import(reading: Promise<Arrival[]>, text?: string): Promise<void> {
    this.#reading++;
    this.notify(undefined);
    const failure = ({ message }: Error): Arrival[] => [
      { reading: { ok: false, error: { code: 'stopped', message } } },
    ];
    const intake = intakeOf(await reading.catch(failure));
    this.#reading--;
    const { lone, collections, notes, troubles } = intake;
    const puzzleCount = collections.reduce((sum, { entries }) => sum + entries.length, lone ? 1 : 0);
    if (lone) this.#openLone(lone);
    else if (collections.length > 0) this.#shelve(intake, puzzleCount);
    if (notes.length > 0) this.#services.messages.show(notes.slice(0, 3).join(' '), { tone: 'warn' });
    this.notify({ puzzleCount, troubles, text });
  }

  #openLone(entry: Entry): void {
    const { width, height, islands } = entry.puzzle;
    const action = { label: 'Go back', run: this.open(entry) };
    this.#services.messages.show(`Opened a ${width}×${height} puzzle of ${counted(islands.length, 'island')}.`, {
      action,
    });
  }

  /** Each goes into a new collection, or into an empty one of the same title, as Drafts is after a loss. */
  #shelve({ collections }: Intake, puzzleCount: number): void {
    const library = this.#library;
    const known = library.collections;
    const empty = new Set(known.filter(({ id }) => library.puzzlesIn(id).length === 0));
    const changes = collections.flatMap(({ title, entries, extra }): Change[] => {
      const waiting = [...empty].find((collection) => collection.title === title);
      const collection = waiting ?? newCollection(freeTitle(known, title), extra);
      empty.delete(collection);
      known.push(collection);
      const puzzles = entries.map((entry) => adding(newPuzzle(restoredDraft(entry), collection.id)));
      return [waiting ? updating(waiting, { extra: extra ?? waiting.extra }) : adding(collection), ...puzzles];
    });
    const last = known[known.length - 1];
    const where = collections.length === 1 ? last.title : counted(collections.length, 'collection');
    applyUndoably(
      library,
      this.#services.messages,
      `Imported ${counted(puzzleCount, 'puzzle')} into ${where}.`,
      changes,
    );
    library.choose(last.id);
    this.#services.navigation.show('library');
  }
}

export const importerContext = createContext<Importer>(Symbol('importer'));
