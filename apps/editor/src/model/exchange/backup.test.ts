import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { expect, it } from 'vitest';
import { restoredDraft } from './backup.ts';

it('restores only the working that fits the puzzle', () => {
  const puzzle = puzzleOf('.1../1.1./.1..');
  const bridges = [[0, 1, 2, 1, 1], [1, 0, 1, 2, 2], [0, 0, 0, 3, 1], [1, 0, 1, 2, 9], null];
  const working = { bridges, locked: [{ row: 0, col: 1 }, { row: 0, col: 0 }, null, {}], symmetry: 'quarter' };
  expect(restoredDraft({ puzzle, extra: { 'x-hashi-kit': working, note: 'kept' } })).toEqual({
    puzzle,
    bridges: [[1, 0, 1, 2, 2]],
    locked: [{ row: 0, col: 1 }],
    extra: { note: 'kept' },
  });
});
