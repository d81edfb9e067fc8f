import { repair, type Suggestion } from '@hashi-kit/engine/compose';
import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import type { Bridge } from '@hashi-kit/engine/rules';
import { expect, it } from 'vitest';
import { cell, draftFrom } from '../../testing/drafts.ts';
import { SAMPLE } from '../draft/sample.ts';
import { locateRepair, movementIn, summariseRepair } from './repairs.ts';

const RING: Bridge[] = [
  [0, 0, 0, 2, 2],
  [0, 0, 2, 0, 1],
  [0, 2, 2, 2, 1],
  [2, 0, 2, 2, 2],
];

/** Both top clues raised by one, so that the sides and the top are double or single as given. */
function raised(rows: string, counts: number[]): Suggestion {
  const cells = [
    [0, 0, '3', rows[0]],
    [0, 2, '3', rows[2]],
  ] as const;
  const solution = RING.map(([a, b, c, d], line): Bridge => [a, b, c, d, counts[line]]).filter(
    (bridge) => bridge[4] > 0,
  );
  return { puzzle: puzzleOf(rows), level: 'easy', solution, edits: [{ kind: 'line', text: '', cells }] };
}

it('speaks of a bridge only where that is true of the drawing', () => {
  const drawn = draftFrom('3.3/.../3.3', { bridges: RING });
  expect(summariseRepair(drawn, raised('4.4/.../3.3', [2, 2, 2, 1]))).toBe('Change 3 to 4, twice');
  expect(summariseRepair(drawn, raised('2.2/.../3.3', [1, 1, 1, 2]))).toBe('Make a double bridge single');
  expect(summariseRepair(drawn, raised('1.1/.../3.3', [0, 1, 1, 2]))).toBe('Remove a double bridge');
  expect(summariseRepair(draftFrom('3.3/.../3.3'), raised('2.2/.../3.3', [1, 1, 1, 2]))).toBe('Change 3 to 2, twice');
});

it('follows an island through a move', () => {
  const cells = [
    [0, 0, '1', '.'],
    [0, 1, '.', '1'],
  ] as const;
  const edits = [{ kind: 'move' as const, text: '', cells }];
  expect([cell(0, 0), cell(0, 3)].map(movementIn(edits))).toEqual([cell(0, 1), cell(0, 3)]);
  expect(summariseRepair(draftFrom('1..1'), { puzzle: puzzleOf('.1.1'), level: 'easy', solution: [], edits })).toBe(
    'Move a 1 right',
  );
});

it('says where every change of a repair is', () => {
  const cells = [
    [4, 1, '2', '3'],
    [0, 3, '4', '5'],
    [0, 1, '4', '.'],
  ] as const;
  expect(locateRepair([{ kind: 'line', text: '', cells }])).toBe('Row 1, columns 2 and 4; row 5, column 2');
});

it('puts real repairs in a short line', () => {
  const lines = repair(SAMPLE.puzzle, { level: 'hard' }).map((suggestion) => summariseRepair(SAMPLE, suggestion));
  expect(lines.length).toBeGreaterThan(1);
  for (const line of lines) expect(line).toMatch(/^(Add|Remove|Move|Change) .{3,45}$/);
});
