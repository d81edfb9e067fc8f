import { describe, expect, test } from 'vitest';
import { LEVELS } from '../../deduce/ladder.ts';
import { writeRows } from '../../rules/rows.ts';
import { finish } from '../../rules/task.ts';
import { orient, ORIENTATIONS, SYMMETRIES } from '../../rules/transform.ts';
import { generate, generating } from './generate.ts';
import type { GenerateOptions } from './options.ts';
import { canonicalKey } from './distinct.ts';
import { breachesOf } from '../testing/breaches.ts';

/** FUZZ_RUNS=1000 gives 1,000 seeds at each level's own size and 20 at each other size. */
const SEEDS = Number(process.env.FUZZ_RUNS ?? 100);

function checked(options: GenerateOptions) {
  const made = generate(options);
  if (!made.ok) throw new Error(made.error.message);
  expect(breachesOf(made.value, options), JSON.stringify(options)).toEqual([]);
  return made.value;
}

describe.each([
  ['standard', 'easy', 7, 7, 9, 11],
  ['standard', 'normal', 8, 10, 16, 18],
  ['standard', 'hard', 9, 12, 23, 25],
  ['standard', 'crazy', 10, 14, 31, 35],
  ['standard', 'fiendish', 10, 14, 33, 38],
  ['classic', 'easy', 7, 7, 9, 11],
  ['classic', 'medium', 8, 10, 16, 18],
  ['classic', 'hard', 9, 12, 23, 25],
] as const)('%s %s', (ladder, level, width, height, fewest, most) => {
  test('at its own size', () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const puzzle = checked({ level, ladder, seed });
      expect(puzzle).toMatchObject({ width, height });
      expect(puzzle.islands.length).toBeGreaterThanOrEqual(fewest);
      expect(puzzle.islands.length).toBeLessThanOrEqual(most);
    }
  });

  test.each([
    [5, 5],
    [25, 25],
    [30, 5],
  ])('at %i×%i', (width, height) => {
    for (let seed = 0; seed < SEEDS / 50; seed++) {
      const puzzle = checked({ level, ladder, width, height, seed });
      expect(puzzle).toMatchObject({ width, height });
      expect(Math.abs(puzzle.islands.length - width * height * 0.23)).toBeLessThan(4);
    }
  });

  test.each(SYMMETRIES)('with %s symmetry', (symmetry) => {
    for (const width of [undefined, 7, 10])
      expect(checked({ level, ladder, width, symmetry }).width).toBeGreaterThan(5);
  });
});

test('the largest board', () => {
  expect(checked({ level: 'hard', width: 60 })).toMatchObject({ width: 60, height: 60 });
});

test('an exact number of islands', () => {
  for (const islands of [14, 21, 35])
    expect(checked({ level: 'hard', width: 10, islands }).islands).toHaveLength(islands);
});

test('a seed repeats, in slices too, and near seeds differ', () => {
  const options = { level: 'fiendish', width: 20, seed: 'a' } as const;
  const task = generating(options);
  expect(task.next().done).toBe(false);
  expect(finish(task)).toEqual(generate(options));
  const puzzles = Array.from({ length: 200 }, (_, index) =>
    writeRows(checked({ level: 'normal', seed: `a/${index}` })).join(),
  );
  expect(new Set(puzzles).size).toBe(200);
});

test('the canonical key tells puzzles apart, but not their orientations', () => {
  const puzzles = LEVELS.standard.map((level) => checked({ level, width: 7 }));
  const keys = puzzles.map((puzzle) => new Set(ORIENTATIONS.map((way) => canonicalKey(orient(puzzle, way)))));
  expect(keys.map((set) => set.size)).toEqual([1, 1, 1, 1, 1]);
  expect(new Set(puzzles.map(canonicalKey)).size).toBe(5);
});

test.each<[Partial<GenerateOptions>, string, RegExp]>([
  [{ level: 'medium' }, 'bad-level', /easy, normal, hard, crazy, fiendish/],
  [{ level: 'crazy', ladder: 'classic' }, 'bad-level', /easy, medium, hard/],
  [{ width: 61 }, 'bad-size', /5 to 60/],
  [{ width: 4 }, 'bad-size', /5 to 60/],
  [{ width: 7, height: 9, symmetry: 'quarter' }, 'bad-symmetry', /square/],
  [{ width: 10, islands: 21, symmetry: 'half' }, 'bad-island-count', /Try 20 or 22/],
  [{ width: 9, islands: 18, symmetry: 'quarter' }, 'bad-island-count', /Try 16 or 20/],
  [{ width: 6, height: 20, symmetry: 'mirror', budget: 50_000 }, 'cannot-generate', /an odd width/],
  [{ width: 8, islands: 33 }, 'bad-island-count', /Ask for/],
  [{ level: 'fiendish', width: 5, islands: 4, budget: 50_000 }, 'cannot-generate', /more islands/],
  [{ width: 20, islands: 190, budget: 50_000 }, 'cannot-generate', /fewer islands/],
])('%j is refused with what to change', (options, code, message) => {
  expect(generate({ level: 'easy', ...options })).toEqual({
    ok: false,
    error: { code, message: expect.stringMatching(message) },
  });
});
