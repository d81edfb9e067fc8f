// Before books were documents, the Print view kept one set of settings for a sheet and one for a book in localStorage.
import type { PrintSettings } from '@hashi-kit/print';
import { checkSettings } from '@hashi-kit/print/internal/settings';
import { adding, isSame } from '../../storage/change.ts';
import type { BookSource } from '../../storage/records.ts';
import { recall, remember } from '../../storage/web-storage.ts';
import type { LibraryStore } from '../library/library-store.ts';
import { newBook } from './books.ts';

const KEYS = ['print-puzzle', 'print-book'] as const;

/** What that form showed until it was changed, even for a book of a collection. */
const STOCK_RECIPE = ['easy', 'normal', 'hard'].map((level) => ({ level, count: 20 }));

/** Makes a document of each of those settings. `openId` is the open puzzle, which the sheet was always of. */
export function carryOverPrintSettings(library: LibraryStore, openId: string): void {
  // A fixed id keeps two tabs that start together from making two.
  const books = KEYS.flatMap((key) => {
    const stored = checkSettings(recall(key));
    if (!stored.ok || library.book(key)) return [];
    const layout = stored.value.layout ?? (key === 'print-book' ? 'book' : 'sheet');
    const sheetSource = library.puzzle(openId) && ({ kind: 'puzzle', id: openId } as const);
    return newBook(
      key === 'print-book' ? bookSource(library, stored.value) : sheetSource,
      { ...stored.value, layout },
      key,
    );
  });
  if (books.length === 0) return forgetCarried(library);
  library.apply(books.map(adding));
  const unsubscribe = library.subscribe(({ kind }) => {
    if (kind !== 'saved' || library.status !== 'saved') return;
    unsubscribe();
    for (const { id } of books) remember(id, undefined);
  });
}

/** For a page that closed after the documents were saved and before the settings were forgotten. */
function forgetCarried(library: LibraryStore): void {
  if (library.status !== 'saved') return;
  for (const key of KEYS) if (library.book(key)) remember(key, undefined);
}

/** The chosen collection was never stored. Unless the recipe was plainly in use, the user is asked. */
function bookSource(library: LibraryStore, { recipe, seed }: PrintSettings): BookSource | undefined {
  const isOwnRecipe = !!recipe?.length && (seed !== undefined || !isSame(recipe, STOCK_RECIPE));
  return isOwnRecipe || (recipe?.length && library.puzzles.length < 2) ? { kind: 'recipe' } : undefined;
}
