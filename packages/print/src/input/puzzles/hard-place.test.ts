import { generate, grade, LEVELS } from '@hashi-kit/engine';
import { boundsAfter } from '@hashi-kit/engine/internal/deduce';
import { buildGraph, countsOf, findLine, puzzleOf } from '@hashi-kit/engine/internal/rules';
import { expect, test } from 'vitest';
import { hardPlace, type Hint } from './hard-place.ts';

/** The counts that each advice leaves possible on its line, by the level whose puzzles get it. */
const ADVICE: Record<string, Partial<Record<Hint['advice'], number[]>>> = {
  easy: { count: [1, 2], bridge: [1, 2] },
  normal: { ones: [0], twos: [0, 1] },
  hard: { 'seal-1': [0], 'seal-2': [0, 1], exit: [1, 2] },
  crazy: { ways: [] },
  fiendish: { 'try-0': [1, 2], 'try-1': [0, 2], 'try-2': [0, 1] },
};

test.each(LEVELS.standard)('a hint for a %s puzzle is about its hardest technique, and is true', (level) => {
  for (let seed = 0; seed < 12; seed++) {
    const made = generate({ level, seed, width: 9, height: 9 });
    if (!made.ok) throw new Error(made.error.message);
    const { steps, solutions } = grade(made.value);
    const { advice, place } = hardPlace(made.value, steps, solutions[0]);
    expect(Object.keys(ADVICE[level])).toContain(advice);
    if ('row' in place) expect(made.value.islands).toContainEqual(place);
    else {
      const graph = buildGraph(made.value);
      expect(ADVICE[level][advice]).toContain(countsOf(graph, solutions[0])[findLine(graph, place)]);
    }
  }
});

test('where the steps give out, a bridge that they have not found is given away', () => {
  const puzzle = puzzleOf('3.2.3.2/......./....2../......./3...2.1');
  const graph = buildGraph(puzzle);
  const { steps, solutions } = grade(puzzle);
  const easier = steps.slice(
    0,
    steps.findIndex(({ technique }) => technique === 'look-ahead'),
  );
  const { advice, place } = hardPlace(puzzle, easier, solutions[0]);
  const line = findLine(graph, place as readonly number[]);
  expect(boundsAfter(graph, easier).min[line]).toBe(advice === 'double' ? 1 : 0);
  expect(countsOf(graph, solutions[0])[line]).toBeGreaterThan(boundsAfter(graph, easier).min[line]);
});
