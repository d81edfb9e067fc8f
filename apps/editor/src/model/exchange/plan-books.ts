import { isSame } from '../../storage/change.ts';
import { type BookRecord, newId, nextAdded } from '../../storage/records.ts';
import type { LibraryStore } from '../library/library-store.ts';
import type { BookReading } from './jobs.ts';
import type { PlannedCollection } from './plan-collection.ts';

/** The books that the library lacks. One that it holds in another state comes in beside it, once. */
export function planBooks(
  library: LibraryStore,
  readings: readonly BookReading[],
  planned: readonly PlannedCollection[],
): BookRecord[] {
  const known = library.books;
  return readings.flatMap(({ book, places, zip }) => {
    const idNow = (id: string): string => {
      const place = places[id];
      const home = planned.find(({ incoming: { backup } }) => backup?.zip === zip && backup.file === place?.file);
      if (library.record(id) || !place || !home) return id;
      return place.index === undefined ? home.collection.id : (home.ids[place.index] ?? id);
    };
    const { source, exclude } = book;
    const restored: BookRecord = {
      ...book,
      kind: 'book',
      added: nextAdded(),
      source: source && source.kind !== 'recipe' ? { ...source, id: idNow(source.id) } : source,
      exclude: exclude?.map(idNow),
    };
    const workOf = ({ source, settings, panel, files, font, exclude }: BookRecord): unknown => ({
      source,
      settings,
      panel,
      files,
      font,
      exclude,
    });
    const isIdTaken = !!library.record(book.id) || known.some(({ id }) => id === book.id);
    // Puzzles can be replaced with no change to the settings.
    const hasItsPuzzles = ({ generated = {} }: BookRecord): boolean =>
      Object.entries(book.generated ?? {}).every(([place, code]) => (generated[place] ?? code) === code);
    if (isIdTaken && known.some((other) => isSame(workOf(other), workOf(restored)) && hasItsPuzzles(other))) return [];
    const record = isIdTaken ? { ...restored, id: newId(), remark: 'from a backup' } : restored;
    known.push(record);
    return record;
  });
}
