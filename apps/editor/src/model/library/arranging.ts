import { adding, deleting, type RecordChange, updating } from '../../storage/change.ts';
import { type CollectionRecord, copyOf, DRAFTS, nameOf, type PuzzleRecord, sizeOf } from '../../storage/records.ts';
import type { CollectionContents } from './contents.ts';
import type { Rating } from './jobs.ts';

export function ordering({ collection }: CollectionContents, puzzles: readonly PuzzleRecord[]): RecordChange {
  return updating(collection, { order: puzzles.map(({ id }) => id) });
}

/** Puts one puzzle at another place in its collection, counting from 0. */
export function placing(contents: CollectionContents, puzzle: PuzzleRecord, place: number): RecordChange {
  const others = contents.puzzles.filter(({ id }) => id !== puzzle.id);
  others.splice(Math.max(0, place), 0, puzzle);
  return ordering(contents, others);
}

/** Takes puzzles to the end of another collection. */
export function moving(puzzles: readonly PuzzleRecord[], target: CollectionContents): RecordChange[] {
  const moves = puzzles.map((puzzle) => updating(puzzle, { collection: target.collection.id }));
  return [...moves, ordering(target, [...target.puzzles, ...puzzles])];
}

/** Puts a copy after each of some puzzles. It gets no date, since a day has one puzzle. */
export function copying(contents: CollectionContents, puzzles: readonly PuzzleRecord[]): RecordChange[] {
  const copies = new Map(puzzles.map((puzzle) => [puzzle.id, { ...copyOf(puzzle, 'copy'), date: undefined }]));
  const order = contents.puzzles.flatMap((puzzle) => [puzzle, copies.get(puzzle.id) ?? []].flat());
  return [...[...copies.values()].map(adding), ordering(contents, order)];
}

/** Deletes a collection and its puzzles. Drafts is only emptied. */
export function clearing({ collection, puzzles }: CollectionContents): RecordChange[] {
  return (collection.id === DRAFTS.id ? puzzles : [collection, ...puzzles]).map(deleting);
}

/** Enough to recognise a file or a backup from some time ago. */
const MOST_FORMER_TITLES = 20;

/** `former` is the title before the user began to type. */
export function renaming(collection: CollectionRecord, title: string, former: string): RecordChange {
  const formerTitles = [...new Set([...(collection.formerTitles ?? []), former])].slice(-MOST_FORMER_TITLES);
  return updating(collection, { title, formerTitles });
}

/** The number after the highest "No. N" of a collection, or after its length. */
export function nextNumber(puzzles: readonly PuzzleRecord[]): number {
  const numberOf = (name = ''): number => Number(/^No\. (\d+)$/.exec(name)?.[1] ?? 0);
  return 1 + puzzles.reduce((most, { name }) => Math.max(most, numberOf(name)), puzzles.length);
}

/** The title itself, or with the first number after it that no collection has. */
export function freeTitle(collections: readonly CollectionRecord[], title: string): string {
  const taken = new Set(collections.map((collection) => collection.title));
  let free = title;
  for (let number = 2; taken.has(free); number++) free = `${title} ${number}`;
  return free;
}

type RatingOf = (puzzle: PuzzleRecord) => Rating | undefined;

export interface Sort {
  readonly label: string;
  readonly needsRatings?: boolean;
  readonly sorted: (puzzles: readonly PuzzleRecord[], ratingOf: RatingOf) => PuzzleRecord[];
}

/** So that No. 9 comes before No. 10. */
const NAMES = new Intl.Collator('en', { numeric: true });

export const SORTS: readonly Sort[] = [
  {
    label: 'Easiest first',
    needsRatings: true,
    sorted: (puzzles, ratingOf) => byNumber(puzzles, (puzzle) => ratingOf(puzzle)?.score ?? NaN),
  },
  {
    label: 'Hardest first',
    needsRatings: true,
    sorted: (puzzles, ratingOf) => byNumber(puzzles, (puzzle) => -(ratingOf(puzzle)?.score ?? NaN)),
  },
  {
    label: 'Smallest first',
    sorted: (puzzles) => byNumber(puzzles, (puzzle) => sizeOf(puzzle).reduce((a, b) => a * b)),
  },
  { label: 'By name', sorted: (puzzles) => [...puzzles].sort((a, b) => NAMES.compare(nameOf(a), nameOf(b))) },
  { label: 'By date', sorted: (puzzles) => byNumber(puzzles, ({ date = '' }) => Date.parse(date)) },
  { label: 'Reversed', sorted: (puzzles) => [...puzzles].reverse() },
];

/** Puzzles that have no such number (NaN) go last, in the order that they had. */
function byNumber(puzzles: readonly PuzzleRecord[], numberOf: (puzzle: PuzzleRecord) => number): PuzzleRecord[] {
  const ranked = puzzles.map((puzzle) => ({ puzzle, rank: numberOf(puzzle) }));
  const known = ranked.filter(({ rank }) => !Number.isNaN(rank)).sort((a, b) => a.rank - b.rank);
  return [...known, ...ranked.filter(({ rank }) => Number.isNaN(rank))].map(({ puzzle }) => puzzle);
}
