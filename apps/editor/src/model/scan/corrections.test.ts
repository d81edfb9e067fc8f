import { writeRows } from '@hashi-kit/engine/rules';
import { expect, it } from 'vitest';
import { type CorrectedBoard, withClue, withLine } from './corrections.ts';

const place = (row: number, col: number) => ({ row, col, x: 100 + 40 * col, y: 100 + 40 * row });
const islands = [place(0, 0), place(0, 2)].map((cell) => ({
  ...cell,
  clue: 1,
  radius: 15,
  confidence: 1,
  isDoubtful: false,
}));
const BOARD: CorrectedBoard = {
  puzzle: { width: 3, height: 1, islands },
  islands,
  cells: [-1, 0, 1].flatMap((row) => [-1, 0, 1, 2, 3].map((col) => place(row, col))),
  hasSolution: true,
};

it.each([
  ['col', { row: 0, col: 0 }, { x: 120, y: 100 }, '14.1'],
  ['col', { row: 0, col: -1 }, { x: 20, y: 100 }, '4.1.1'],
  ['row', { row: 1, col: 2 }, { x: 180, y: 180 }, '1.1/.../..4'],
  ['row', { row: -1, col: 0 }, { x: 100, y: 20 }, '4../.../1.1'],
] as const)('adds a %s by %o, at %o in the picture', (axis, at, point, rows) => {
  const { board, cell } = withLine(BOARD, axis, at)!;
  const corrected = withClue(board, cell, 4)!;
  expect(writeRows(corrected.puzzle).join('/')).toBe(rows);
  expect(corrected.islands.find(({ isCorrected }) => isCorrected)).toMatchObject(point);
});

it('keeps the last island', () => {
  const lone = withClue(BOARD, { row: 0, col: 0 }, 'water')!;
  expect(writeRows(lone.puzzle)).toEqual(['1']);
  expect(withClue(lone, { row: 0, col: 2 }, 'water')).toBeUndefined();
});
