// Writes src/weights.json. It is seeded, so the same typefaces give the same weights.
import { writeFileSync } from 'node:fs';
import { FEATURE_COUNT } from '../src/glyph.ts';
import { CLASS_COUNT, classify, HIDDEN_COUNT, OUTPUT_START, WEIGHT_COUNT, WEIGHT_STEP } from '../src/network.ts';
import { diceOf } from '../src/testing/dice.ts';
import { drawExample, type Example } from './examples.ts';
import { loadFaces } from './fonts.ts';

const [EXAMPLES, STEPS, FIRST_RATE] = [240_000, 1_800_000, 0.01];
/** The share of features that is hidden at each step, so that no reading hangs on one detail of a typeface. */
const DROPPED = 0.1;

const dice = diceOf('digits');
const faces = loadFaces();
const examples = Array.from({ length: EXAMPLES }, () => drawExample(faces, dice) ?? []).flat();
const weights = Float32Array.from({ length: WEIGHT_COUNT }, () => dice.between(-0.1, 0.1));
const masks = Array.from({ length: 997 }, () =>
  Float32Array.from({ length: FEATURE_COUNT }, () => (dice.chance(DROPPED) ? 0 : 1 / (1 - DROPPED))),
);

/** One step of gradient descent on the cross-entropy. */
function learn({ features: whole, answer }: Example, rate: number): void {
  const mask = dice.pick(masks);
  const features = whole.map((value, at) => value * mask[at]);
  const { chances, hidden } = classify(weights, features);
  if (chances[answer] > 0.999) return;
  const blame = new Float32Array(HIDDEN_COUNT);
  for (let output = 0, at = OUTPUT_START; output < CLASS_COUNT; output++) {
    const error = rate * (chances[output] - (output === answer ? 1 : 0));
    for (let unit = 0; unit < HIDDEN_COUNT; unit++) {
      blame[unit] += error * weights[at];
      weights[at++] -= error * hidden[unit];
    }
    weights[at++] -= error;
  }
  for (let unit = 0; unit < HIDDEN_COUNT; unit++) {
    if (hidden[unit] === 0) continue;
    let at = unit * (FEATURE_COUNT + 1);
    for (let input = 0; input < FEATURE_COUNT; input++) weights[at++] -= blame[unit] * features[input];
    weights[at] -= blame[unit];
  }
}

const [checked, taught] = [examples.slice(0, 2000), examples.slice(2000)];
for (let step = 0; step < STEPS; step++) learn(dice.pick(taught), FIRST_RATE * (1 - step / STEPS));

const rounded = Array.from(weights, (weight) => Math.round(weight / WEIGHT_STEP));
writeFileSync(
  new URL('../src/weights.json', import.meta.url),
  `${JSON.stringify({ weights: rounded.join(' ') }, null, 2)}\n`,
);
const right = checked.filter(({ features, answer }) => classify(weights, features).chances[answer] > 0.5);
console.log(`Of ${checked.length} examples that were held back, ${right.length} are read rightly.`);
