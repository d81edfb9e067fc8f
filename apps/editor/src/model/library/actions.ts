// What the user can do to the library, each with the words for its message and for Undo.
import type { Entry } from '@hashi-kit/engine/formats';
import { counted } from '@hashi-kit/engine/internal/text';
import { adding, deleting } from '../../storage/change.ts';
import { DRAFTS, nameOf, type PuzzleRecord } from '../../storage/records.ts';
import { bookName, booksUsing } from '../book/books.ts';
import { draftOf } from '../draft/draft.ts';
import { clearing, copying, moving } from './arranging.ts';
import type { CollectionContents } from './contents.ts';
import { newPuzzle } from './drafts.ts';
import type { LibraryStore } from './library-store.ts';
import type { Action } from './undoable.ts';

export function deletePuzzles(
  library: LibraryStore,
  puzzles: readonly PuzzleRecord[],
  what: string = namesOf(puzzles),
): Action {
  const touched = puzzles.flatMap(({ id, collection }) => [id, collection]);
  return {
    label: `deleting ${what}`,
    done: `Deleted ${what}.${effectOnBooks(library, touched)}`,
    changes: puzzles.map(deleting),
  };
}

export function deleteCollection(library: LibraryStore, contents: CollectionContents): Action {
  const {
    collection: { id, title },
    puzzles,
  } = contents;
  const count = counted(puzzles.length, 'puzzle');
  const effect = effectOnBooks(library, [id, ...puzzles.map((puzzle) => puzzle.id)]);
  const done = id === DRAFTS.id ? `Deleted ${count}.` : `Deleted ${title}, with ${count}.`;
  return {
    label: `deleting ${id === DRAFTS.id ? 'all drafts' : title}`,
    done: done + effect,
    changes: clearing(contents),
  };
}

export function movePuzzles(
  library: LibraryStore,
  puzzles: readonly PuzzleRecord[],
  target: CollectionContents,
): Action {
  const what = `${namesOf(puzzles)} to ${target.collection.title}`;
  const touched = [target.collection.id, ...puzzles.map(({ collection }) => collection)];
  return {
    label: `moving ${what}`,
    done: `Moved ${what}.${effectOnBooks(library, touched)}`,
    changes: moving(puzzles, target),
  };
}

export function copyPuzzles(
  library: LibraryStore,
  contents: CollectionContents,
  puzzles: readonly PuzzleRecord[],
): Action {
  const effect = effectOnBooks(library, [contents.collection.id]);
  return {
    label: `copying ${namesOf(puzzles)}`,
    done: `Copied ${namesOf(puzzles)}.${effect}`,
    changes: copying(contents, puzzles),
  };
}

/** Adds generated puzzles to the end of a collection, named "No. N" from `firstNumber`. */
export function addGenerated(
  library: LibraryStore,
  id: string,
  entries: readonly Entry[],
  firstNumber: number,
): Action {
  const changes = entries.map((entry, index) =>
    adding(newPuzzle(draftOf({ ...entry, name: `No. ${firstNumber + index}` }), id)),
  );
  const what = counted(entries.length, 'puzzle');
  return { label: `generating ${what}`, done: `Generated ${what}.${effectOnBooks(library, [id])}`, changes };
}

function namesOf(puzzles: readonly PuzzleRecord[]): string {
  return puzzles.length === 1 ? nameOf(puzzles[0]) : counted(puzzles.length, 'puzzle');
}

/** A sheet follows its collection, and is out of sight when that changes. A book holds its own copy. */
function effectOnBooks(library: LibraryStore, ids: readonly string[]): string {
  const names = booksUsing(library, ids)
    .filter(({ settings }) => !settings.collection)
    .map((book) => `“${bookName(library, book)}”`);
  return names.length === 0
    ? ''
    : ` This also changes ${names.length > 2 ? `${names.length} books and sheets` : names.join(' and ')} in Print.`;
}
