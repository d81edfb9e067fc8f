import type { Entry } from '@hashi-kit/engine/formats';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import { counted } from '@hashi-kit/engine/internal/text';
import type { Result } from '@hashi-kit/engine/rules';
import type { Layout, PrintSettings } from '@hashi-kit/print';
import { type BookRecord, type BookSource, newId, nextAdded } from '../../storage/records.ts';
import { entryOf } from '../draft/draft.ts';
import { draftIn } from '../library/drafts.ts';
import type { LibraryStore } from '../library/library-store.ts';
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
    const panel = { width: '62mm', from: dayOf(new Date()) };
    return { ...newBook(source, { layout: 'sheet', recipe: PANEL_RECIPE, seed }), panel };
  }
  if (layout === 'book') return newBook(source, { layout, printer: 'kdp', recipe: BOOK_RECIPE, seed });
  const last = library.books.find((book) => layoutOf(book) !== 'book' && !book.panel);
  const { trim, largePrint, dots, ladder, margin, lang } = last?.settings ?? {};
  const files = last?.font ? { [last.font]: last.files[last.font] } : {};
  return {
    ...newBook(source, { layout, trim, largePrint, dots, ladder, margin, lang, seed }),
    files,
    font: last?.font,
  };
}

/** The same book with other puzzles: none from this volume or earlier ones, numbered on, and with no ISBN yet. */
export function nextVolume(library: LibraryStore, book: BookRecord): BookRecord {
  const { settings, source, exclude = [] } = book;
  const isRecipe = source?.kind === 'recipe';
  return {
    ...newBook(isRecipe ? source : undefined, {
      ...settings,
      seed: newId(),
      volume: (settings.volume ?? 1) + 1,
      firstNumber: (settings.firstNumber ?? 1) + countOf(library, book),
      copyright: { ...settings.copyright, isbn: undefined },
      ...(settings.cover && { cover: { ...settings.cover, spine: undefined } }),
    }),
    files: book.files,
    font: book.font,
    exclude: [...exclude, book.id],
    remark: 'next volume',
  };
}

/** The title of the collection or the puzzle that is printed, which serves when the settings give none. */
export function sourceTitle(library: LibraryStore, { source }: BookRecord): string | undefined {
  const record = source && source.kind !== 'recipe' ? library.record(source.id) : undefined;
  return record?.kind === 'collection' ? record.title : record?.kind === 'puzzle' ? record.name : undefined;
}

/** What a document is called on screen. */
export function bookName(library: LibraryStore, book: BookRecord): string {
  const title = book.settings.title?.trim() || sourceTitle(library, book) || `Untitled ${kindOf(book)}`;
  return book.remark ? `${title} (${book.remark})` : title;
}

/** The settings in force. A recipe is kept while a collection is chosen, but not used. */
export function settingsOf(library: LibraryStore, book: BookRecord): PrintSettings {
  const { settings, source } = book;
  const recipe = source?.kind === 'recipe' ? settings.recipe : undefined;
  return { ...settings, title: settings.title ?? (book.panel ? undefined : sourceTitle(library, book)), recipe };
}

/** Why a document has no puzzles, if its source is missing. Other puzzles never stand in for them. */
export function sourceProblem(library: LibraryStore, { source }: BookRecord): string | undefined {
  if (!source) return 'Choose the puzzles to print, under Puzzles.';
  if (source.kind === 'recipe' || library.record(source.id)) return undefined;
  return `Its ${source.kind} has been deleted. Undo that, restore it from a backup, or choose other puzzles.`;
}

/** The puzzles that a document takes from the library. */
export function entriesOf(library: LibraryStore, book: BookRecord): Result<readonly Entry[]> {
  const { source } = book;
  const problem = sourceProblem(library, book);
  if (problem || !source) return fail('no-puzzles', problem!);
  if (source.kind === 'recipe') return ok([]);
  return ok(
    source.kind === 'puzzle' ? [entryOf(draftIn(library.puzzle(source.id)!))] : library.collection(source.id).entries,
  );
}

function countOf(library: LibraryStore, book: BookRecord): number {
  const { source, settings } = book;
  if (source?.kind === 'recipe') return (settings.recipe ?? []).reduce((sum, { count }) => sum + count, 0);
  return codesIn(library, book.id).length;
}

/** Its puzzles, in a few words. */
export function describeSource(library: LibraryStore, book: BookRecord): string {
  const { source } = book;
  if (!source) return 'No puzzles chosen';
  if (sourceProblem(library, book)) return `Its ${source.kind} has been deleted`;
  if (source.kind === 'puzzle') return sourceTitle(library, book) ?? 'One puzzle';
  const count = counted(countOf(library, book), 'puzzle');
  return source.kind === 'recipe' ? `${count} from a recipe` : `${count} from ${sourceTitle(library, book)}`;
}

/** The codes of the puzzles in a book, a collection or a puzzle. */
export function codesIn(library: LibraryStore, id: string): string[] {
  const record = library.record(id);
  if (record?.kind === 'puzzle') return [record.board.code];
  if (record?.kind === 'collection') return library.puzzlesIn(id).map(({ board }) => board.code);
  if (!record?.source) return [];
  return record.source.kind === 'recipe' ? Object.values(record.generated ?? {}) : codesIn(library, record.source.id);
}

/** The codes of the puzzles that a document's recipe must not repeat. */
export function excludedCodes(library: LibraryStore, { source, exclude = [] }: BookRecord): string[] {
  return source?.kind === 'recipe' ? exclude.flatMap((id) => codesIn(library, id)) : [];
}

/** The documents that print one of these collections or puzzles. */
export function booksUsing(library: LibraryStore, ids: readonly string[]): BookRecord[] {
  const wanted = new Set(ids);
  return library.books.filter(({ source }) => source && source.kind !== 'recipe' && wanted.has(source.id));
}
