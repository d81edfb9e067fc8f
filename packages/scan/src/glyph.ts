// Turns what is inside an island into numbers for the classifier: which way its strokes' edges face, and where.
import { findBlots } from './blots.ts';
import { blankGrey, type Grey, levelFor, median, type Point, sample } from './grey.ts';
import { type Oval, radiusAlong } from './ring.ts';

/** The directions of a board's rows and columns in the picture, as unit vectors. */
export type Axes = readonly [right: Point, down: Point];

export const UPRIGHT: Axes = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

/** The sides, in pixels, of the island once it is straightened, and of its digit once that is cut out. */
const [PATCH, GLYPH] = [40, 20];
const [ZONES, DIRECTIONS] = [5, 8];
export const FEATURE_COUNT: number = ZONES * ZONES * DIRECTIONS;
const FAINTEST_INK = 18;

/** For each pixel of the patch, how far it is from the middle, where the outline is 1. */
const REACHES = Float32Array.from(
  { length: PATCH * PATCH },
  (_, at) => Math.hypot((at % PATCH) + 0.5 - PATCH / 2, Math.floor(at / PATCH) + 0.5 - PATCH / 2) / (PATCH / 2),
);

const MIDDLE = [...REACHES.keys()].filter((at) => REACHES[at] < 0.55);
const SURROUND = [...REACHES.keys()].filter((at) => at % 3 === 0 && REACHES[at] > 0.55 && REACHES[at] < 0.8);

function pick({ data }: Grey, places: readonly number[]): Float32Array {
  const values = new Float32Array(places.length);
  for (let index = 0; index < places.length; index++) values[index] = data[places[index]];
  return values;
}

/** Undefined if the island is empty. */
export function featuresOf(pyramid: readonly Grey[], oval: Oval, axes: Axes): Float32Array | undefined {
  const ink = inkOf(straightened(pyramid, oval, axes));
  const glyph = ink && cutOut(ink);
  return glyph && edgeDirections(glyph);
}

function straightened(pyramid: readonly Grey[], oval: Oval, [right, down]: Axes): Grey {
  const [grey, scale] = levelFor(pyramid, oval.radius, 15);
  const [stepRight, stepDown] = [right, down].map(({ x, y }) => radiusAlong(oval, x, y) / (PATCH / 2));
  const patch = blankGrey(PATCH, PATCH);
  for (let at = 0; at < patch.data.length; at++) {
    const u = ((at % PATCH) + 0.5 - PATCH / 2) * stepRight;
    const v = (Math.floor(at / PATCH) + 0.5 - PATCH / 2) * stepDown;
    const x = oval.x + u * right.x + v * down.x;
    patch.data[at] = sample(grey, x / scale, (oval.y + u * right.y + v * down.y) / scale);
  }
  return patch;
}

/** From 0 for the island's own colour to 1 for its digit's, whichever of them is lighter. */
function inkOf(patch: Grey): Grey | undefined {
  const ground = median(pick(patch, SURROUND));
  const middle = pick(patch, MIDDLE).sort();
  const [dark, light] = [middle[8] - ground, middle[middle.length - 9] - ground];
  const contrast = -dark > light ? dark : light;
  if (Math.abs(contrast) < FAINTEST_INK) return undefined;
  const ink = blankGrey(PATCH, PATCH);
  for (let at = 0; at < REACHES.length; at++) {
    if (REACHES[at] <= 0.92) ink.data[at] = Math.max(0, Math.min(1, (patch.data[at] - ground) / contrast));
  }
  return ink;
}

/** Wipes away what is left of the outline, and scales the digit to a standard height. */
function cutOut(ink: Grey): Grey | undefined {
  const marks = new Int8Array(ink.data.length);
  for (let at = 0; at < marks.length; at++) marks[at] = ink.data[at] > 0.45 ? 1 : 0;
  const { blots, labels } = findBlots(marks, PATCH);
  const inner = new Set<number>();
  for (let at = 0; at < labels.length; at++) if (labels[at] > 0 && REACHES[at] < 0.58) inner.add(labels[at]);
  const strokes = blots.filter(({ label }) => inner.has(label));
  const [left, top] = [Math.min(...strokes.map(({ left }) => left)), Math.min(...strokes.map(({ top }) => top))];
  const right = Math.max(...strokes.map(({ right }) => right));
  const bottom = Math.max(...strokes.map(({ bottom }) => bottom));
  const size = Math.max(bottom - top, right - left);
  if (size < PATCH / 5) return undefined;
  for (let at = 0; at < labels.length; at++) if (labels[at] > 0 && !inner.has(labels[at])) ink.data[at] = 0;

  const glyph = blankGrey(GLYPH, GLYPH);
  const stepDown = size / (GLYPH - 4);
  // A narrow typeface is widened part of the way, but a 1 stays slim.
  const stepRight = stepDown * Math.sqrt(Math.max(0.4, (right - left) / size));
  for (let at = 0; at < glyph.data.length; at++) {
    const x = (left + right) / 2 + ((at % GLYPH) + 0.5 - GLYPH / 2) * stepRight;
    const y = (top + bottom) / 2 + (Math.floor(at / GLYPH) + 0.5 - GLYPH / 2) * stepDown;
    if (x > left - 2 && x < right + 2) glyph.data[at] = sample(ink, x, y);
  }
  return glyph;
}

/** Each pixel's slope is shared among the two nearest directions and the four nearest zones. */
function edgeDirections({ data }: Grey): Float32Array {
  const features = new Float32Array(FEATURE_COUNT);
  let total = 0;
  for (let y = 1; y < GLYPH - 1; y++) {
    for (let x = 1; x < GLYPH - 1; x++) {
      const across = data[y * GLYPH + x + 1] - data[y * GLYPH + x - 1];
      const down = data[(y + 1) * GLYPH + x] - data[(y - 1) * GLYPH + x];
      const slope = Math.sqrt(across * across + down * down);
      if (slope < 0.05) continue;
      total += slope;
      const facing = (Math.atan2(down, across) / (2 * Math.PI) + 1) * DIRECTIONS;
      const zoneX = ((x - 0.5) * (ZONES - 1)) / (GLYPH - 2);
      const zoneY = ((y - 0.5) * (ZONES - 1)) / (GLYPH - 2);
      for (let corner = 0; corner < 8; corner++) {
        const col = Math.floor(zoneX) + (corner & 1);
        const row = Math.floor(zoneY) + ((corner >> 1) & 1);
        const direction = Math.floor(facing) + (corner >> 2);
        const share = (1 - Math.abs(zoneX - col)) * (1 - Math.abs(zoneY - row)) * (1 - Math.abs(facing - direction));
        features[(row * ZONES + col) * DIRECTIONS + (direction % DIRECTIONS)] += slope * share;
      }
    }
  }
  return features.map((value) => 6 * Math.sqrt(value / (total || 1)));
}
