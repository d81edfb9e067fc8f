import { describe, expect, it } from 'vitest';
import { puzzleOf, writeRows } from '../../rules/rows.ts';
import { applyChange, type IslandChange, editOf, renumbering } from './edit.ts';

const PUZZLE = puzzleOf('3.4.?/...../2.3..');
const at = (row: number, col: number, clue: number) => ({ row, col, clue });
const NOTHING = { removed: [], added: [], renumbered: [] };

const CASES: [IslandChange, string, string][] = [
  [renumbering('clue', at(0, 2, 8)), '3.8.?/...../2.3..', 'Change the 4 at row 1, column 3 to an 8.'],
  [renumbering('clue', at(0, 4, 1)), '3.4.1/...../2.3..', 'Change the ? at row 1, column 5 to a 1.'],
  [
    renumbering('line', at(0, 0, 4), at(0, 2, 5)),
    '4.5.?/...../2.3..',
    'Add a bridge between the 3 at row 1, column 1 and the 4 at row 1, column 3, making them a 4 and a 5.',
  ],
  [
    renumbering('line', at(0, 2, 2), at(2, 2, 1)),
    '3.2.?/...../2.1..',
    'Remove two bridges between the 4 at row 1, column 3 and the 3 at row 3, column 3, making them a 2 and a 1.',
  ],
  [
    { ...NOTHING, kind: 'add', added: [at(2, 4, 1)], renumbered: [at(2, 2, 4)] },
    '3.4.?/...../2.4.1',
    'Add a 1 at row 3, column 5. The 3 at row 3, column 3 becomes a 4.',
  ],
  [{ ...NOTHING, kind: 'remove', removed: [at(2, 0, 2)] }, '3.4.?/...../..3..', 'Remove the 2 at row 3, column 1.'],
  [
    { ...NOTHING, kind: 'move', removed: [at(2, 0, 2), at(2, 2, 3)], added: [at(1, 0, 2), at(1, 2, 1)] },
    '3.4.?/2.1../.....',
    'Move the 2 at row 3, column 1 to row 2, column 1 and the 3 at row 3, column 3 to row 2, column 3 as a 1. This leaves islands touching.',
  ],
];

describe('a change', () => {
  it.each(CASES)('is made and put in words: case %#', (change, rows, text) => {
    expect(writeRows(applyChange(PUZZLE, change)).join('/')).toBe(rows);
    expect(editOf(PUZZLE, change).text).toBe(text);
  });
});
