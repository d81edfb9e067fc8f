import type { Database } from './database.ts';
import { newId } from './records.ts';
import { recall, remember } from './web-storage.ts';

/** Undo, in any tab that is still open, can bring back a book that needs an asset which none uses now. */
const KEEP_UNUSED_MS = 30 * 86_400_000;

/** The fonts, pictures and texts of books. One can be used as soon as it is added, even while storage fails. */
export class Assets {
  readonly #database: Database;
  readonly #blobs = new Map<string, Blob>();
  readonly #unsaved = new Map<string, Uint8Array>();

  constructor(database: Database) {
    this.#database = database;
  }

  get hasUnsaved(): boolean {
    return this.#unsaved.size > 0;
  }

  /** Returns its id. It is written with the library's next change. */
  add(bytes: Uint8Array, id: string = newId()): string {
    this.#blobs.set(id, new Blob([bytes as BlobPart]));
    this.#unsaved.set(id, bytes);
    return id;
  }

  /** A blob, since one can be sent to a worker without being copied. Undefined if it is lost or cannot be read. */
  async read(id: string): Promise<Blob | undefined> {
    const bytes = this.#blobs.has(id) ? undefined : await this.#database.readAsset(id).catch(() => undefined);
    if (bytes) this.#blobs.set(id, new Blob([bytes as BlobPart]));
    return this.#blobs.get(id);
  }

  async save(): Promise<void> {
    for (const [id, bytes] of this.#unsaved) {
      await this.#database.writeAsset(id, bytes);
      this.#unsaved.delete(id);
    }
  }

  /** Notes which assets no book uses, and deletes those that none has used for a month. */
  async deleteUnused(used: ReadonlySet<string>, now: number): Promise<void> {
    const noted = (recall('unused-assets') ?? {}) as Record<string, number | undefined>;
    const unusedSince: Record<string, number> = {};
    for (const id of await this.#database.assetIds()) {
      if (used.has(id)) continue;
      const since = noted[id] ?? now;
      if (now - since > KEEP_UNUSED_MS) await this.#database.writeAsset(id, undefined);
      else unusedSince[id] = since;
    }
    remember('unused-assets', Object.keys(unusedSince).length > 0 ? unusedSince : undefined);
  }
}
