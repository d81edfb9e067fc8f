// Turns an island's digit into numbers for the classifier: which way its strokes' edges face, and where.
import { blankGrey, type Grey, sample } from './grey.ts';
import { type Axes, type Box, markIn, PATCH } from './ink.ts';
import type { Oval } from './ring.ts';

/** The side, in pixels, of the digit once it is cut out. */
const GLYPH = 20;
const [ZONES, DIRECTIONS] = [5, 8];
const EDGE_FEATURES = ZONES * ZONES * DIRECTIONS;
/** The last few say how the digit lies in its island. */
export const FEATURE_COUNT: number = EDGE_FEATURES + 7;

/** Undefined if the island is empty. */
export function featuresOf(pyramid: readonly Grey[], oval: Oval, axes: Axes): Float32Array | undefined {
  const mark = markIn(pyramid, oval, axes);
  if (!mark) return undefined;
  const { ink, box, clutter } = mark;
  const features = edgeDirections(cutOut(ink, box));
  const [width, height] = [box.right - box.left, box.bottom - box.top];
  const slimness = [0.45, 0.65, 0.9].map((most) => Math.max(0, Math.min(1, 5 * (most - width / height))));
  const size = (2 * Math.max(width, height)) / PATCH - 1;
  const offCentre = Math.hypot(box.left + box.right - PATCH, box.top + box.bottom - PATCH) / PATCH;
  features.set([...slimness, size, 2 * offCentre, ...clutter.map((share) => 3 * share)], EDGE_FEATURES);
  return features;
}

/** Scales the digit to a standard height. */
function cutOut(ink: Grey, { left, top, right, bottom }: Box): Grey {
  const size = Math.max(bottom - top, right - left);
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
