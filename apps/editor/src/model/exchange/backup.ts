// A backup is a zip: an ordinary collection file for each collection, a file for each book, and the books' assets.
import { slugOf } from '@hashi-kit/embed';
import { LEVELS } from '@hashi-kit/engine/deduce';
import { type Collection, type Entry, writeCollection } from '@hashi-kit/engine/formats';
import { blockerOf, bridgesOf, buildGraph, countsOf, islandAt, NONE } from '@hashi-kit/engine/internal/rules';
import type { Bridge, Cell, Puzzle } from '@hashi-kit/engine/rules';
import * as v from 'valibot';
import { type CollectionRecord, isObject, type PuzzleRecord } from '../../storage/records.ts';
import { bookName } from '../book/books.ts';
import { symmetriesFor } from '../draft/board.ts';
import { type Draft, draftOf, entryOf } from '../draft/draft.ts';
import type { CollectionContents } from '../library/contents.ts';
import { draftIn } from '../library/drafts.ts';
import type { LibraryStore } from '../library/library-store.ts';
import { ASSET_FOLDER, type BackupPlace, BOOK_FOLDER, writeBookFile } from './book-file.ts';

/** The field of a backed-up puzzle or collection that holds what only the editor knows of it. */
const OWN_FIELD = 'x-hashi-kit';

/** A collection with everything that the library holds on it. */
export function backupOf({ collection, puzzles }: CollectionContents): Collection {
  const { title, extra, schedule, embed } = collection;
  return {
    title,
    entries: puzzles.map(backedUp),
    extra: schedule || embed ? { ...extra, [OWN_FIELD]: { schedule, embed } } : extra,
  };
}

export interface Backup {
  /** By path. Collections and books are numbered, to keep them apart and in order. */
  readonly files: ReadonlyMap<string, string | Uint8Array>;
  /** The names of books' files that storage could not give. */
  readonly missing: readonly string[];
}

export async function makeBackup(library: LibraryStore): Promise<Backup> {
  const files = new Map<string, string | Uint8Array>();
  const places = new Map<string, BackupPlace>();
  const nameFor = (index: number, title: string): string =>
    `${String(index + 1).padStart(3, '0')}-${slugOf(title) || 'hashi'}.json`;
  [...library.allContents.values()].forEach((contents, number) => {
    const file = nameFor(number, contents.collection.title);
    files.set(file, writeCollection(backupOf(contents)));
    places.set(contents.collection.id, { file });
    contents.puzzles.forEach(({ id }, index) => places.set(id, { file, index }));
  });
  const books = library.books.reverse();
  books.forEach((book, number) =>
    files.set(BOOK_FOLDER + nameFor(number, bookName(library, book)), writeBookFile(book, places)),
  );

  const missing: string[] = [];
  for (const [name, id] of books.flatMap((book) => Object.entries(book.files))) {
    const blob = await library.assets.read(id);
    if (blob) files.set(ASSET_FOLDER + id, new Uint8Array(await blob.arrayBuffer()));
    else missing.push(name);
  }
  return { files, missing };
}

function backedUp(record: PuzzleRecord): Entry {
  const draft = draftIn(record);
  const { bridges, locked, symmetry, extra } = draft;
  const { embed } = record;
  if (bridges.length === 0 && locked.length === 0 && !symmetry && !embed) return entryOf(draft);
  return { ...entryOf(draft), extra: { ...extra, [OWN_FIELD]: { bridges, locked, symmetry, embed } } };
}

/** The draft in an entry of any file. Working that does not fit the puzzle, as after an edit by hand, is left out. */
export function restoredDraft(entry: Entry): Draft {
  const { own, extra } = splitExtra(entry.extra);
  if (!own) return draftOf(entry);
  const { puzzle } = entry;
  return {
    ...entry,
    extra,
    bridges: fittingBridges(puzzle, listOf(own.bridges)),
    locked: listOf(own.locked).flatMap((cell) => fittingCell(puzzle, cell)),
    symmetry: symmetriesFor(puzzle).find((known) => known === own.symmetry),
  };
}

const side = v.optional(v.number());
const SCHEDULE = v.object({
  weekdays: v.array(v.picklist([0, 1, 2, 3, 4, 5, 6])),
  style: v.optional(v.picklist(['game', 'print'])),
  plan: v.optional(
    v.pipe(v.array(v.object({ level: v.picklist(LEVELS.standard), width: side, height: side })), v.length(7)),
  ),
});
/** Only the types are checked. The Export view explains a value that cannot be used. */
const EMBED = v.objectWithRest(
  { height: side, colours: v.optional(v.record(v.string(), v.string())) },
  v.optional(v.string()),
);

/** A puzzle's or a collection's export options, and a collection's schedule, with the fields that remain. */
export function restoredFields(given: Entry['extra']): Pick<CollectionRecord, 'extra' | 'schedule' | 'embed'> {
  const { own: { schedule, embed } = {}, extra } = splitExtra(given);
  return {
    extra,
    schedule: v.is(SCHEDULE, schedule) ? schedule : undefined,
    embed: v.is(EMBED, embed) ? embed : undefined,
  };
}

function splitExtra(given: Entry['extra']): { own?: Record<string, unknown>; extra: Entry['extra'] } {
  const { [OWN_FIELD]: own, ...extra } = given ?? {};
  return isObject(own) ? { own, extra: Object.keys(extra).length > 0 ? extra : undefined } : { extra: given };
}

function fittingBridges(puzzle: Puzzle, values: unknown[]): Bridge[] {
  const graph = buildGraph(puzzle);
  const isBridge = (value: unknown): value is Bridge =>
    Array.isArray(value) && value.every(Number.isInteger) && (value[4] === 1 || value[4] === 2);
  const counts = countsOf(graph, values.filter(isBridge));
  counts.forEach((_, line) => blockerOf(graph, counts, line) === NONE || (counts[line] = 0));
  return bridgesOf(graph, counts);
}

function fittingCell(puzzle: Puzzle, value: unknown): Cell[] {
  const { row, col } = (value ?? {}) as Cell;
  return Number.isInteger(row) && Number.isInteger(col) && islandAt(puzzle, { row, col }) !== NONE
    ? [{ row, col }]
    : [];
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
