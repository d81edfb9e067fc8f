import { expect, test } from 'vitest';
import { isSolution } from './check.ts';
import type { Bridge } from './puzzle.ts';
import { puzzleOf } from './rows.ts';

test.each<[string, string, Bridge[], boolean]>([
  [
    'a loop',
    '2.2/.../2.2',
    [
      [0, 0, 0, 2, 1],
      [0, 0, 2, 0, 1],
      [0, 2, 2, 2, 1],
      [2, 0, 2, 2, 1],
    ],
    true,
  ],
  ['touching and unnumbered islands', '2?', [[0, 0, 0, 1, 2]], true],
  ['a clue not met', '2.2', [[0, 0, 0, 2, 1]], false],
  [
    'two networks',
    '2.2/.../2.2',
    [
      [0, 0, 0, 2, 2],
      [2, 0, 2, 2, 2],
    ],
    false,
  ],
  [
    'a crossing',
    '.22/1.2/.1.',
    [
      [0, 1, 0, 2, 1],
      [0, 1, 2, 1, 1],
      [0, 2, 1, 2, 1],
      [1, 0, 1, 2, 1],
    ],
    false,
  ],
  ['a triple', '3.3', [[0, 0, 0, 2, 3]], false],
  [
    'a line given twice',
    '1.1',
    [
      [0, 0, 0, 2, 1],
      [0, 0, 0, 2, 1],
    ],
    false,
  ],
  [
    'a bridge on no line',
    '1.1',
    [
      [0, 0, 0, 2, 1],
      [0, 0, 0, 1, 1],
    ],
    false,
  ],
  ['one island', '?', [], false],
])('%s', (_, rows, bridges, expected) => {
  expect(isSolution(puzzleOf(rows), bridges)).toBe(expected);
});
