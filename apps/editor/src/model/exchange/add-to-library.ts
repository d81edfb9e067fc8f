// An import from start to end: recognise what the library has, ask about what differs, and make one step of the rest.
import { clashesOf } from '@hashi-kit/engine/internal/schedule';
import { counted } from '@hashi-kit/engine/internal/text';
import { adding } from '../../storage/change.ts';
import { type BookRecord, DRAFTS } from '../../storage/records.ts';
import type { MessageStore } from '../app/message-store.ts';
import type { NavigationStore } from '../app/navigation-store.ts';
import { bookName } from '../book/books.ts';
import { settle } from '../library/approval.ts';
import { freeTitle } from '../library/arranging.ts';
import type { ChosenStore } from '../library/chosen-store.ts';
import type { LibraryStore } from '../library/library-store.ts';
import type { Choice } from '../library/questions.ts';
import { seriesOf } from '../library/series.ts';
import { applyOnceApproved, settleClashes } from '../library/undoable.ts';
import { planBooks } from './plan-books.ts';
import { Merger, planNew, type PlannedCollection } from './plan-collection.ts';
import { copiesOf, type Copy, isNamesake, recognise } from './recognise.ts';
import { noteShared } from './shared-days.ts';
import type { SortedReadings } from './sort-readings.ts';

export interface LibraryStores {
  readonly messages: MessageStore;
  readonly navigation: NavigationStore;
  readonly library: LibraryStore;
  readonly chosen: ChosenStore;
}

type Incoming = Pick<SortedReadings, 'collections' | 'books'>;

/** Returns the number of puzzles that it added or changed. If the user cancels a question, nothing is imported. */
export async function addToLibrary(stores: LibraryStores, { collections, books }: Incoming): Promise<number> {
  const { library, messages, chosen, navigation } = stores;
  const copies = copiesOf(library, collections);
  const planned = await planCollections(stores, copies);
  if (!planned) return 0;
  const newBooks = planBooks(library, books, planned);
  for (const { book, assets } of books) {
    for (const id of Object.values(book.files)) if (assets.has(id)) library.assets.add(assets.get(id)!, id);
  }
  const changes = [...planned.flatMap(({ changes }) => changes), ...newBooks.map(adding)];
  if (!(await applyOnceApproved(library, messages, { ...wordsFor(library, planned, newBooks), changes }))) return 0;
  planned.forEach(({ incoming, collection }, at) => incoming.backup ?? noteShared(collection.id, copies[at].puzzles));
  const changed = planned.filter(({ added, taken }) => added + taken > 0);
  chosen.set({ shown: (changed.at(-1) ?? planned.at(-1))?.collection.id ?? chosen.state.shown });
  navigation.show('library');
  return total(planned, 'added') + total(planned, 'taken');
}

async function planCollections(
  { library, messages }: LibraryStores,
  given: readonly Copy[],
): Promise<PlannedCollection[] | undefined> {
  const copies: Copy[] = [];
  for (const copy of given) {
    const settled = await withOnePuzzleADay(library, copy);
    if (!settled) return undefined;
    copies.push(settled);
  }
  let recognised = recognise(library, copies);
  const unsettled = recognised.flatMap(({ home }) =>
    home && clashesOf(home.puzzles).length > 0 ? home.collection.id : [],
  );
  if (!(await settleClashes(library, messages, ...unsettled))) return undefined;
  if (unsettled.length > 0) recognised = recognise(library, copies);

  const planned: PlannedCollection[] = [];
  const known = library.collections;
  for (const copy of recognised) {
    const merger = copy.home && new Merger(copy, copy.home);
    const choice = merger ? await choose(library, merger, copy.home.collection.title) : 'apart';
    if (!choice) return undefined;
    if (choice !== 'apart') {
      const merged = merger!.plan(choice);
      if (!merged.ok) throw new Error(merged.error.message);
      planned.push(merged.value);
      continue;
    }
    const { title } = copy.collection;
    const apart = planNew(merger ? { ...copy, own: new Map() } : copy, freeTitle(known, title));
    // An empty namesake would be of no use, unless a book of the backup names it.
    const isNeedless =
      apart.added === 0 && !copy.incoming.knownAs?.length && known.some((other) => isNamesake(other, title));
    if (!isNeedless) known.push(apart.collection);
    planned.push(isNeedless ? { ...apart, changes: [] } : apart);
  }
  return planned;
}

/** A file may have two puzzles on a day. The one that the user does not pick comes in as a spare. */
async function withOnePuzzleADay(library: LibraryStore, copy: Copy): Promise<Copy | undefined> {
  const { title } = copy.collection;
  const clashes = clashesOf(copy.puzzles);
  if (clashes.length === 0 || title === DRAFTS.title) return copy;
  const keepers = await library.questions.clashes.ask({ title, clashes });
  if (!keepers) return undefined;
  const settled = new Map(settle(seriesOf(copy), clashes, keepers).entries.map((entry) => [entry.id, entry]));
  return { ...copy, puzzles: copy.puzzles.map(({ id }) => settled.get(id)!) };
}

async function choose(library: LibraryStore, merger: Merger, title: string): Promise<Choice | 'apart' | undefined> {
  const { differences, additions } = merger;
  if (differences.length === 0) return { taken: [], keepsBoth: false };
  const refusal = (choice: Choice): string | undefined => {
    const planned = merger.plan(choice);
    return planned.ok ? undefined : planned.error.message;
  };
  return library.questions.comparison.ask({ title, differences, additions: additions.length, refusal });
}

function total(planned: readonly PlannedCollection[], count: 'added' | 'known' | 'taken'): number {
  return planned.reduce((sum, each) => sum + each[count], 0);
}

function wordsFor(
  library: LibraryStore,
  planned: readonly PlannedCollection[],
  books: readonly BookRecord[],
): { label: string; done: string } {
  const [added, known, taken] = [total(planned, 'added'), total(planned, 'known'), total(planned, 'taken')];
  const filled = planned.filter(({ added }) => added > 0);
  const where = filled.length === 1 ? filled[0].collection.title : counted(filled.length, 'collection');
  const what = [
    added > 0 && `${counted(added, 'puzzle')} into ${where}`,
    books.length > 0 && (books.length === 1 ? bookName(library, books[0]) : `${books.length} books or sheets`),
    taken > 0 && counted(taken, 'change'),
  ]
    .filter(Boolean)
    .join(', and ');
  const already = known > 0 ? ` The library already had ${counted(known, 'puzzle')}.` : '';
  return {
    label: `importing ${what || 'a collection'}`,
    done: (what ? `Imported ${what}.` : 'Nothing new to import.') + already,
  };
}
