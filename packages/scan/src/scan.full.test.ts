import { expect, test } from 'vitest';
import { outcomeOf } from './testing/sweep.ts';

/** One of each size from 5×5 to 25×25. */
const SEEDS = Array.from({ length: 21 }, (_, seed) => seed);

test.each([
  ['clean', 0.98],
  ['photo', 0.9],
] as const)('of %s pictures, at least %f are read exactly, and no wrong reading is sure', (kind, share) => {
  const outcomes = SEEDS.map((seed) => outcomeOf(kind, seed));
  expect(outcomes).not.toContain('wrong and sure');
  expect(
    outcomes.filter((outcome) => outcome === 'exact' || outcome === 'sound but doubted').length,
  ).toBeGreaterThanOrEqual(share * SEEDS.length);
});
