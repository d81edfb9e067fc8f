import type { PuzzleRecord } from './records.ts';
import type { Shelf } from './shelves.ts';

/** Where a puzzle is in the library. */
export interface Place {
  readonly shelf: Shelf;
  readonly index: number;
}

/**
 * For each puzzle that is in the library more than once, by id, where a twin of it is: the first in its own collection
 * if there is one, else the first anywhere. `keyOf` is equal for twins.
 */
export function twinsIn(
  shelves: Iterable<Shelf>,
  keyOf: (puzzle: PuzzleRecord) => string | undefined,
): Map<string, Place> {
  const places = [...shelves].flatMap((shelf) => shelf.puzzles.map((_, index): Place => ({ shelf, index })));
  const puzzleAt = ({ shelf, index }: Place): PuzzleRecord => shelf.puzzles[index];
  const twins = new Map<string, Place>();
  const pairUp = (scopeOf: (place: Place) => string): void => {
    const firsts = new Map<string, Place>();
    for (const place of places) {
      const key = keyOf(puzzleAt(place));
      if (key === undefined) continue;
      const first = firsts.get(scopeOf(place) + key);
      if (!first) firsts.set(scopeOf(place) + key, place);
      if (first && !twins.has(puzzleAt(place).id)) twins.set(puzzleAt(place).id, first);
      if (first && !twins.has(puzzleAt(first).id)) twins.set(puzzleAt(first).id, place);
    }
  };
  pairUp(({ shelf }) => shelf.collection.id);
  pairUp(() => '');
  return twins;
}

/** The puzzles of a collection that repeat an earlier one of the same collection. */
export function repeatsOn(shelf: Shelf, twins: ReadonlyMap<string, Place>): PuzzleRecord[] {
  return shelf.puzzles.filter(({ id }, index) => {
    const twin = twins.get(id);
    return twin?.shelf === shelf && twin.index < index;
  });
}
