// Finds what the library already holds of an import. Files carry no ids, so this goes by the puzzles themselves.
import { type CollectionRecord, DRAFTS, newCollection, newId, type PuzzleRecord } from '../../storage/records.ts';
import type { CollectionContents } from '../library/contents.ts';
import { draftIn, newPuzzle } from '../library/drafts.ts';
import type { LibraryStore } from '../library/library-store.ts';
import { memoize } from '../memoize.ts';
import { restoredDraft, restoredFields } from './backup.ts';
import type { IncomingCollection } from './sort-readings.ts';

/** A collection of a file, as the records that it would be if it were all new. */
export interface Copy extends CollectionContents {
  readonly incoming: IncomingCollection;
}

export interface Recognised extends Copy {
  /** The collection of the library that it is a copy of. */
  readonly home?: CollectionContents;
  /** By the id of a puzzle of the copy, the library's own: the same puzzle, or one of the two is a correction. */
  readonly own: ReadonlyMap<string, PuzzleRecord>;
}

export function copiesOf(library: LibraryStore, all: readonly IncomingCollection[]): Copy[] {
  const reused = new Set<string>();
  return all.map((incoming) => {
    // What was deleted comes back under its old id, so that a book that is still in the library finds it again.
    const idFor = (index?: number): string => {
      const id = incoming.knownAs?.find((place) => place.index === index)?.id;
      if (!id || library.record(id) || reused.has(id)) return newId();
      reused.add(id);
      return id;
    };
    const collection = { ...newCollection(incoming.title), id: idFor(), ...restoredFields(incoming.extra) };
    const puzzles = incoming.entries.map((entry, index) => ({
      ...newPuzzle(restoredDraft(entry), collection.id, idFor(index)),
      embed: restoredFields(entry.extra).embed,
    }));
    return { incoming, collection, puzzles };
  });
}

/** Each puzzle of the library stands for one incoming puzzle at most. */
export function recognise(library: LibraryStore, copies: readonly Copy[]): Recognised[] {
  const homes = findHomes(library, copies);
  const own = new Map<string, PuzzleRecord>();
  const taken = new Set<PuzzleRecord>();
  const pairUp = (find: (theirs: PuzzleRecord, at: number) => readonly PuzzleRecord[] | undefined): void =>
    copies.forEach(({ puzzles }, at) => {
      for (const theirs of puzzles) {
        const match = own.has(theirs.id) ? undefined : find(theirs, at)?.find((ours) => !taken.has(ours));
        if (match) taken.add(own.set(theirs.id, match).get(theirs.id)!);
      }
    });

  const atHome = homes.map((home) => byCode(home?.puzzles ?? []));
  const equals = ({ board }: PuzzleRecord, at: number): PuzzleRecord[] => atHome[at]?.get(board.code) ?? [];
  pairUp((theirs, at) => equals(theirs, at).filter(({ name, date }) => name === theirs.name && date === theirs.date));
  pairUp(equals);
  // It may have been moved. With its collection gone, only one of the same name is known to be the one that was backed up.
  const anywhere = byCode(library.puzzles);
  pairUp(({ board, name }, at) =>
    anywhere.get(board.code)?.filter((ours) => homes[at] ?? (copies[at].incoming.backup && ours.name === name)),
  );
  const left = copies.map(({ incoming }, at) =>
    (incoming.backup ? library.puzzles : (homes[at]?.puzzles ?? []))
      .filter((ours) => !taken.has(ours))
      .slice(0, MOST_COMPARED),
  );
  pairUp((theirs, at) => left[at].filter((ours) => isCorrection(ours, theirs)));
  // A puzzle that has been redrawn altogether is still known by its name. A day's name belongs to the day, though.
  pairUp(({ name, date }, at) =>
    left[at].filter(
      (ours) => name && ours.name === name && !date && !ours.date && ours.collection === homes[at]?.collection.id,
    ),
  );
  return copies.map((copy, at) => ({ ...copy, home: homes[at], own }));
}

