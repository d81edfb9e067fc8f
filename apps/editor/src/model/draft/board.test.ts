import { CLOCKWISE } from '@hashi-kit/engine/internal/rules';
import { describe, expect, it } from 'vitest';
import { cell, draftFrom, made, refusal, rowsOf } from '../../testing/drafts.ts';
import { ANTICLOCKWISE, LEFT_TO_RIGHT, orientBoard, resizeBoard, TOP_TO_BOTTOM, trimBoard } from './board.ts';

describe('orientBoard', () => {
  const draft = draftFrom('3.1/.../2../...', {
    bridges: [
      [0, 0, 0, 2, 1],
      [0, 0, 2, 0, 2],
    ],
    locked: [cell(2, 0)],
  });

  it('takes bridges and locks along', () => {
    const turned = orientBoard(draft, CLOCKWISE);
    expect(rowsOf(turned)).toBe('.2.3/..../...1');
    expect(turned).toMatchObject({
      bridges: [
        [0, 1, 0, 3, 2],
        [0, 3, 2, 3, 1],
      ],
      locked: [cell(0, 1)],
    });
    expect(orientBoard(turned, ANTICLOCKWISE)).toEqual(draft);
  });

  it('flips either way', () => {
    expect(rowsOf(orientBoard(draft, LEFT_TO_RIGHT))).toBe('1.3/.../..2/...');
    expect(rowsOf(orientBoard(draft, TOP_TO_BOTTOM))).toBe('.../2../.../3.1');
  });

  it('drops a mirror that a turn has laid on its side', () => {
    expect(orientBoard({ ...draft, symmetry: 'mirror' }, CLOCKWISE).symmetry).toBeUndefined();
    expect(orientBoard({ ...draft, symmetry: 'half' }, CLOCKWISE).symmetry).toBe('half');
  });
});

describe('resizeBoard', () => {
  it('works at the right and bottom, or evenly under a symmetry', () => {
    expect(rowsOf(resizeBoard(draftFrom('1.1'), { width: 5, height: 2 }))).toBe('1.1../.....');
    expect(rowsOf(resizeBoard(draftFrom('1.1', { symmetry: 'half' }), { width: 5, height: 3 }))).toBe(
      '...../.1.1./.....',
    );
  });

  it('goes by two cells where one would break the symmetry, so that going back loses nothing', () => {
    const wider = made(resizeBoard(draftFrom('1.1', { symmetry: 'mirror' }), { width: 4, height: 2 }));
    expect(rowsOf(wider)).toBe('.1.1./.....');
    expect(rowsOf(resizeBoard(wider, { width: 4, height: 1 }))).toBe('1.1');
    expect(rowsOf(resizeBoard(draftFrom('...', { symmetry: 'half' }), { width: 4, height: 1 }))).toBe('....');
  });

  it('cuts islands off, unless one is locked', () => {
    expect(rowsOf(resizeBoard(draftFrom('1.1'), { width: 2, height: 1 }))).toBe('1.');
    expect(refusal(resizeBoard(draftFrom('1.1', { locked: [cell(0, 2)] }), { width: 2, height: 1 }))).toBe('locked');
  });

  it('keeps the board square under a quarter turn', () => {
    const resized = made(resizeBoard(draftFrom('11/11', { symmetry: 'quarter' }), { width: 2, height: 4 }));
    expect([rowsOf(resized), resized.symmetry]).toEqual(['..../.11./.11./....', 'quarter']);
  });

  it.each([
    [201, 'board-too-large'],
    [1e9, 'board-too-large'],
    [0, 'bad-size'],
    [2.5, 'bad-size'],
    [NaN, 'bad-size'],
  ])('refuses a width of %d', (width, code) =>
    expect(refusal(resizeBoard(draftFrom('1.1'), { width, height: 5 }))).toBe(code),
  );
});

it('trims the empty edges, locks and all', () => {
  const trimmed = made(trimBoard(draftFrom('...../.1.1./.....', { locked: [cell(1, 3)] })));
  expect([rowsOf(trimmed), trimmed.locked]).toEqual(['1.1', [cell(0, 2)]]);
});

it('trims evenly under a symmetry, so that the axis stays where it is', () => {
  expect(rowsOf(trimBoard(draftFrom('.1.2...', { symmetry: 'mirror' })))).toBe('1.2..');
});
