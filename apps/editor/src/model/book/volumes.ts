// The volumes of a series in the library, and whatever else a book must not repeat.
import { type EarlierVolume, nextVolume, type PrintSettings } from '@hashi-kit/print';
import { asEarlier } from '@hashi-kit/print/internal/settings';
import { adding, deleting, type RecordChange, updating } from '../../storage/change.ts';
import { type BookRecord, newId } from '../../storage/records.ts';
import type { LibraryStore } from '../library/library-store.ts';
import { bookName, holdingPuzzles, kindOf, newBook, settingsOf, titleOf } from './books.ts';

const volumeOf = ({ settings }: BookRecord): number => settings.volume ?? 1;

/** Whether a book is a later volume than another: by the way that it was started, or by its title and its number. */
function follows(library: LibraryStore, book: BookRecord, other: BookRecord): boolean {
  if (book.follows?.includes(other.id)) return true;
  if (kindOf(book) !== 'book' || kindOf(other) !== 'book' || volumeOf(book) <= volumeOf(other)) return false;
  const title = titleOf(library, book);
  return (!book.follows && !!book.exclude?.includes(other.id)) || (!!title && title === titleOf(library, other));
}

export function laterVolumes(library: LibraryStore, book: BookRecord): BookRecord[] {
  return library.books.filter((other) => follows(library, other, book));
}

export function earlierVolumes(library: LibraryStore, book: BookRecord): BookRecord[] {
  return library.books.filter((other) => follows(library, book, other)).reverse();
}

/** What is remembered of a book or a collection whose puzzles are to be left out. */
export function asExcluded(library: LibraryStore, id: string): EarlierVolume | undefined {
  const record = library.record(id);
  if (record?.kind === 'book') {
    const { isbn, puzzles } = asEarlier(settingsOf(library, record));
    return { title: bookName(library, record), isbn, puzzles };
  }
  return record?.kind === 'collection'
    ? { title: record.title, puzzles: library.puzzlesIn(id).map(({ board }) => board.code) }
    : undefined;
}

/** A book as a settings file holds it: with its puzzles, and with all that came before it. */
export function savedSettings(library: LibraryStore, book: BookRecord): PrintSettings {
  const volumes = earlierVolumes(library, book);
  // Only a recipe can be told to leave puzzles out.
  const excluded = book.source?.kind === 'recipe' ? (book.exclude ?? []) : [];
  const earlier = [
    ...(book.settings.earlier ?? []),
    ...volumes.map((other) => asEarlier(settingsOf(library, other))),
    ...excluded.flatMap((id) => (volumes.some((other) => other.id === id) ? [] : (asExcluded(library, id) ?? []))),
  ];
  return { ...settingsOf(library, book), earlier: earlier.length > 0 ? earlier : undefined };
}

/** The settings to print. A volume that is changed must keep clear of the later ones too. */
export function settingsToPrint(library: LibraryStore, book: BookRecord): PrintSettings {
  const settings = savedSettings(library, book);
  const later = laterVolumes(library, book).map((other) => asEarlier(settingsOf(library, other)));
  return later.length > 0 ? { ...settings, earlier: [...(settings.earlier ?? []), ...later.reverse()] } : settings;
}

/** Starts the volume after the last one of a book's series, in the look of this book. The first change adds it. */
export function startingVolume(library: LibraryStore, book: BookRecord): RecordChange[] {
  const series = new Set([book]);
  for (const member of series) {
    for (const other of [...earlierVolumes(library, member), ...laterVolumes(library, member)]) series.add(other);
  }
  const members = [...series];
  // Each member remembers the volumes that have been deleted.
  const remembered = new Map(
    members.flatMap(({ settings }) => settings.earlier ?? []).map((each) => [JSON.stringify(each), each]),
  );
  const others = members.slice(1).map((other) => asEarlier(settingsOf(library, other)));
  const next = nextVolume({ ...settingsOf(library, book), earlier: [...remembered.values(), ...others] });
  const earlier = remembered.size > 0 ? [...remembered.values()] : undefined;
  const source = book.source?.kind === 'recipe' ? book.source : undefined;
  const record = {
    ...newBook(source, { ...next, recipe: book.settings.recipe, seed: newId(), earlier }),
    files: book.files,
    font: book.font,
    exclude: book.exclude,
    follows: members.map(({ id }) => id),
  };
  const held = members.filter((member) => library.book(member.id));
  return [adding(record), ...held.map((member) => updating(member, holdingPuzzles(library, member)))];
}

/** Deletes a book. Those that kept clear of it go on remembering its puzzles, its numbers and its ISBN. */
export function deletingBook(library: LibraryStore, book: BookRecord): RecordChange[] {
  const remembering = library.books.flatMap((other) => {
    const isLater = follows(library, other, book);
    if (!isLater && !other.exclude?.includes(book.id)) return [];
    const memory = isLater ? asEarlier(settingsOf(library, book)) : asExcluded(library, book.id)!;
    return updating(other, { settings: { ...other.settings, earlier: [...(other.settings.earlier ?? []), memory] } });
  });
  return [...remembering, deleting(book)];
}
