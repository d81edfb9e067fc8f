import { slugOf } from '@hashi-kit/embed';
import { addDays, datedOf, weekdayOf } from '@hashi-kit/engine/internal/schedule';
import { counted } from '@hashi-kit/engine/internal/text';
import type { Layout, PrintSettings } from '@hashi-kit/print';
import { countAdded, savedCollection } from '@hashi-kit/print/internal/settings';
import { type BookRecord, type BookSource, newId, nextAdded } from '../../storage/records.ts';
import { entryOf } from '../draft/draft.ts';
import { draftIn } from '../library/drafts.ts';
import type { LibraryStore } from '../library/library-store.ts';
import { generatedOf } from './generated.ts';
import { dayOf } from '@hashi-kit/engine/internal/formats';

type Recipe = NonNullable<PrintSettings['recipe']>;

const BOOK_RECIPE: Recipe = (['easy', 'normal', 'hard'] as const).map((level) => ({
  level,
  count: 20,
  style: 'print',
}));
const SHEET_RECIPE: Recipe = [{ level: 'easy', count: 4 }];

const PANEL_RECIPE: Recipe = [{ level: 'normal', count: 7, size: '9x9', style: 'print' }];

/** What a document is, as the user is told. */
export type Kind = Layout | 'panel';

export function kindOf(book: BookRecord): Kind {
  return book.panel ? 'panel' : layoutOf(book);
}

export function layoutOf({ settings }: BookRecord): Layout {
  return settings.layout ?? 'book';
}

/** The recipe that a document starts with when it turns to new puzzles. */
export function firstRecipe(layout: Layout): Recipe {
  return layout === 'book' ? BOOK_RECIPE : SHEET_RECIPE;
}

export function newBook(source: BookSource | undefined, settings: PrintSettings, id: string = newId()): BookRecord {
  return { kind: 'book', id, added: nextAdded(), source, settings, files: {} };
}

/**
 * A new document with a seed of its own. A sheet or a walkthrough takes its paper, language and font from the newest
 * one, since those go with the user's printer and class. No document takes another's words.
 */
export function startBook(library: LibraryStore, layout: Kind, source: BookSource): BookRecord {
  const seed = newId();
  if (layout === 'panel') {
    const today = dayOf(new Date());
    const series = source.kind === 'collection' ? library.contentsOf(source.id) : undefined;
    // A series' panels bear its title, and start with the rest of the week of its next puzzle.
    const next = series && datedOf(series.puzzles).find(({ date }) => date >= today)?.date;
    const panel = { width: '62mm', from: next ?? today, until: next && addDays(next, 6 - weekdayOf(next)) };
    const title = next && series.collection.title;
    return { ...newBook(source, { layout: 'sheet', recipe: PANEL_RECIPE, seed, title }), panel };
  }
  if (layout === 'book')
    return holdingPuzzles(library, newBook(source, { layout, printer: 'kdp', recipe: BOOK_RECIPE, seed }));
  const last = library.books.find((book) => layoutOf(book) !== 'book' && !book.panel);
  const { trim, largePrint, dots, ladder, margin, lang } = last?.settings ?? {};
  const files = last?.font ? { [last.font]: last.files[last.font] } : {};
  return {
    ...newBook(source, { layout, trim, largePrint, dots, ladder, margin, lang, seed }),
    files,
    font: last?.font,
  };
}

/** The title of the collection or the puzzle that is printed, which serves when the settings give none. */
export function sourceTitle(library: LibraryStore, { source, settings }: BookRecord): string | undefined {
  if (settings.collection) return settings.collection.title;
  const record = source && source.kind !== 'recipe' ? library.record(source.id) : undefined;
  return record?.kind === 'collection' ? record.title : record?.kind === 'puzzle' ? record.name : undefined;
}

export function titleOf(library: LibraryStore, book: BookRecord): string | undefined {
  return book.settings.title?.trim() || sourceTitle(library, book);
}

/** What a document is called on screen. */
export function bookName(library: LibraryStore, book: BookRecord): string {
  const { settings, remark } = book;
  const title = titleOf(library, book) || `Untitled ${kindOf(book)}`;
  return `${title}${settings.volume ? `, volume ${settings.volume}` : ''}${remark ? ` (${remark})` : ''}`;
}

/** What a document's files are named after. The volume is put back after a long title has been cut short. */
export function fileStemOf(library: LibraryStore, book: BookRecord): string {
  const { volume } = book.settings;
  return `${slugOf(settingsOf(library, book).title) || 'hashi'}${volume ? `-volume-${volume}` : ''}`;
}

/** The puzzles of a document's source as they now are in the library. */
export function sourceCollection(library: LibraryStore, { source }: BookRecord): PrintSettings['collection'] {
  if (!source || source.kind === 'recipe' || !library.record(source.id)) return undefined;
  if (source.kind === 'collection') return savedCollection(library.collection(source.id));
  return savedCollection({ entries: [entryOf(draftIn(library.puzzle(source.id)!))] });
}

/**
 * A book takes its own copy of its collection's puzzles, so that it stays the same book while the collection goes on.
 * Sheets and panels follow their source, and so does a book that has no puzzles yet.
 */
export function holdingPuzzles(library: LibraryStore, book: BookRecord): BookRecord {
  if (kindOf(book) !== 'book' || book.source?.kind !== 'collection' || book.settings.collection) return book;
  const collection = sourceCollection(library, book);
  return collection?.puzzles.length ? { ...book, settings: { ...book.settings, collection } } : book;
}

/** The settings in force, with the puzzles. A recipe is kept while a collection is chosen, but not used. */
export function settingsOf(library: LibraryStore, book: BookRecord): PrintSettings {
  const { settings, source } = book;
  const isRecipe = source?.kind === 'recipe';
  return {
    ...settings,
    title: settings.title ?? (book.panel ? undefined : sourceTitle(library, book)),
    recipe: isRecipe ? settings.recipe : undefined,
    generated: isRecipe ? generatedOf(book) : undefined,
    collection: settings.collection ?? sourceCollection(library, book),
  };
}

/** Why a document has no puzzles, if its source is missing. Other puzzles never stand in for them. */
export function sourceProblem(library: LibraryStore, { source, settings }: BookRecord): string | undefined {
  if (settings.collection) return undefined;
  if (!source) return 'Choose the puzzles to print, under Puzzles.';
  if (source.kind === 'recipe' || library.record(source.id)) return undefined;
  return `Its ${source.kind} has been deleted. Undo that, restore it from a backup, or choose other puzzles.`;
}

/** Its puzzles, in a few words. */
export function describeSource(library: LibraryStore, book: BookRecord): string {
  const { source } = book;
  if (sourceProblem(library, book)) return source ? `Its ${source.kind} has been deleted` : 'No puzzles chosen';
  if (source?.kind === 'puzzle') return sourceTitle(library, book) ?? 'One puzzle';
  const settings = settingsOf(library, book);
  const count = counted((settings.collection?.puzzles.length ?? 0) + countAdded(settings), 'puzzle');
  return `${count} from ${source?.kind === 'recipe' ? 'a recipe' : (sourceTitle(library, book) ?? 'a settings file')}`;
}

/** Such as "62mm wide" or "130mm × 60mm". */
export function describeSlot({ width, height }: NonNullable<BookRecord['panel']>): string {
  return height ? `${width} × ${height}` : `${width} wide`;
}

/** The documents that print one of these collections or puzzles. */
export function booksUsing(library: LibraryStore, ids: readonly string[]): BookRecord[] {
  const wanted = new Set(ids);
  return library.books.filter(({ source }) => source && source.kind !== 'recipe' && wanted.has(source.id));
}
