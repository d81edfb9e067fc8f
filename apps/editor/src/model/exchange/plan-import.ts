// Works out what an import adds. What the library already holds is recognised, so the same file twice adds nothing.
import { writeCode } from '@hashi-kit/engine/formats';
import { adding, isSame, type RecordChange, updating } from '../../storage/change.ts';
import {
  type BookRecord,
  type CollectionRecord,
  DRAFTS,
  newCollection,
  newId,
  nextAdded,
  type PuzzleRecord,
} from '../../storage/records.ts';
import { freeTitle } from '../library/arranging.ts';
import type { CollectionContents } from '../library/contents.ts';
import { holds, newPuzzle } from '../library/drafts.ts';
import type { LibraryStore } from '../library/library-store.ts';
import { restoredDraft, restoredFields } from './backup.ts';
import type { BookReading } from './jobs.ts';
import type { IncomingCollection } from './sort-readings.ts';

/** What becomes of one incoming collection. */
export interface PlannedCollection {
  readonly incoming: IncomingCollection;
  readonly collection: CollectionRecord;
  /** The id in the library of each of its puzzles. */
  readonly ids: readonly string[];
  readonly changes: readonly RecordChange[];
  /** How many puzzles are new, and how many are there already with another name, date or working. */
  readonly added: number;
  readonly differing: number;
}

/** With `asCopies`, nothing is recognised and each collection becomes a new one. */
export function planCollections(
  library: LibraryStore,
  all: readonly IncomingCollection[],
  asCopies = false,
): PlannedCollection[] {
  const codes = all.map(({ entries }) => entries.map(({ puzzle }) => writeCode(puzzle)));
  const homes = asCopies ? [] : findHomes(library, all, codes);
  // Each puzzle of the library stands for one incoming puzzle at most: first in its own collection, and then in any
  // other, since it may have been moved.
  const taken = new Set<PuzzleRecord>();
  const atHome = all.map((incoming, at) => {
    const pool = poolOf(homes[at]?.puzzles ?? []);
    return incoming.entries.map(({ name }, index) => take(pool.get(codes[at][index]), name, taken));
  });
  const anywhere = poolOf(library.puzzles);
  const known = library.collections;
  const reused = new Set<string>();
  return all.map((incoming, at) => {
    // What was deleted comes back under its old id, so that a book that is still in the library finds it again.
    const idFor = (index?: number): string => {
      const id = incoming.knownAs?.find((place) => place.index === index)?.id;
      if (!id || library.record(id) || reused.has(id)) return newId();
      reused.add(id);
      return id;
    };
    const home = homes[at];
    const matches = incoming.entries.map(({ name }, index) => {
      const equals = anywhere.get(codes[at][index]);
      // With its collection gone, only a puzzle of the same name is known to be the one that was backed up.
      const moved = home ? equals : incoming.backup && !asCopies ? equals?.filter((each) => each.name === name) : [];
      return atHome[at][index] ?? take(moved, name, taken);
    });
    if (home) return fill(incoming, home, matches, idFor);
    const title = freeTitle(known, incoming.title);
    const collection = {
      ...newCollection(title),
      id: idFor(),
      formerTitles: title === incoming.title ? undefined : [incoming.title],
    };
    known.push(collection);
    return fill(incoming, { collection, puzzles: [] }, matches, idFor, true);
  });
}

function poolOf(puzzles: readonly PuzzleRecord[]): Map<string, PuzzleRecord[]> {
  const pool = new Map<string, PuzzleRecord[]>();
  for (const puzzle of puzzles) {
    const { code } = puzzle.board;
    if (!pool.get(code)?.push(puzzle)) pool.set(code, [puzzle]);
  }
  return pool;
}

function take(
  equals: readonly PuzzleRecord[] = [],
  name: string | undefined,
  taken: Set<PuzzleRecord>,
): PuzzleRecord | undefined {
  const match =
    equals.find((each) => !taken.has(each) && each.name === name) ?? equals.find((each) => !taken.has(each));
  if (match) taken.add(match);
  return match;
}

/**
 * The collection of the library that each incoming one is a version of, if any: one that has or had its title, unless a
 * file's puzzles are all new to the library; or one of any title with exactly its puzzles.
 */
function findHomes(
  library: LibraryStore,
  all: readonly IncomingCollection[],
  codes: readonly string[][],
): (CollectionContents | undefined)[] {
  const inLibrary = new Set(library.puzzles.map(({ board }) => board.code));
  const held = [...library.allContents.values()].map((home) => ({
    home,
    has: new Set(home.puzzles.map(({ board }) => board.code)),
  }));
  const pairs = all.flatMap(({ title, backup }, at) =>
    held.flatMap(({ home, has }) => {
      const { collection, puzzles } = home;
      const shared = codes[at].filter((code) => has.has(code)).length;
      const isNamesake = collection.title === title || !!collection.formerTitles?.includes(title);
      const isRelated =
        !!backup ||
        puzzles.length === 0 ||
        collection.id === DRAFTS.id ||
        codes[at].some((code) => inLibrary.has(code));
      const isEqual =
        !backup &&
        collection.id !== DRAFTS.id &&
        shared > 0 &&
        shared === codes[at].length &&
        shared === puzzles.length;
      const rank = Number(isNamesake) * 1e9 + shared * 2 + Number(collection.title === title);
      return (isNamesake && isRelated) || isEqual ? { at, home, rank } : [];
    }),
  );
  const homes: (CollectionContents | undefined)[] = [];
  for (const { at, home } of pairs.sort((a, b) => b.rank - a.rank)) {
    if (!homes[at] && !homes.includes(home)) homes[at] = home;
  }
  return homes;
}

/** Adds the puzzles that have no match, each before the one that follows it in the file. */
function fill(
  incoming: IncomingCollection,
  { collection, puzzles }: CollectionContents,
  matches: readonly (PuzzleRecord | undefined)[],
  idFor: (index: number) => string,
  isNew = false,
): PlannedCollection {
  const drafts = incoming.entries.map(restoredDraft);
  const records = matches.map(
    (match, index): PuzzleRecord =>
      match ?? {
        ...newPuzzle(drafts[index], collection.id, idFor(index)),
        embed: restoredFields(incoming.entries[index].extra).embed,
      },
  );
  const fresh = records.filter((_, index) => !matches[index]);
  const here = new Set(puzzles);
  const before = new Map<string, string[]>();
  let waiting: string[] = [];
  records.forEach((record, index) => {
    if (!matches[index]) waiting.push(record.id);
    if (!here.has(record)) return;
    before.set(record.id, waiting);
    waiting = [];
  });
  const isRefilled = fresh.length > 0 && puzzles.length > 0;
  const order = isRefilled
    ? [...puzzles.flatMap(({ id }) => [...(before.get(id) ?? []), id]), ...waiting]
    : collection.order;

  const given = restoredFields(incoming.extra);
  const { extra = given.extra, schedule = given.schedule, embed = given.embed } = collection;
  const fields = { order, extra, schedule, embed };
  return {
    incoming,
    collection,
    ids: records.map(({ id }) => id),
    changes: [isNew ? adding({ ...collection, ...fields }) : updating(collection, fields), ...fresh.map(adding)],
    added: fresh.length,
    differing: matches.filter((match, index) => match && !holds(drafts[index])(match)).length,
  };
}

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
    if (isIdTaken && known.some((other) => isSame(workOf(other), workOf(restored)))) return [];
    const record = isIdTaken ? { ...restored, id: newId(), remark: 'from a backup' } : restored;
    known.push(record);
    return record;
  });
}
