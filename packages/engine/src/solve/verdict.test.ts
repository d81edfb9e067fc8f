import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { isSolution } from '../rules/check.ts';
import { buildGraph } from '../rules/graph.ts';
import { puzzleOf } from '../rules/rows.ts';
import { finish } from '../rules/task.ts';
import { smallBoard, smallBoards } from '../rules/testing/boards.ts';
import { bruteForce } from '../rules/testing/brute-force.ts';
import { solve, solving } from './verdict.ts';

const VERDICTS = ['none', 'unique', 'multiple'];

/** Islands on every other cell, all with one clue. */
const lattice = (side: number, clue: string) =>
  puzzleOf(Array.from({ length: side * 2 - 1 }, (_, row) => new Array(side).fill(row % 2 ? '.' : clue).join('.')));

test.each([
  ['no islands', '...', 'none'],
  ['one island', '?', 'none'],
  ['a pair of 1s', '1.1', 'unique'],
  ['a pair of 2s, touching', '22', 'unique'],
  ['two unnumbered islands', '?.?', 'multiple'],
  ['every line decided, but in two networks', '1.1.../....../...2.2', 'none'],
  ['a square that only the network rule decides', '2.2/.../2.2', 'unique'],
  ['a square of 3s', '3.3/.../3.3', 'multiple'],
  ['an unnumbered island that sees nobody', '1.1./...?', 'none'],
])('%s', (_, rows, verdict) => {
  expect(solve(puzzleOf(rows)).verdict).toBe(verdict);
});

test('the test boards have every verdict in plenty', () => {
  const verdicts = Array.from({ length: 500 }, (_, seed) => solve(smallBoard(seed)).verdict);
  for (const verdict of VERDICTS) expect(verdicts.filter((each) => each === verdict).length).toBeGreaterThan(75);
});

test('the verdict and the solutions agree with brute force', async () => {
  const numRuns = Math.max(3000, fc.readConfigureGlobal().numRuns ?? 0);
  await fc.assert(
    fc.property(smallBoards(), (puzzle) => {
      const expected = bruteForce(puzzle, { limit: 2 });
      const { verdict, solutions } = solve(puzzle);
      expect(verdict).toBe(VERDICTS[expected.length]);
      expect(new Set(solutions.map(String)).size).toBe(expected.length);
      for (const bridges of solutions) expect(isSolution(puzzle, bridges)).toBe(true);
      if (verdict === 'unique') expect(solutions).toEqual(expected);
    }),
    { numRuns },
  );
}, 3_600_000);

test('so does the verdict without the network rule', async () => {
  await fc.assert(
    fc.property(smallBoards(), (puzzle) => {
      const expected = bruteForce(puzzle, { limit: 2, network: false });
      expect(finish(solving(buildGraph(puzzle), { network: false })).verdict).toBe(VERDICTS[expected.length]);
    }),
    { numRuns: 1000 },
  );
});

test('an impossible total is seen without a search', () => {
  expect(solve(lattice(15, '3'), { budget: 0 }).verdict).toBe('none');
  // Even, but one colour of the chequerboard has an island more than the other.
  expect(solve(lattice(15, '2'), { budget: 0 }).verdict).toBe('none');
});

test('a budget that runs out gives unknown', () => {
  expect(solve(lattice(10, '3'), { budget: 100 })).toEqual({ verdict: 'unknown', solutions: [] });
  expect(solve(lattice(10, '3')).verdict).toBe('multiple');
});

test('a long search pauses, and a board at the limits overflows no stack', () => {
  const task = solving(buildGraph(lattice(100, '?')));
  expect(task.next().done).toBe(false);
  expect(finish(task).verdict).toBe('multiple');
});
