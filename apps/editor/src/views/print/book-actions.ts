import { BookCopy, BookPlus, Save, Trash2 } from 'lucide';
import type { MessageStore } from '../../model/app/message-store.ts';
import { bookName, layoutOf, nextVolume } from '../../model/book/books.ts';
import type { OpenBook } from '../../model/book/open-book.ts';
import type { LibraryStore } from '../../model/library/library-store.ts';
import { applyUndoably } from '../../model/library/undoable.ts';
import { adding, deleting } from '../../storage/change.ts';
import { type BookRecord, copyOf } from '../../storage/records.ts';
import type { MenuItem } from '../../ui/menu.ts';

/** What can be done with a whole document. `open` shows another, or the list of all. */
export function bookActions(
  { library, record }: OpenBook,
  messages: MessageStore,
  open: (id?: string) => void,
  savePuzzles: () => void,
): MenuItem[] {
  const name = bookName(library, record);
  const add = (book: BookRecord, label: string, done: string): void => {
    applyUndoably(library, messages, { label, done, changes: [adding(book)] });
    open(book.id);
  };
  const next = {
    label: 'Start the next volume',
    icon: BookPlus,
    run: () =>
      add(
        nextVolume(library, record),
        `starting the volume after ${name}`,
        'Started the next volume, numbered on. Give it a title and an ISBN of its own.',
      ),
  };
  return [
    ...(layoutOf(record) === 'book' ? [next] : []),
    {
      label: 'Make a copy',
      icon: BookCopy,
      run: () => add(copyOf(record, 'copy'), `copying ${name}`, `This is a copy of ${name}, with the same puzzles.`),
    },
    { label: 'Save the puzzles', icon: Save, run: savePuzzles },
    {
      label: 'Delete',
      icon: Trash2,
      disabled: !library.book(record.id),
      run: () => {
        deleteBook(library, messages, record);
        open();
      },
    },
  ];
}

export function deleteBook(library: LibraryStore, messages: MessageStore, book: BookRecord): void {
  const name = bookName(library, book);
  const later = library.books
    .filter(({ exclude }) => exclude?.includes(book.id))
    .map((other) => bookName(library, other));
  const effect = later.length > 0 ? ` Its puzzles are no longer kept out of ${later.join(', ')}.` : '';
  applyUndoably(library, messages, {
    label: `deleting ${name}`,
    done: `Deleted ${name}.${effect}`,
    changes: [deleting(book)],
  });
}
