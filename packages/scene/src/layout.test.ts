import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { cellAt, centreOf, layOut, shownCell } from './layout.ts';
import { anyPuzzle } from './testing/puzzles.ts';

describe('layOut', () => {
  const puzzle = puzzleOf('3..2/..../2.1.');

  it('turns a board clockwise', () => {
    const [upright, turned] = [layOut(puzzle), layOut(puzzle, { turned: true })];
    expect([turned.width, turned.height]).toEqual([upright.height, upright.width]);
    expect(shownCell(turned, { row: 0, col: 0 })).toEqual({ row: 0, col: 2 });
  });

  it('finds each cell again from its centre', async () => {
    await fc.assert(
      fc.property(anyPuzzle, fc.boolean(), fc.boolean(), (puzzle, turned, labels) => {
        const layout = layOut(puzzle, { turned, labels });
        for (const { row, col } of puzzle.islands) {
          expect(cellAt(layout, centreOf(layout, { row, col }))).toEqual({ row, col });
        }
      }),
    );
  });

  it('has no cell in the margin', () => {
    const layout = layOut(puzzle, { labels: true });
    expect(cellAt(layout, { x: layout.inset - 1, y: 50 })).toBeUndefined();
    expect(cellAt(layout, { x: 50, y: layout.height - 1 })).toBeUndefined();
  });
});
