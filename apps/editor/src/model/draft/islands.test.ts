import { LIMITS } from '@hashi-kit/engine/rules';
import { describe, expect, it } from 'vitest';
import { cell, draftFrom, made, refusal, rowsOf } from '../../testing/drafts.ts';
import { draftOf } from './draft.ts';
import { addIslands, clearClues, removeIslands, setClue, unpartnered } from './islands.ts';
import { toggleLocked } from './locks.ts';

describe('placing islands', () => {
  it('gives partners a place but not the number', () => {
    const at = (symmetry: 'half' | 'quarter' | 'mirror') =>
      rowsOf(setClue(draftFrom('..../..../..../....', { symmetry }), [cell(0, 1)], 3));
    expect(at('half')).toBe('.3../..../..../..?.');
    expect(at('mirror')).toBe('.3?./..../..../....');
    expect(at('quarter')).toBe('.3../...?/?.../..?.');
  });

  it('adds no partner when an island is only renumbered', () => {
    const draft = draftFrom('1../...', { symmetry: 'half' });
    expect(rowsOf(setClue(draft, [cell(0, 0)], 2))).toBe('2../...');
    expect(unpartnered(draft)).toMatchObject([cell(0, 0)]);
  });

  it('returns the same draft when nothing changes, so that no undo step is spent', () => {
    const draft = draftFrom('2.2');
    expect(made(setClue(draft, [cell(0, 0)], 2))).toBe(draft);
    expect(made(addIslands(draft, [cell(0, 0)]))).toBe(draft);
    expect(made(removeIslands(draft, [cell(0, 1)]))).toBe(draft);
    expect(toggleLocked(draft, [cell(0, 1)])).toBe(draft);
  });

  it('splits a drawn bridge that it lands on', () => {
    const draft = draftFrom('2...2', { bridges: [[0, 0, 0, 4, 2]] });
    expect(made(addIslands(draft, [cell(0, 2)])).bridges).toEqual([
      [0, 0, 0, 2, 2],
      [0, 2, 0, 4, 2],
    ]);
  });

  it('stops at the limit of islands', () => {
    const islands = Array.from({ length: LIMITS.islands }, (_, index) => ({
      ...cell(Math.floor(index / 200), index % 200),
      clue: 1,
    }));
    const full = draftOf({ puzzle: { width: 200, height: 200, islands } });
    expect(refusal(addIslands(full, [cell(199, 199)]))).toBe('too-many-islands');
  });
});

describe('removing islands', () => {
  it('takes partners too', () => {
    expect(rowsOf(removeIslands(draftFrom('1.2.3', { symmetry: 'mirror' }), [cell(0, 4)]))).toBe('..2..');
  });

  it('leaves typed clues alone, and lets drawn ones follow', () => {
    expect(rowsOf(removeIslands(draftFrom('1.3.2'), [cell(0, 4)]))).toBe('1.3..');
    const drawn = draftFrom('1.3.2', {
      bridges: [
        [0, 0, 0, 2, 1],
        [0, 2, 0, 4, 2],
      ],
    });
    expect(rowsOf(removeIslands(drawn, [cell(0, 4)]))).toBe('1.1..');
  });
});

describe('a locked island', () => {
  const draft = draftFrom('1.3.2', { locked: [cell(0, 2)] });

  it('is neither renumbered nor removed', () => {
    expect(setClue(draft, [cell(0, 2)], 4)).toMatchObject({
      error: { message: 'The island at row 1, column 3 is locked.' },
    });
    expect(refusal(removeIslands(draft, [cell(0, 0), cell(0, 2)]))).toBe('locked');
  });

  it('is not changed through a neighbour or a partner', () => {
    expect(
      refusal(
        removeIslands(
          {
            ...draft,
            bridges: [
              [0, 0, 0, 2, 1],
              [0, 2, 0, 4, 2],
            ],
          },
          [cell(0, 0)],
        ),
      ),
    ).toBe('locked');
    expect(refusal(removeIslands({ ...draft, symmetry: 'half', locked: [cell(0, 4)] }, [cell(0, 0)]))).toBe('locked');
  });

  it('keeps its number when the rest are cleared', () => {
    expect(rowsOf(clearClues(draft))).toBe('?.3.?');
  });
});
