import { expect, it } from 'vitest';
import { cellPressed } from './picture-marks.ts';

const island = { clue: 1, radius: 20, confidence: 1, isDoubtful: false };
/** The first island lies over the next cell's centre, and its tag reaches into the second island's ring. */
const BOARD = {
  islands: [
    { ...island, row: 0, col: 0, x: 20, y: 0 },
    { ...island, row: 0, col: 2, x: 62, y: -18 },
  ],
  cells: [0, 1, 2, 3].map((col) => ({ row: 0, col, x: 35 * col, y: 0 })),
};

it.each([
  ['a ring, over an empty cell', 35, 0, 0],
  ['a ring, under a neighbour’s tag', 45, -18, 2],
  ['a tag', 35, -24, 0],
  ['open water', 100, 5, 3],
])('takes a press on %s', (_, x, y, col) => {
  expect(cellPressed(BOARD, { x, y }).col).toBe(col);
});
