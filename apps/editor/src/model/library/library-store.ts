import type { Collection } from '@hashi-kit/engine/formats';
import { createContext } from '@lit/context';
import { Assets } from '../../storage/assets.ts';
import { isSame, merge, type RecordChange } from '../../storage/change.ts';
import type { Database, RecordsById, WriteResult } from '../../storage/database.ts';
import { Outbox } from '../../storage/outbox.ts';
import {
  type BookRecord,
  type CollectionRecord,
  DRAFTS,
  type LibraryRecord,
  noteAdded,
  type PuzzleRecord,
} from '../../storage/records.ts';
import { entryOf } from '../draft/draft.ts';
import { Store } from '../store.ts';
import { type CollectionContents, groupByCollection } from './contents.ts';
import { draftIn } from './drafts.ts';
import { LibraryHistory } from './history.ts';
import { Questions } from './questions.ts';
import { extraOf } from './series.ts';

export type LibraryEvent =
  | { readonly kind: 'changed' }
  | { readonly kind: 'saved'; readonly written: WriteResult }
  | { readonly kind: 'failed'; readonly error: unknown };

/**
 * Every puzzle, collection and book, in memory. A change shows at once and is written behind; while storage fails, the
 * library goes on working, and each new change tries again to write them all.
 */
export class LibraryStore extends Store<LibraryEvent> {
  readonly history: LibraryHistory = new LibraryHistory(this);
  readonly questions = new Questions();
  readonly assets: Assets;
  readonly #database: Database;
  readonly #records = new Map<string, LibraryRecord>();
  readonly #outbox = new Outbox();
  #allContents?: Map<string, CollectionContents>;
  #loaded = false;
  #writing = false;
  #failed = false;

  constructor(database: Database) {
    super();
    this.#database = database;
    this.assets = new Assets(database);
  }

  get status(): 'saved' | 'saving' | 'failed' {
    return this.#failed ? 'failed' : this.#outbox.isEmpty ? 'saved' : 'saving';
  }

  /** Whether storage has been read. Until then, the library may hold more than it shows. */
  get isLoaded(): boolean {
    return this.#loaded;
  }

  get isEmpty(): boolean {
    return this.#records.size === 0;
  }

  get unsaved(): RecordChange[] {
    return this.#outbox.changes;
  }

  get allContents(): ReadonlyMap<string, CollectionContents> {
    return (this.#allContents ??= groupByCollection(this.#records.values()));
  }

  get collections(): CollectionRecord[] {
    return [...this.allContents.values()].map(({ collection }) => collection);
  }

  /** A collection and its puzzles, or Drafts if it is gone. */
  contentsOf(id: string = DRAFTS.id): CollectionContents {
    return this.allContents.get(id) ?? this.allContents.get(DRAFTS.id)!;
  }

  puzzlesIn(id?: string): readonly PuzzleRecord[] {
    return this.contentsOf(id).puzzles;
  }

  /** What is published of a collection: for a book, an embed or a file. */
  collection(id: string): Collection {
    const { collection, puzzles } = this.contentsOf(id);
    return { title: collection.title, entries: puzzles.map(draftIn).map(entryOf), extra: extraOf(collection) };
  }

  puzzle(id: string): PuzzleRecord | undefined {
    const record = this.#records.get(id);
    return record?.kind === 'puzzle' ? record : undefined;
  }

  book(id: string | undefined): BookRecord | undefined {
    const record = this.#records.get(id ?? '');
    return record?.kind === 'book' ? record : undefined;
  }

  /** Newest first. */
  get books(): BookRecord[] {
    return [...this.#records.values()].filter((record) => record.kind === 'book').sort((a, b) => b.added - a.added);
  }

  get puzzles(): PuzzleRecord[] {
    return [...this.allContents.values()].flatMap(({ puzzles }) => puzzles);
  }

  record(id: string): LibraryRecord | undefined {
    return this.#records.get(id) ?? (id === DRAFTS.id ? DRAFTS : undefined);
  }

  /** Makes changes outside the history, and returns what really changed. The user's actions go through `history`. */
  apply(changes: readonly RecordChange[]): RecordChange[] {
    const made = changes.flatMap((change) => {
      const { record, conflictCopy } = merge(change, this.record(change.id));
      return [...this.#stage(change.id, record), ...(conflictCopy ? this.#stage(conflictCopy.id, conflictCopy) : [])];
    });
    void this.#write();
    this.notify({ kind: 'changed' });
    return made;
  }

  /** Takes over changes that a closed page could not finish writing. They are merged with what is stored, not staged. */
  adopt(changes: readonly RecordChange[]): void {
    // Some may have got through after all, and with them every earlier change to the same record.
    const through = new Map<string, number>();
    changes.forEach(({ id, after }, index) => isSame(after, this.#records.get(id)) && through.set(id, index));
    for (const change of changes.filter(({ id }, index) => index > (through.get(id) ?? -1))) {
      this.#outbox.add(change);
      this.#set(change.id, change.after);
    }
    void this.#write();
    this.notify({ kind: 'changed' });
  }

  /** Reads these records again, or else everything. */
  async refresh(ids?: readonly string[]): Promise<void> {
    try {
      if (ids) this.#accept(await this.#database.read(ids));
      else await this.#load();
      this.notify({ kind: 'changed' });
    } catch (error) {
      this.#fail(error);
    }
  }

  async #load(): Promise<void> {
    const stored = new Map((await this.#database.readAll()).map((record) => [record.id, record]));
    const ids = [...this.#records.keys(), ...stored.keys()];
    this.#accept(new Map(ids.map((id) => [id, stored.get(id)])));
    this.#loaded = true;
  }

  #stage(id: string, after: LibraryRecord | undefined): RecordChange[] {
    const change = { id, before: this.record(id), after };
    if (isSame(change.before, after)) return [];
    this.#outbox.add(change);
    this.#set(id, after);
    return [change];
  }

  #set(id: string, record: LibraryRecord | undefined): void {
    if (record) noteAdded(record);
    if (record) this.#records.set(id, record);
    else this.#records.delete(id);
    this.#allContents = undefined;
  }

  /** Takes in what storage holds, except where a change of ours is still on its way there. */
  #accept(found: RecordsById): void {
    const pending = new Set(this.#outbox.changes.map(({ id }) => id));
    for (const [id, record] of found) {
      if (!pending.has(id) && !isSame(record, this.#records.get(id))) this.#set(id, record);
    }
  }

  async #write(): Promise<void> {
    if (this.#writing) return;
    this.#writing = true;
    try {
      while (!this.#outbox.isEmpty || this.assets.hasUnsaved) {
        if (!this.#loaded) await this.#load();
        // Assets go first, so that no stored book names a file that is not there.
        while (this.assets.hasUnsaved) await this.assets.save();
        const written = await this.#database.write(this.#outbox.send());
        this.#outbox.confirm();
        this.#accept(written.records);
        this.#failed = false;
        this.notify({ kind: 'saved', written });
      }
    } catch (error) {
      this.#outbox.takeBack();
      this.#fail(error);
    } finally {
      this.#writing = false;
    }
  }

  #fail(error: unknown): void {
    const isNews = !this.#failed;
    this.#failed = true;
    if (isNews) this.notify({ kind: 'failed', error });
  }
}

export const libraryContext = createContext<LibraryStore>(Symbol('library'));
