import { expect, test } from 'vitest';
import { grade } from '../../../grade/report.ts';
import { generate } from '../generate.ts';
import type { GenerateOptions } from '../options.ts';
import { breachesOf } from '../../testing/breaches.ts';

/** FUZZ_RUNS=1000 gives 1,000 seeds at each level's own size. */
const SEEDS = Number(process.env.FUZZ_RUNS ?? 4);

function checked(request: GenerateOptions) {
  const options = { style: 'print', ...request } as const;
  const made = generate(options);
  if (!made.ok) throw new Error(made.error.message);
  expect(breachesOf(made.value, options), JSON.stringify(options)).toEqual([]);
  return made.value;
}

const scoresOf = (count: number, options: GenerateOptions) =>
  Array.from({ length: count }, (_, seed) => grade(checked({ width: 9, height: 13, ...options, seed })).score!);
const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1];

test.each([
  ['standard', 'easy', 9, 9],
  ['standard', 'normal', 9, 13],
  ['standard', 'hard', 9, 13],
  ['standard', 'crazy', 11, 15],
  ['standard', 'fiendish', 13, 17],
  ['classic', 'easy', 9, 9],
  ['classic', 'medium', 9, 13],
  ['classic', 'hard', 9, 13],
] as const)('%s %s is %i×%i, with islands on about a third of the cells', (ladder, level, width, height) => {
  const puzzles = Array.from({ length: SEEDS }, (_, seed) => checked({ level, ladder, seed }));
  for (const puzzle of puzzles) expect(puzzle).toMatchObject({ width, height });
  expect(median(puzzles.map(({ islands }) => islands.length)) / width / height).toBeCloseTo(0.33, 1);
});

test.each<Partial<GenerateOptions>>([
  { symmetry: 'half' },
  { symmetry: 'quarter' },
  { symmetry: 'mirror', width: 8, height: 12 },
  { width: 5 },
  { width: 12, islands: 24 },
  { width: 9, islands: 31 },
])('it keeps its promises with %j', (options) => {
  const { islands } = checked({ level: 'hard', ...options });
  if (options.islands) expect(islands).toHaveLength(options.islands);
});

test('hard and fiendish are as much work as published puzzles of their size', () => {
  expect(median(scoresOf(15, { level: 'hard' }))).toBeGreaterThanOrEqual(160);
  expect(median(scoresOf(15, { level: 'fiendish' }))).toBeGreaterThanOrEqual(400);
});

test('more effort gives a higher score', () => {
  const [low, high] = [0, 1].map((effort) => median(scoresOf(5, { level: 'hard', effort })));
  expect(high).toBeGreaterThan(1.3 * low);
});

test('hard steps are spread through the solve', () => {
  const longestRuns = Array.from({ length: 9 }, (_, seed) => {
    const { steps } = grade(checked({ level: 'hard', seed }));
    const runs = steps.map(({ technique }) => (/counting|crossing/.test(technique) ? '.' : ' ')).join('');
    return Math.max(...runs.split(' ').map((run) => run.length)) / steps.length;
  });
  expect(median(longestRuns)).toBeLessThan(0.45);
});

test.each([
  ['print', 'fiendish', 600, 900],
  ['print', 'hard', 105, 115],
  ['game', 'crazy', 200, 220],
  ['print', 'easy', 90, 90],
] as const)('%s %s is steered to a score of %i to %i', (style, level, min, max) => {
  for (const score of scoresOf(2, { style, level, score: { min, max } })) {
    expect(score).toBeGreaterThanOrEqual(min);
    expect(score).toBeLessThanOrEqual(max);
  }
});

test.each<[Partial<GenerateOptions>, string, RegExp]>([
  [{ score: { min: 500, max: 600 }, budget: 50_000 }, 'cannot-generate', /scores ran from \d+ to \d+.*a larger board/],
  [{ score: { min: 1, max: 2 }, budget: 50_000 }, 'cannot-generate', /a smaller board/],
  [{ score: { min: 9, max: 8 } }, 'bad-score', /lowest score and then the highest/],
  [{ style: 'glossy' as never }, 'bad-style', /game or print/],
  [{ effort: 2 }, 'bad-effort', /0 to 1/],
  [{ width: 6, symmetry: 'quarter' }, 'cannot-generate', /Try 7×7/],
  [{ width: 6, height: 60, symmetry: 'mirror' }, 'cannot-generate', /7×60/],
  [{ width: 9, height: 13, symmetry: 'quarter' }, 'bad-symmetry', /Try 11×11/],
])('%j is refused with what to change', (options, code, message) => {
  expect(generate({ level: 'easy', ...options })).toMatchObject({
    error: { code, message: expect.stringMatching(message) },
  });
});

test('a large board can be had for counting alone', () => {
  expect(checked({ style: 'game', level: 'easy', ladder: 'classic', width: 45, seed: '1/0' }).width).toBe(45);
});

test('a large, full board can be had for counting and crossing alone', () => {
  expect(checked({ level: 'medium', ladder: 'classic', width: 45, seed: '1/0' }).islands.length).toBeGreaterThan(500);
});

test('the largest board can be had at easy, which needs more doubles than any profile has', () => {
  expect(checked({ level: 'easy', width: 60, budget: 15_000_000 }).width).toBe(60);
});
