import { FEATURE_COUNT, featuresOf } from './glyph.ts';
import { type Grey, median } from './grey.ts';
import type { Axes } from './ink.ts';
import { CLASS_COUNT, classify, WEIGHT_STEP } from './network.ts';
import type { Oval } from './ring.ts';
import stored from './weights.json' with { type: 'json' };

export interface Digit {
  /** The likeliest of 1 to 8, or null if the island is empty. */
  readonly clue: number | null;
  /** From 0 to 1. */
  readonly confidence: number;
}

export interface SeenDigit extends Digit {
  /** For each of the classifier's classes. */
  readonly chances: Float32Array;
  readonly features: Float32Array;
}

const WEIGHTS = Float32Array.from(stored.weights.split(' '), (weight) => Number(weight) * WEIGHT_STEP);
/** For a digit that matters, as shares of its oval's size. */
export const SEVERAL_SIZES: readonly number[] = [0.92, 1, 1.08];
const EMPTY: SeenDigit = {
  clue: null,
  confidence: 0,
  chances: new Float32Array(CLASS_COUNT),
  features: new Float32Array(FEATURE_COUNT),
};

/** Looks once at each size, as a share of the oval's. A digit that changes with the size is not to be trusted. */
export function readDigit(pyramid: readonly Grey[], oval: Oval, axes: Axes, sizes: readonly number[] = [1]): SeenDigit {
  const looks = sizes.flatMap((size) => featuresOf(pyramid, { ...oval, radius: size * oval.radius }, axes) ?? []);
  if (looks.length <= sizes.length / 2) return EMPTY;
  const chances = meanOf(looks.map((features) => classify(WEIGHTS, features).chances));
  return { ...likeliest(chances), chances, features: meanOf(looks) };
}

function meanOf(lists: readonly Float32Array[]): Float32Array {
  return lists[0].map((_, at) => lists.reduce((total, list) => total + list[at], 0) / lists.length);
}

function likeliest(chances: Float32Array): Digit {
  const best = Math.max(...chances.subarray(1));
  return { clue: chances.indexOf(best, 1), confidence: best / chances.reduce((total, chance) => total + chance) };
}

const [MOST_MODELS, CLEAR] = [4, 0.9];
/** The most confidence in a digit that was read as another when it stood alone. */
const CHANGED = 0.8;

/**
 * A board's digits are in one typeface. So the clearest of each are its models, and a digit is more likely to be one whose
 * models it looks like, and less likely to be one whose models look different.
 */
export function compareDigits(digits: readonly SeenDigit[]): Digit[] {
  const clearest = digits.filter(({ confidence }) => confidence >= CLEAR).sort((a, b) => b.confidence - a.confidence);
  const models = Array.from({ length: CLASS_COUNT }, (_, clue) =>
    clearest.filter((digit) => digit.clue === clue).slice(0, MOST_MODELS),
  );
  /** Infinite if the clue has no other model. */
  const gapTo = (clue: number, digit: SeenDigit): number =>
    Math.min(...models[clue].filter((model) => model !== digit).map((model) => unlikeness(model, digit)));
  const gaps = clearest.map((digit) => gapTo(digit.clue!, digit)).filter(Number.isFinite);
  if (gaps.length === 0) return [...digits];
  const usualGap = median(gaps) + 0.005;
  const oddsAt = (gap: number): number =>
    gap === Infinity ? 1 : Math.exp(Math.max(-2.5, Math.min(2.5, 1.2 * (3.5 - gap / usualGap))));
  return digits.map((digit) => {
    if (digit.clue === null) return digit;
    const { clue, confidence } = likeliest(digit.chances.map((chance, each) => chance * oddsAt(gapTo(each, digit))));
    return { clue, confidence: clue === digit.clue ? confidence : Math.min(confidence, CHANGED) };
  });
}

/** About 0 for the same shape, and 1 for shapes that share nothing. */
function unlikeness({ features: a }: SeenDigit, { features: b }: SeenDigit): number {
  let [apart, whole] = [0, 0];
  for (let at = 0; at < a.length; at++) {
    apart += (a[at] - b[at]) ** 2;
    whole += a[at] ** 2 + b[at] ** 2;
  }
  return apart / whole;
}
