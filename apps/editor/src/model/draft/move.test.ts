import { describe, expect, it } from 'vitest';
import { cell, draftFrom, made, refusal, rowsOf } from '../../testing/drafts.ts';
import { moveIslands } from './move.ts';

describe('moveIslands', () => {
  it('moves a selection onto cells that it has just left', () => {
    expect(rowsOf(moveIslands(draftFrom('12.'), [cell(0, 0), cell(0, 1)], cell(0, 1)))).toBe('.12');
  });

  it('refuses to leave the board, to land on an island, and to move a locked one', () => {
    const draft = draftFrom('1.2', { locked: [cell(0, 2)] });
    expect(refusal(moveIslands(draft, [cell(0, 0)], cell(0, -1)))).toBe('off-board');
    expect(refusal(moveIslands(draft, [cell(0, 0)], cell(0, 2)))).toBe('occupied');
    expect(refusal(moveIslands(draft, [cell(0, 2)], cell(0, -1)))).toBe('locked');
  });

  it('stretches a bridge that stays straight, and drops one that does not', () => {
    const draft = draftFrom('1.3./..../..2.', {
      bridges: [
        [0, 0, 0, 2, 1],
        [0, 2, 2, 2, 2],
      ],
    });
    const moved = made(moveIslands(draft, [cell(0, 2)], cell(0, 1)));
    expect(moved.bridges).toEqual([[0, 0, 0, 3, 1]]);
    expect(rowsOf(moved)).toBe('1..1/..../..?.');
  });

  it('moves partners the matching way, merging on the axis and splitting off it', () => {
    const mirrored = (rows: string, col: number, by: number) =>
      rowsOf(moveIslands(draftFrom(rows, { symmetry: 'mirror' }), [cell(0, col)], cell(0, by)));
    expect(mirrored('1...2', 0, 1)).toBe('.1.2.');
    expect(mirrored('1...2', 0, 2)).toBe('..1..');
    expect(mirrored('..1..', 2, 2)).toBe('?...1');
  });
});
