import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate } from '../compose/generate/generate.ts';
import { LEVELS } from '../deduce/ladder.ts';
import { tracing } from '../deduce/trace.ts';
import { buildGraph } from '../rules/graph.ts';
import { puzzleOf } from '../rules/rows.ts';
import { finish } from '../rules/task.ts';
import { smallBoards } from '../rules/testing/boards.ts';
import { bruteForce } from '../rules/testing/brute-force.ts';
import { orient, ORIENTATIONS } from '../rules/transform.ts';
import { grade } from './report.ts';

const generated = (level: (typeof LEVELS.standard)[number], seed: number) => {
  const made = generate({ level, seed, width: 8, height: 9 });
  if (!made.ok) throw new Error(made.error.message);
  return made.value;
};
const boards = fc.oneof(
  smallBoards({ side: 7, most: 14 }),
  fc.tuple(fc.constantFrom(...LEVELS.standard), fc.nat()).map(([level, seed]) => generated(level, seed)),
);

test('only a unique puzzle has levels', () => {
  expect(grade(puzzleOf('3.3/.../3.3'))).toMatchObject({
    verdict: 'multiple',
    level: null,
    classic: null,
    score: null,
    needsNetworkRule: null,
    steps: [],
  });
});

test('a pair that is the whole puzzle is not isolated', () => {
  expect(grade(puzzleOf('2.2'))).toMatchObject({ level: 'easy', classic: 'easy', needsNetworkRule: false });
});

test('a classic hard puzzle need not need the network rule', () => {
  expect(grade(puzzleOf('.2.3.2/....../...1../.4...2/....../.4..2.'))).toMatchObject({
    classic: 'hard',
    needsNetworkRule: false,
  });
  expect(grade(puzzleOf('2.2/.../2.2'))).toMatchObject({ level: 'normal', classic: 'hard', needsNetworkRule: true });
});

test('needsNetworkRule agrees with brute force', async () => {
  await fc.assert(
    fc.property(smallBoards(), (puzzle) => {
      const { verdict, needsNetworkRule } = grade(puzzle);
      fc.pre(verdict === 'unique');
      expect(needsNetworkRule).toBe(bruteForce(puzzle, { network: false, limit: 2 }).length > 1);
    }),
  );
});

test('the level found in bulk is the level of the trace', async () => {
  await fc.assert(
    fc.property(boards, (puzzle) => {
      const { verdict, level, classic } = grade(puzzle);
      fc.pre(verdict === 'unique');
      expect(finish(tracing(buildGraph(puzzle), 'standard')).level).toBe(level);
      expect(finish(tracing(buildGraph(puzzle), 'classic')).level).toBe(classic);
    }),
    { numRuns: 500 },
  );
});

test('verdict, levels and score survive turning and mirroring', async () => {
  await fc.assert(
    fc.property(boards, (puzzle) => {
      const { verdict, level, classic, score, needsNetworkRule } = grade(puzzle);
      for (const orientation of ORIENTATIONS) {
        expect(grade(orient(puzzle, orientation))).toMatchObject({ verdict, level, classic, score, needsNetworkRule });
      }
    }),
  );
});

test('at one size, the mean score rises with the level', () => {
  const totals = LEVELS.standard.map((level) =>
    Array.from({ length: 30 }, (_, seed) => grade(generated(level, seed)).score!).reduce((a, b) => a + b),
  );
  expect(totals).toEqual(totals.toSorted((a, b) => a - b));
});

test('empty rows and columns round a puzzle do not change its score', () => {
  for (let seed = 0; seed < 5; seed++) {
    const { width, height, islands } = generated('fiendish', seed);
    const scores = [
      [0, 0, 0],
      [0, 3, 0],
      [2, 0, 0],
      [1, 0, 4],
    ].map(([top, left, right]) => {
      const moved = islands.map(({ row, col, clue }) => ({ row: row + top, col: col + left, clue }));
      return grade({ width: width + left + right, height: height + top, islands: moved }).score;
    });
    expect(new Set(scores).size).toBe(1);
  }
});
