import { draftOf } from '@hashi-kit/editor/internal/model/draft/draft.ts';
import { newPuzzle } from '@hashi-kit/editor/internal/model/library/drafts.ts';
import { LibraryStore } from '@hashi-kit/editor/internal/model/library/library-store.ts';
import { type LibraryRecord, newCollection } from '@hashi-kit/editor/internal/storage/records.ts';
import { readCollection } from '@hashi-kit/engine';
import text from '../../samples/collection.json?raw';
import { valueOf } from '../support/puzzles.ts';

/** A library that holds the sample collection. Its changes last as long as it does. */
export async function sampleLibrary(): Promise<LibraryStore> {
  const { title = '', entries } = valueOf(readCollection(text));
  const collection = newCollection(title);
  const records: LibraryRecord[] = [collection, ...entries.map((entry) => newPuzzle(draftOf(entry), collection.id))];
  const library = new LibraryStore({
    readAll: () => Promise.resolve(records),
    readAsset: () => Promise.resolve(undefined),
    writeAsset: () => Promise.resolve(),
    assetIds: () => Promise.resolve([]),
    read: () => Promise.resolve(new Map()),
    write: (changes) =>
      Promise.resolve({ records: new Map(changes.map(({ id, after }) => [id, after])), conflictCopies: [] }),
  });
  await library.refresh();
  return library;
}
