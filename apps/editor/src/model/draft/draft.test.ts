import { bridgesOf, buildGraph, CLOCKWISE, countsOf, islandOn, ok } from '@hashi-kit/engine/internal/rules';
import type { Cell, Result } from '@hashi-kit/engine/rules';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { cell, draftFrom } from '../../testing/drafts.ts';
import { orientBoard, resizeBoard, trimBoard } from './board.ts';
import { drawBridge } from './bridges.ts';
import { nearestOnBoard, offsetBetween } from './cells.ts';
import { type Draft, entryOf } from './draft.ts';
import { drawingFits } from './drawing.ts';
import { addIslands, removeIslands, unpartnered } from './islands.ts';
import { toggleLocked } from './locks.ts';
import { moveIslands } from './move.ts';

const EDITS = {
  add: (draft, a) => addIslands(draft, [a]),
  remove: (draft, a) => removeIslands(draft, [a]),
  across: (draft, a, b) => drawBridge(draft, a, cell(a.row, b.col)),
  down: (draft, a, b) => drawBridge(draft, a, cell(b.row, a.col)),
  move: (draft, a, b) => moveIslands(draft, [a], offsetBetween(a, b)),
  lock: (draft, a) => ok(toggleLocked(draft, [a])),
  turn: (draft) => ok(orientBoard(draft, CLOCKWISE)),
  trim: trimBoard,
  resize: (draft, a) =>
    resizeBoard(draft, {
      width: draft.puzzle.width + (a.row % 2 ? 2 : -2),
      height: draft.puzzle.height + (a.row % 2 ? 2 : -2),
    }),
} satisfies Record<string, (draft: Draft, a: Cell, b: Cell) => Result<Draft>>;

const anyCell = fc.record({ row: fc.nat(4), col: fc.nat(4) });
const anyEdit = fc.tuple(fc.constantFrom(...(Object.keys(EDITS) as (keyof typeof EDITS)[])), anyCell, anyCell);

it('stays whole through any run of edits', async () => {
  const anySymmetry = fc.constantFrom(undefined, 'half', 'quarter', 'mirror');
  await fc.assert(
    fc.property(anySymmetry, fc.array(anyEdit, { minLength: 20, maxLength: 60 }), (symmetry, edits) => {
      let draft = draftFrom('...../...../...../...../.....', { symmetry });
      for (const [name, a, b] of edits) {
        const edited = EDITS[name](draft, nearestOnBoard(draft.puzzle, a), nearestOnBoard(draft.puzzle, b));
        if (edited.ok) draft = edited.value;
        const graph = buildGraph(draft.puzzle);
        const counts = countsOf(graph, draft.bridges);
        expect(bridgesOf(graph, counts)).toEqual(draft.bridges);
        expect(
          graph.crossings.some((others, line) => counts[line] > 0 && others.some((other) => counts[other] > 0)),
        ).toBe(false);
        expect(drawingFits(draft)).toBe(true);
        expect(draft.locked.every((locked) => islandOn(draft.puzzle, locked))).toBe(true);
        expect(unpartnered(draft)).toEqual([]);
      }
    }),
  );
});

it('publishes none of the setter’s working', () => {
  const draft = draftFrom('1.1', {
    name: 'Pair',
    author: '',
    bridges: [[0, 0, 0, 2, 1]],
    locked: [cell(0, 0)],
    symmetry: 'half',
  });
  expect(entryOf(draft)).toEqual({ puzzle: draft.puzzle, name: 'Pair' });
});
