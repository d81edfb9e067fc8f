import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { vi } from 'vitest';
import { draftOf } from '../model/draft/draft.ts';
import { newPuzzle } from '../model/library/drafts.ts';
import type { LibraryStore } from '../model/library/library-store.ts';
import { merge } from '../storage/change.ts';
import type { Database, RecordsById } from '../storage/database.ts';
import { DRAFTS, type LibraryRecord } from '../storage/records.ts';

/** A database that can be made to fail. */
export function memoryDatabase(...records: LibraryRecord[]) {
  const stored = new Map(records.map((record) => [record.id, record]));
  const assets = new Map<string, Uint8Array>();
  const control = { stored, assets, isBroken: false };
  const answer = async <T>(action: () => T) => {
    await Promise.resolve();
    if (control.isBroken) throw new Error('Broken');
    return structuredClone(action());
  };
  const database: Database = {
    readAll: () => answer(() => [...stored.values()]),
    readAsset: (id) => answer(() => assets.get(id)),
    writeAsset: (id, bytes) => answer(() => void (bytes ? assets.set(id, bytes) : assets.delete(id))),
    assetIds: () => answer(() => [...assets.keys()]),
    read: (ids) => answer(() => new Map(ids.map((id) => [id, stored.get(id)]))),
    write: (changes) =>
      answer(() => {
        const touched: RecordsById = new Map();
        const conflictCopies = changes.flatMap((change) => {
          const { record, conflictCopy } = merge(change, stored.get(change.id));
          touched.set(change.id, record);
          if (conflictCopy) touched.set(conflictCopy.id, conflictCopy);
          return conflictCopy ?? [];
        });
        for (const [id, record] of touched) {
          if (record) stored.set(id, record);
          else stored.delete(id);
        }
        return { records: touched, conflictCopies };
      }),
  };
  return Object.assign(control, database);
}

export function puzzleRecord(name: string, rows = '1.1', collection = DRAFTS.id) {
  return newPuzzle(draftOf({ puzzle: puzzleOf(rows), name }), collection, name);
}

export function untilStatus(library: LibraryStore, status: LibraryStore['status']) {
  return vi.waitUntil(() => library.status === status, { interval: 1, timeout: 20_000 });
}
