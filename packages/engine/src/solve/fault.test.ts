import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildGraph } from '../rules/graph.ts';
import type { Island, Puzzle } from '../rules/puzzle.ts';
import { puzzleOf } from '../rules/rows.ts';
import { finish } from '../rules/task.ts';
import { smallBoards } from '../rules/testing/boards.ts';
import { bruteForce } from '../rules/testing/brute-force.ts';
import { findingFault } from './fault.ts';
import { solve } from './verdict.ts';

const faultOf = (puzzle: Puzzle) => finish(findingFault(buildGraph(puzzle)));

test.each([
  ['3..', 'too-few-islands', 1, 'A puzzle needs at least two islands.'],
  ['1.1./...2', 'lonely-island', 1, 'The 2 at row 2, column 4 has no other island in its row or column.'],
  [
    '1.4.2',
    'clue-too-big',
    1,
    'The 4 at row 1, column 3 is too big: the islands that it sees can take 3 bridges at most.',
  ],
  [
    '1.1.../...2.2',
    'out-of-sight',
    2,
    '2 islands share no row or column with the rest, so they cannot join the network.',
  ],
  ['2.2/.../2.3', 'odd-total', 0, 'The clues add up to 9. Every bridge has two ends, so the total must be even.'],
  [
    '?.1.?',
    'conflict',
    1,
    'The 1 at row 1, column 3 cannot be met: the neighbouring islands need more bridges, or fewer.',
  ],
  ['1.1/.../1.1', 'conflict', 2, 'These 2 clues cannot all be met without cutting some islands off.'],
  [
    '.??/?.?/.?.',
    'conflict',
    0,
    'Whatever the clues, these islands cannot be joined into one network without bridges crossing.',
  ],
])('%s: %s', (rows, kind, islands, message) => {
  expect(solve(puzzleOf(rows)).verdict).toBe('none');
  expect(faultOf(puzzleOf(rows))).toEqual({ kind, message, islands: expect.objectContaining({ length: islands }) });
});

test('blames a stray ?, and not crossing', () => {
  expect(faultOf(puzzleOf('1.3.2/...../..?..'))).toMatchObject({
    stray: { row: 2, col: 2 },
    message: 'The ? at row 3, column 3 does not fit. Without it, the puzzle has a solution.',
  });
});

test('blames crossing only where two lines cross', async () => {
  await fc.assert(
    fc.property(smallBoards({ most: 9 }), (puzzle) => {
      fc.pre(solve(puzzle).verdict === 'none' && buildGraph(puzzle).crossings.flat().length === 0);
      expect(faultOf(puzzle).message).not.toMatch(/crossing/);
    }),
    { numRuns: 100 },
  );
});

test('the clues of a conflict cannot all be met, and any fewer can', async () => {
  await fc.assert(
    fc.property(smallBoards({ most: 9 }), (puzzle) => {
      fc.pre(solve(puzzle).verdict === 'none');
      const { kind, islands } = faultOf(puzzle);
      fc.pre(kind === 'conflict');
      const solvableWith = (kept: readonly Island[]) => {
        const rubbed = puzzle.islands.map((island) => (kept.includes(island) ? island : { ...island, clue: null }));
        return bruteForce({ ...puzzle, islands: rubbed }, { limit: 1 }).length > 0;
      };
      expect(solvableWith(islands)).toBe(false);
      for (const spared of islands) expect(solvableWith(islands.filter((island) => island !== spared))).toBe(true);
    }),
    { numRuns: 100 },
  );
});
