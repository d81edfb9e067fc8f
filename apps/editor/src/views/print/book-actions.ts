import { BookCopy, BookPlus, Library, Save, Trash2 } from 'lucide';
import type { MessageStore } from '../../model/app/message-store.ts';
import { bookName, layoutOf } from '../../model/book/books.ts';
import type { OpenBook } from '../../model/book/open-book.ts';
import { deletingBook, startingVolume } from '../../model/book/volumes.ts';
import type { LibraryStore } from '../../model/library/library-store.ts';
import { applyUndoably } from '../../model/library/undoable.ts';
import { adding, type RecordChange } from '../../storage/change.ts';
import { type BookRecord, copyOf } from '../../storage/records.ts';
import type { MenuItem } from '../../ui/menu.ts';
import type { PuzzleActions } from './puzzle-actions.ts';

/** What can be done with a whole document. `open` shows another, or the list of all. */
export function bookActions(
  { library, record }: OpenBook,
  messages: MessageStore,
  open: (id?: string) => void,
  puzzles: PuzzleActions,
): MenuItem[] {
  const name = bookName(library, record);
  const add = (changes: RecordChange[], label: string, done: string): void => {
    applyUndoably(library, messages, { label, done, changes });
    open(changes[0].id);
  };
  const next = {
    label: 'Start the next volume',
    icon: BookPlus,
    run: () =>
      add(
        startingVolume(library, record),
        `starting the volume after ${name}`,
        'Started the next volume, which is numbered on and repeats no puzzle. Give it an ISBN of its own.',
      ),
  };
  return [
    ...(layoutOf(record) === 'book' ? [next] : []),
    {
      label: 'Make a copy',
      icon: BookCopy,
      run: () =>
        add([adding(copyOf(record, 'copy'))], `copying ${name}`, `This is a copy of ${name}, with the same puzzles.`),
    },
    { label: 'Save the puzzles', icon: Save, run: puzzles.save },
    { label: 'Add the puzzles to the library', icon: Library, run: puzzles.addToLibrary },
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
  applyUndoably(library, messages, {
    label: `deleting ${name}`,
    done: `Deleted ${name}.`,
    changes: deletingBook(library, book),
  });
}
