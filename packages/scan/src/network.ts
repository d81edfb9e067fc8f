// The classifier: a neural network with one hidden layer. training/train.ts makes its weights.
import { FEATURE_COUNT } from './glyph.ts';

export const HIDDEN_COUNT = 128;
/** Class 0 is anything that is no clue, such as a letter or a 9. The others are the clues 1 to 8. */
export const CLASS_COUNT = 9;
/** Each unit has a weight for each of its inputs, and then a bias. The hidden units come first. */
export const OUTPUT_START: number = HIDDEN_COUNT * (FEATURE_COUNT + 1);
export const WEIGHT_COUNT: number = OUTPUT_START + CLASS_COUNT * (HIDDEN_COUNT + 1);
/** The stored weights are whole multiples of this. */
export const WEIGHT_STEP: number = 1 / 64;

function layer(weights: Float32Array, start: number, inputs: Float32Array, count: number): Float32Array {
  const outputs = new Float32Array(count);
  for (let unit = 0, at = start; unit < count; unit++) {
    let total = 0;
    for (let input = 0; input < inputs.length; input++) total += weights[at++] * inputs[input];
    outputs[unit] = total + weights[at++];
  }
  return outputs;
}

/** The chance of each class, and what the hidden units made of the features. */
export function classify(
  weights: Float32Array,
  features: Float32Array,
): { chances: Float32Array; hidden: Float32Array } {
  const hidden = layer(weights, 0, features, HIDDEN_COUNT).map((value) => Math.max(0, value));
  const scores = layer(weights, OUTPUT_START, hidden, CLASS_COUNT);
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, value) => sum + value);
  return { chances: odds.map((value) => value / total), hidden };
}
