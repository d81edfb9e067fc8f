import type { Entry } from '@hashi-kit/engine/formats';
import { counted } from '@hashi-kit/engine/internal/text';
import { createContext } from '@lit/context';
import { WorkerClient } from '../../workers/worker-client.ts';
import type { DocumentStore } from '../draft/document-store.ts';
import { holds } from '../library/drafts.ts';
import { Store } from '../store.ts';
import { addToLibrary, type LibraryStores } from './add-to-library.ts';
import { restoredDraft } from './backup.ts';
import { type Doubt, doubtsIn, settled } from './doubts.ts';
import type { BookReading, FileReading, jobs } from './jobs.ts';
import { isPicture, pickFiles } from './pick-files.ts';
import { type ImportProblem, sortReadings } from './sort-readings.ts';

export const exchangeWorker = new WorkerClient<typeof jobs>(
  () => new Worker(new URL('./exchange.worker.ts', import.meta.url), { type: 'module' }),
);

/** How an import ended. */
export interface ImportResult {
  /** How many puzzles could be read. */
  readonly readCount: number;
  /** How many of those were opened or added. The library may have had the others already. */
  readonly puzzleCount: number;
  readonly problems: readonly ImportProblem[];
  /** What was pasted or typed, unless files were read. */
  readonly text?: string;
  /** They are not read yet, since the setter must check each reading. */
  readonly pictures?: readonly File[];
}

/** What the setter must say before an import goes on. */
export interface Question {
  readonly doubts: readonly Doubt[];
  /** Takes the doubts whose other reading was chosen, or undefined to import nothing. */
  readonly answer: (taken?: readonly Doubt[]) => void;
}

export interface ImporterStores extends LibraryStores {
  readonly document: DocumentStore;
}

/** Brings puzzles in. It only adds what is missing: the open draft and the library's puzzles stay as they were. */
export class Importer extends Store<ImportResult | undefined> {
  readonly #stores: ImporterStores;
  #reading = 0;
  #question?: Question;

  constructor(stores: ImporterStores) {
    super();
    this.#stores = stores;
  }

  get isBusy(): boolean {
    return this.#reading > 0;
  }

  get question(): Question | undefined {
    return this.#question;
  }

  /** `files` came with the text on the clipboard. They are imported if the text is only their name, address or caption. */
  async importText(text: string, files: readonly File[] = []): Promise<void> {
    const readings = exchangeWorker.call('readText', text);
    // A spreadsheet copies its cells as a picture too, but a mistake in them is best told from the text.
    const isLabel = files.length > 0 && !text.includes('\t') && (await holdsNoPuzzle(readings));
    return isLabel ? this.importFiles(files) : this.#import(readings, { text });
  }

  async importFiles(files: readonly File[], encoding?: string): Promise<void> {
    const [pictures, others] = [files.filter(isPicture), files.filter((file) => !isPicture(file))];
    if (others.length > 0)
      await this.#import(exchangeWorker.call('readFiles', { files: others, encoding }), { pictures });
    else this.notify({ readCount: 0, puzzleCount: 0, problems: [], pictures });
  }

  /** Imports puzzles that were read from a picture. */
  importEntries(entries: readonly Entry[], fileName?: string): Promise<void> {
    const value = { format: 'grid', entries, problems: [], notes: [] } as const;
    return this.#import(Promise.resolve([{ fileName, reading: { ok: true, value } }]));
  }

  pickFiles(encoding?: string): void {
    pickFiles((files) => this.importFiles(files, encoding), { multiple: '' });
  }

  pickPictures(source: 'files' | 'camera' = 'files'): void {
    pickFiles((files) => this.importFiles(files), {
      multiple: '',
      accept: 'image/*',
      ...(source === 'camera' && { capture: 'environment' }),
    });
  }

  /** Opens a puzzle: the library's own copy if it has one just like it. Returns the way back. */
  open(entry: Entry): () => void {
    const { document, navigation } = this.#stores;
    const draft = restoredDraft(entry);
    const kept = this.#stores.library.puzzles.find(holds(draft));
    if (navigation.view === 'library') navigation.show('set');
    return kept?.id === document.id ? () => {} : document.open(draft, kept?.id);
  }

  async #import(
    reading: Promise<(FileReading | BookReading)[]>,
    given?: Pick<ImportResult, 'text' | 'pictures'>,
  ): Promise<void> {
    this.#reading++;
    this.notify(undefined);
    const failure = ({ message }: Error): FileReading[] => [
      { reading: { ok: false, error: { code: 'stopped', message } } },
    ];
    const readings = await reading.catch(failure);
    this.#reading--;
    const doubts = doubtsIn(readings);
    const taken = doubts.length > 0 ? await this.#ask(doubts) : [];
    if (!taken) return this.notify(undefined);
    const sorted = sortReadings(settled(readings, doubts, taken));
    const { lone, collections, notes, problems } = sorted;
    const readCount = collections.reduce((sum, { entries }) => sum + entries.length, lone ? 1 : 0);
    let puzzleCount = lone ? 1 : 0;
    if (lone) this.#openLone(lone);
    else if (collections.length > 0 || sorted.books.length > 0) puzzleCount = await addToLibrary(this.#stores, sorted);
    if (notes.length > 0) this.#stores.messages.show(notes.slice(0, 3).join(' '), { tone: 'warn' });
    this.notify({ readCount, puzzleCount, problems, ...given });
  }

  #ask(doubts: readonly Doubt[]): Promise<readonly Doubt[] | undefined> {
    this.#question?.answer();
    return new Promise((resolve) => {
      const answer: Question['answer'] = (taken) => {
        this.#question = undefined;
        this.notify(undefined);
        resolve(taken);
      };
      this.#question = { doubts, answer };
      this.notify(undefined);
    });
  }

  #openLone(entry: Entry): void {
    const { width, height, islands } = entry.puzzle;
    const action = { label: 'Go back', run: this.open(entry) };
    this.#stores.messages.show(`Opened a puzzle: ${width}×${height}, ${counted(islands.length, 'island')}.`, {
      action,
    });
  }
}

function holdsNoPuzzle(readings: Promise<FileReading[]>): Promise<boolean> {
  return readings.then(
    ([{ reading }]) => !reading.ok || reading.value.entries.length === 0,
    () => false,
  );
}

export const importerContext = createContext<Importer>(Symbol('importer'));
