import { type Entry, writeCollection } from '@hashi-kit/engine/formats';
import type { MessageStore } from '../../model/app/message-store.ts';
import { bookName, fileStemOf } from '../../model/book/books.ts';
import type { OpenBook } from '../../model/book/open-book.ts';
import type { PreviewStore } from '../../model/book/preview-store.ts';
import { draftOf } from '../../model/draft/draft.ts';
import { freeTitle } from '../../model/library/arranging.ts';
import { newPuzzle } from '../../model/library/drafts.ts';
import { applyUndoably } from '../../model/library/undoable.ts';
import { adding, type RecordChange, updating } from '../../storage/change.ts';
import { newCollection } from '../../storage/records.ts';
import { download } from '../../ui/download.ts';

/** The ways to take a document's puzzles out of it, in their printed order and with the names that its QR codes go by. */
export interface PuzzleActions {
  readonly save: () => void;
  readonly addToLibrary: () => void;
}

export function puzzleActions(book: OpenBook, preview: PreviewStore, messages: MessageStore): PuzzleActions {
  const { library } = book;
  /** `use` also gets the change by which the book keeps to any names that it has given the puzzles. */
  const withPuzzles = (use: (entries: readonly Entry[], naming: RecordChange[]) => void) => async (): Promise<void> => {
    book.keep();
    const puzzles = await preview.puzzles();
    if (!puzzles.ok) return void messages.show(`The puzzles were not saved. ${puzzles.error.message}`, { tone: 'bad' });
    const { record } = book;
    const links = await preview.links();
    use(puzzles.value, links ? [updating(record, { settings: { ...record.settings, links } })] : []);
  };
  const save = withPuzzles((entries, naming) => {
    library.apply(naming);
    const { title } = book.settingsInForce;
    download(`${fileStemOf(library, book.record)}-puzzles.json`, writeCollection({ title, entries }));
  });
  const addToLibrary = withPuzzles((entries, naming) => {
    const collection = newCollection(freeTitle(library.collections, bookName(library, book.record)));
    const puzzles = entries.map((entry) => newPuzzle(draftOf(entry), collection.id));
    applyUndoably(library, messages, {
      label: `adding ${collection.title}`,
      done: `Added the collection ${collection.title}. To put it on your site, export it from the Library.`,
      changes: [...[collection, ...puzzles].map(adding), ...naming],
    });
  });
  return { save: () => void save(), addToLibrary: () => void addToLibrary() };
}
