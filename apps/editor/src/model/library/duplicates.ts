import type { PuzzleRecord } from '../../storage/records.ts';
import type { CollectionContents } from './contents.ts';

/** Where a puzzle is in the library. */
export interface PuzzlePosition {
  readonly contents: CollectionContents;
  readonly index: number;
}

/**
 * For each puzzle that is in the library more than once, by id, where a duplicate of it is: the first in its own collection
 * if there is one, else the first anywhere. `keyOf` is equal for duplicates.
 */
export function duplicatesIn(
  allContents: Iterable<CollectionContents>,
  keyOf: (puzzle: PuzzleRecord) => string | undefined,
): Map<string, PuzzlePosition> {
  const places = [...allContents].flatMap((contents) =>
    contents.puzzles.map((_, index): PuzzlePosition => ({ contents, index })),
  );
  const puzzleAt = ({ contents, index }: PuzzlePosition): PuzzleRecord => contents.puzzles[index];
  const duplicates = new Map<string, PuzzlePosition>();
  const pairUp = (scopeOf: (place: PuzzlePosition) => string): void => {
    const firsts = new Map<string, PuzzlePosition>();
    for (const place of places) {
      const key = keyOf(puzzleAt(place));
      if (key === undefined) continue;
      const first = firsts.get(scopeOf(place) + key);
      if (!first) firsts.set(scopeOf(place) + key, place);
      if (first && !duplicates.has(puzzleAt(place).id)) duplicates.set(puzzleAt(place).id, first);
      if (first && !duplicates.has(puzzleAt(first).id)) duplicates.set(puzzleAt(first).id, place);
    }
  };
  pairUp(({ contents }) => contents.collection.id);
  pairUp(() => '');
  return duplicates;
}

/** The puzzles of a collection that repeat an earlier one of the same collection. */
export function repeatsIn(
  contents: CollectionContents,
  duplicates: ReadonlyMap<string, PuzzlePosition>,
): PuzzleRecord[] {
  return contents.puzzles.filter(({ id }, index) => {
    const twin = duplicates.get(id);
    return twin?.contents === contents && twin.index < index;
  });
}
