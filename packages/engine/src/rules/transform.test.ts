import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { puzzleOf, writeRows } from './rows.ts';
import { smallBoards } from './testing/boards.ts';
import { canonicalOrientation, CLOCKWISE, orbitOf, orient, ORIENTATIONS } from './transform.ts';

test('a clockwise turn takes the top left corner to the top right', () => {
  expect(writeRows(orient(puzzleOf('1.2/3..'), CLOCKWISE))).toEqual(['31', '..', '.2']);
});

test('all eight orientations have one canonical orientation, which is among them', async () => {
  await fc.assert(
    fc.property(smallBoards(), (puzzle) => {
      const all = ORIENTATIONS.map((orientation) => orient(puzzle, orientation));
      expect(all).toContainEqual(canonicalOrientation(puzzle));
      for (const turned of all) expect(canonicalOrientation(turned)).toEqual(canonicalOrientation(puzzle));
    }),
  );
});

test.each([
  ['mirror', 0, 1, ['0,1', '0,3']],
  ['mirror', 0, 2, ['0,2']],
  ['half', 0, 1, ['0,1', '4,3']],
  ['quarter', 0, 1, ['0,1', '4,3', '1,4', '3,0']],
  ['quarter', 2, 2, ['2,2']],
] as const)('the %s orbit of %i,%i', (symmetry, row, col, cells) => {
  expect(orbitOf({ width: 5, height: 5 }, { row, col }, symmetry).map((cell) => `${cell.row},${cell.col}`)).toEqual(
    cells,
  );
});
