import { expect, test } from 'vitest';
import { createPuzzle } from './puzzle.ts';
import { writeRows } from './rows.ts';

const island = (row: number, col: number, clue: number | null = 1) => ({ row, col, clue });

test('islands are put in reading order', () => {
  const made = createPuzzle(3, 2, [island(1, 0, null), island(0, 2, 8)]);
  expect(made).toMatchObject({ ok: true, value: { islands: [island(0, 2, 8), island(1, 0, null)] } });
  expect(made.ok && writeRows(made.value)).toEqual(['..8', '?..']);
});

test.each([
  ['board-too-large', 201, [], /limit of 200×200/],
  ['bad-size', 2.5, [], /whole number/],
  ['too-many-islands', 200, new Array(10_001).fill(island(0, 0)), /limit of 10000/],
  ['island-off-board', 3, [island(0, 3)], /row 1, column 4/],
  ['bad-clue', 3, [island(1, 1, 9)], /row 2, column 2 has the clue 9/],
  ['duplicate-island', 3, [island(0, 0), island(0, 0)], /given twice/],
])('%s is refused', (code, side, islands, message) => {
  expect(createPuzzle(side, side, islands)).toEqual({
    ok: false,
    error: { code, message: expect.stringMatching(message) },
  });
});
