import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import { merge, type RecordChange } from './change.ts';
import { isReadable, type LibraryRecord } from './records.ts';

const NAME = 'hashi-kit-library';
/** To change the schema, raise this and add a step to `upgrade`. */
const VERSION = 2;
/** Requests made in one go. More would hold up the page. */
const BATCH = 100;

interface Schema extends DBSchema {
  records: { key: string; value: LibraryRecord };
  /** The bytes of books' files. They are large and never change, so they are kept apart and read when needed. */
  assets: { key: string; value: Uint8Array };
}

/** Records by id; undefined for one that is not there. */
export type RecordsById = Map<string, LibraryRecord | undefined>;

export interface WriteResult {
  /** Every record that was touched, as it now stands. */
  readonly records: RecordsById;
  /** Those among them that are copies, made to keep another tab's work. */
  readonly conflictCopies: readonly LibraryRecord[];
}

/** Where the library is kept. Any call may reject. */
export interface Database {
  readAll(): Promise<LibraryRecord[]>;
  read(ids: readonly string[]): Promise<RecordsById>;
  /** Makes all of the changes or none, each merged with what is stored at that moment. */
  write(changes: readonly RecordChange[]): Promise<WriteResult>;
  readAsset(id: string): Promise<Uint8Array | undefined>;
  /** Undefined deletes it. */
  writeAsset(id: string, bytes: Uint8Array | undefined): Promise<void>;
  assetIds(): Promise<string[]>;
}

export function indexedDatabase(): Database {
  let connection: Promise<IDBPDatabase<Schema>> | undefined;

  /** A connection that fails or is closed is forgotten, so that the next call tries again. */
  async function connect(): Promise<IDBPDatabase<Schema>> {
    try {
      return await (connection ??= openDB<Schema>(NAME, VERSION, {
        upgrade(database, oldVersion) {
          if (oldVersion < 1) database.createObjectStore('records', { keyPath: 'id' });
          if (oldVersion < 2) database.createObjectStore('assets');
        },
        // A later release, in another tab, is waiting to upgrade.
        blocking(_current, _wanted, event) {
          (event.target as IDBDatabase).close();
          connection = undefined;
        },
        terminated: () => (connection = undefined),
      }));
    } catch (error) {
      connection = undefined;
      throw error;
    }
  }

  return {
    readAll: async () => (await (await connect()).getAll('records')).filter(isReadable),

    readAsset: async (id) => (await connect()).get('assets', id),
    assetIds: async () => (await connect()).getAllKeys('assets'),

    async writeAsset(id, bytes) {
      const database = await connect();
      await (bytes ? database.put('assets', bytes, id) : database.delete('assets', id));
    },

    async read(ids) {
      const { store } = (await connect()).transaction('records');
      const found: RecordsById = new Map();
      for (const batch of batchesOf(ids)) {
        const values = await Promise.all(batch.map((id) => store.get(id)));
        values.forEach((value, index) => found.set(batch[index], isReadable(value) ? value : undefined));
      }
      return found;
    },

    async write(changes) {
      const transaction = (await connect()).transaction('records', 'readwrite');
      const { store } = transaction;
      const records: RecordsById = new Map();
      const conflictCopies: LibraryRecord[] = [];
      const writeOne = async (id: string, record: LibraryRecord | undefined): Promise<unknown> => {
        records.set(id, record);
        return record ? store.put(record) : store.delete(id);
      };
      const writeAll = async (): Promise<void> => {
        for (const batch of batchesOf(changes)) {
          const stored = await Promise.all(batch.map(({ id }) => store.get(id)));
          const writes = batch.flatMap((change, index) => {
            const { record, conflictCopy } = merge(
              change,
              records.has(change.id) ? records.get(change.id) : stored[index],
            );
            if (conflictCopy) conflictCopies.push(conflictCopy);
            return [writeOne(change.id, record), ...(conflictCopy ? [writeOne(conflictCopy.id, conflictCopy)] : [])];
          });
          await Promise.all(writes);
        }
      };
      const abort = (error: unknown): never => {
        if (!transaction.error) transaction.abort();
        throw error;
      };
      await Promise.all([writeAll().catch(abort), transaction.done]);
      return { records, conflictCopies };
    },
  };
}

function batchesOf<Item>(items: readonly Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / BATCH) }, (_, at) => items.slice(at * BATCH, (at + 1) * BATCH));
}
