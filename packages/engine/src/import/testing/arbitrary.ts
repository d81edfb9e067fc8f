import * as fc from 'fast-check';
import { puzzleOf } from '../../rules/rows.ts';

/** Any board at all, sound or not: empty, full, one cell wide, with unnumbered and touching islands. */
export const anyPuzzle = fc
  .tuple(fc.integer({ min: 1, max: 12 }), fc.integer({ min: 1, max: 12 }), fc.constantFrom(0, 3, 20, 200))
  .chain(([width, height, water]) => {
    const cell = fc.constantFrom(...'12345678?', ...'.'.repeat(water));
    const row = fc.array(cell, { minLength: width, maxLength: width }).map((cells) => cells.join(''));
    return fc.array(row, { minLength: height, maxLength: height });
  })
  .map(puzzleOf);

/** A board such as setters make: no islands touch, and each edge has one. */
export const usualPuzzle = fc
  .tuple(fc.integer({ min: 5, max: 12 }), fc.integer({ min: 5, max: 12 }))
  .chain(([width, height]) =>
    fc
      .array(fc.constantFrom(...'12345678......'), { minLength: width * height, maxLength: width * height })
      .map((cells) => {
        const [lastRow, lastCol] = [height - 1, width - 1];
        const cellAt = (row: number, col: number) => {
          if ((row === 0 && col === 0) || (row === lastRow && col === lastCol)) return '2';
          return (row + col) % 2 === 1 || row + col === lastRow + lastCol - 1 ? '.' : cells[row * width + col];
        };
        const rowAt = (row: number) => Array.from({ length: width }, (_, col) => cellAt(row, col)).join('');
        return puzzleOf(Array.from({ length: height }, (_, row) => rowAt(row)));
      }),
  );