/** Looking for corrections compares each unmatched puzzle of a file with each of the library's, up to this many. */
const MOST_COMPARED = 1000;
/** The share of its islands that a correction leaves as they were. Two unrelated puzzles share a tenth or so. */
const CORRECTION_KEEPS = 0.6;
/** Smaller puzzles can be that alike by chance, so theirs must be of one name too. */
const FEWEST_TELLING = 6;

const islandsOf = memoize(
  (record: PuzzleRecord) =>
    new Set(draftIn(record).puzzle.islands.map(({ row, col, clue }) => `${row} ${col} ${clue}`)),
);

function isCorrection(ours: PuzzleRecord, theirs: PuzzleRecord): boolean {
  const [a, b] = [ours, theirs].map(islandsOf);
  const needed = Math.max(
    a.size * CORRECTION_KEEPS,
    b.size * CORRECTION_KEEPS,
    ours.name === theirs.name ? 1 : FEWEST_TELLING,
  );
  let spare = a.size - needed;
  for (const island of a) if (!b.has(island) && --spare < 0) return false;
  return spare >= 0 && ours.board.code !== theirs.board.code;
}

function byCode(puzzles: readonly PuzzleRecord[]): Map<string, PuzzleRecord[]> {
  const pool = new Map<string, PuzzleRecord[]>();
  for (const puzzle of puzzles) {
    const { code } = puzzle.board;
    if (!pool.get(code)?.push(puzzle)) pool.set(code, [puzzle]);
  }
  return pool;
}

export function isNamesake({ title, formerTitles }: CollectionRecord, other: string): boolean {
  return title === other || !!formerTitles?.includes(other);
}

/** The collection of the library that each copy is a copy of, if any. */
function findHomes(library: LibraryStore, copies: readonly Copy[]): (CollectionContents | undefined)[] {
  const pairs = [...library.allContents.values()].flatMap((home) => {
    const pool = byCode(home.puzzles);
    return copies.map((copy, at) => ({ at, home, rank: kinship(home, pool, copy) })).filter(({ rank }) => rank > 0);
  });
  const homes: (CollectionContents | undefined)[] = copies.map(() => undefined);
  for (const { at, home } of pairs.sort((a, b) => b.rank - a.rank)) {
    if (!homes[at] && !homes.includes(home)) homes[at] = home;
  }
  return homes;
}

/** How sure it is that a copy is of this collection: 0 if it is not. A title is never enough to join two sets of puzzles. */
function kinship(
  home: CollectionContents,
  pool: ReadonlyMap<string, PuzzleRecord[]>,
  { incoming, puzzles }: Copy,
): number {
  const { collection } = home;
  const shared = puzzles.filter(({ board }) => pool.has(board.code));
  const rank = 1 + shared.length * 2 + Number(collection.title === incoming.title);
  if (incoming.knownAs?.some(({ id }) => id === collection.id)) return 2e9;
  if (isNamesake(collection, incoming.title)) {
    const isRelated =
      collection.id === DRAFTS.id ||
      home.puzzles.length === 0 ||
      shared.length > 0 ||
      puzzles.slice(0, 20).some((theirs) => home.puzzles.some((ours) => isCorrection(ours, theirs)));
    return isRelated ? 1e9 + rank : 0;
  }
  // Under another title it must have exactly the same puzzles, or mostly the same puzzles on the same days.
  const sameDays = shared.filter(({ board, date }) => date && pool.get(board.code)!.some((ours) => ours.date === date));
  const days = Math.min(...[puzzles, home.puzzles].map((list) => list.filter(({ date }) => date).length));
  const isEqual =
    !incoming.backup && shared.length > 0 && shared.length === puzzles.length && shared.length === home.puzzles.length;
  return collection.id !== DRAFTS.id && (isEqual || sameDays.length * 2 > days) ? rank : 0;
}
