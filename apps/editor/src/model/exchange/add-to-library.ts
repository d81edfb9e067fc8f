import { counted } from '@hashi-kit/engine/internal/text';
import { adding } from '../../storage/change.ts';
import type { MessageStore } from '../app/message-store.ts';
import type { NavigationStore } from '../app/navigation-store.ts';
import { bookName } from '../book/books.ts';
import type { ChosenStore } from '../library/chosen-store.ts';
import type { LibraryStore } from '../library/library-store.ts';
import { applyUndoably } from '../library/undoable.ts';
import { planBooks, planCollections } from './plan-import.ts';
import type { SortedReadings } from './sort-readings.ts';

export interface LibraryStores {
  readonly messages: MessageStore;
  readonly navigation: NavigationStore;
  readonly library: LibraryStore;
  readonly chosen: ChosenStore;
}

/** Adds what the library lacks, says so, and returns the number of puzzles that it added. */
export function addToLibrary(
  stores: LibraryStores,
  { collections, books }: Pick<SortedReadings, 'collections' | 'books'>,
  asCopies = false,
): Promise<number> {
  const { library, messages, chosen, navigation } = stores;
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
    const run = (): void =>
      void addToLibrary(stores, { collections: differing.map(({ incoming }) => incoming), books: [] }, true);
    messages.show(`The file has other names, dates or working for ${count}. The library’s were kept.`, {
      tone: 'warn',
      action: { label: 'Import as a copy', run },
    });
  }
  chosen.set({ shown: (filled.at(-1) ?? planned.at(-1))?.collection.id });
  navigation.show('library');
  return Promise.resolve(added);
}
