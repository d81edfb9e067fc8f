import { type Axes, featuresOf } from './glyph.ts';
import type { Grey } from './grey.ts';
import { classify, WEIGHT_STEP } from './network.ts';
import type { Oval } from './ring.ts';
import stored from './weights.json' with { type: 'json' };

export interface Digit {
  /** The likeliest of 1 to 8, or null if the island is empty. */
  readonly clue: number | null;
  /** From 0 to 1. */
  readonly confidence: number;
}

const WEIGHTS = Float32Array.from(stored.weights.split(' '), (weight) => Number(weight) * WEIGHT_STEP);

/** Looks once at each size, as a share of the oval's. A digit that changes with the size is not to be trusted. */
export function readDigit(pyramid: readonly Grey[], oval: Oval, axes: Axes, sizes: readonly number[] = [1]): Digit {
  const looks = sizes
    .flatMap((size) => featuresOf(pyramid, { ...oval, radius: size * oval.radius }, axes) ?? [])
    .map((features) => classify(WEIGHTS, features).chances);
  if (looks.length <= sizes.length / 2) return { clue: null, confidence: 0 };
  const chances = looks[0].map((_, clue) => looks.reduce((total, look) => total + look[clue], 0) / sizes.length);
  const confidence = Math.max(...chances.subarray(1));
  return { clue: chances.indexOf(confidence, 1), confidence };
}
