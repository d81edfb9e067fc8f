// Lifts an island's digit off the picture, without its outline, its shading or the guide lines that cross it.
import { type Blot, findBlots } from './blots.ts';
import { blankGrey, blurred, type Grey, levelFor, median, type Point, sample } from './grey.ts';
import { type Oval, radiusAlong } from './ring.ts';

/** The directions of a board's rows and columns in the picture, as unit vectors. */
export type Axes = readonly [right: Point, down: Point];

export const UPRIGHT: Axes = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
];

export type Box = Pick<Blot, 'left' | 'top' | 'right' | 'bottom'>;

export interface Mark {
  /** The straightened island, from 0 where it is blank to 1 on its digit. */
  readonly ink: Grey;
  readonly box: Box;
  /** The share of ink close round the middle, and near the outline. There is little in an island, and much in a text. */
  readonly clutter: readonly number[];
}

/** The side, in pixels, of the island once it is straightened. */
export const PATCH = 40;
const FAINTEST_INK = 14;

/** For each pixel of the patch, how far it is from the middle, where the outline is 1. */
const REACHES = Float32Array.from(
  { length: PATCH * PATCH },
  (_, at) => Math.hypot((at % PATCH) + 0.5 - PATCH / 2, Math.floor(at / PATCH) + 0.5 - PATCH / 2) / (PATCH / 2),
);

const placesWithin = (from: number, to: number): number[] =>
  [...REACHES.keys()].filter((at) => REACHES[at] >= from && REACHES[at] < to);
const MIDDLE = placesWithin(0, 0.55);
/** Every third pixel is enough to tell the colour of a large area. */
const thinned = (places: readonly number[]): number[] => places.filter((_, index) => index % 3 === 0);
const SURROUND = thinned(placesWithin(0.5, 0.72));
/** The left, right, upper and lower parts of the surround. Their middles are about half the patch apart. */
const SIDES = [(at: number): number => at % PATCH, (at: number): number => Math.floor(at / PATCH)].flatMap((place) => [
  SURROUND.filter((at) => place(at) < 0.35 * PATCH),
  SURROUND.filter((at) => place(at) >= 0.65 * PATCH),
]);
const INSIDE = placesWithin(0, 0.67);
/** Thin circles, outwards from where a digit usually ends. */
const CIRCLES = [0.67, 0.72, 0.77, 0.82, 0.87].map((from) => placesWithin(from, from + 0.05));
const RIM = CIRCLES.flat();
/** Each part of the island, with the pixels that tell its blank colour. */
const BANDS = [{ places: INSIDE, blank: SURROUND }, ...CIRCLES.map((places) => ({ places, blank: thinned(places) }))];

function pick({ data }: Grey, places: readonly number[]): Float32Array {
  const values = new Float32Array(places.length);
  for (let index = 0; index < places.length; index++) values[index] = data[places[index]];
  return values;
}

function medianAt(patch: Grey, places: readonly number[]): number {
  return pick(patch, places).sort()[places.length >> 1];
}

/** Undefined if the island is empty. */
export function markIn(pyramid: readonly Grey[], oval: Oval, axes: Axes): Mark | undefined {
  const ink = inkOf(straightened(pyramid, oval, axes));
  if (!ink) return undefined;
  wipeGuides(ink);
  const clutter = [SURROUND, RIM].map((places) => pick(ink, places).reduce((a, b) => a + b) / places.length);
  const box = isolateDigit(ink);
  return box && { ink, box, clutter };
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

/** From 0 for the island's own colour to 1 for its digit's, whichever of them is lighter. It changes `patch`. */
function inkOf(patch: Grey, isSmoothed = false): Grey | undefined {
  const { data } = patch;
  // An island may be shaded, or lie at the edge of a shadow.
  const [left, right, upper, lower] = SIDES.map((side) => medianAt(patch, side));
  for (let y = 0, at = 0; y < PATCH; y++) {
    for (let x = 0; x < PATCH; x++) data[at++] -= ((right - left) * x + (lower - upper) * y) / (PATCH / 2);
  }
  const ground = medianAt(patch, SURROUND);
  const middle = pick(patch, MIDDLE).sort();
  const [dark, light] = [middle[8] - ground, middle[middle.length - 9] - ground];
  const contrast = -dark > light ? dark : light;
  if (Math.abs(contrast) < FAINTEST_INK) return undefined;
  const grain = median(pick(patch, SURROUND).map((value) => Math.abs(value - ground)));
  if (!isSmoothed && Math.abs(contrast) < 14 * grain) return inkOf(blurred(patch, 1), true);
  const ink = blankGrey(PATCH, PATCH);
  // What goes all the way round is outline, however thick or blurred it is.
  for (const { places, blank } of BANDS) {
    const base = medianAt(patch, blank);
    for (const at of places) ink.data[at] = Math.max(0, Math.min(1, (data[at] - base) / contrast));
  }
  return ink;
}

/** Gives the pixel that lies `out` from the middle towards one side of the patch, on the line `lane`. */
type Arm = (out: number, lane: number) => number;

const ARMS: readonly Arm[] = [
  (out, lane) => lane * PATCH + PATCH / 2 + out,
  (out, lane) => lane * PATCH + PATCH / 2 - 1 - out,
  (out, lane) => (PATCH / 2 + out) * PATCH + lane,
  (out, lane) => (PATCH / 2 - 1 - out) * PATCH + lane,
];

const LANES = Array.from({ length: 10 }, (_, index) => PATCH / 2 - 5 + index);
/** Where along an arm there is room between a digit and the outline. */
const GAP = [11, 12, 13, 14, 15];

/** Takes out guide lines that run in from the outline. Strokes that cross them, or are darker, stay. */
function wipeGuides({ data }: Grey): void {
  const guides = ARMS.map((arm) => {
    const lanes = LANES.map((lane) => ({ lane, strength: Math.min(...GAP.map((out) => data[arm(out, lane)])) }));
    return { arm, lanes: lanes.filter(({ strength }) => strength > 0.15) };
  }).filter(({ lanes }) => lanes.length > 0 && lanes.length <= 5);
  // One arm alone, or the upper and the lower, may be the stroke of a large digit.
  if (guides.length < 2 || guides[0].arm === ARMS[2]) return;
  for (const { arm, lanes } of guides) {
    const [before, after] = [lanes[0].lane - 1, lanes.at(-1)!.lane + 1];
    for (let out = 0; out < PATCH / 2; out++) {
      const crossing = Math.min(data[arm(out, before)], data[arm(out, after)]);
      for (const { lane, strength } of lanes) {
        data[arm(out, lane)] = Math.max(crossing, (data[arm(out, lane)] - strength) / Math.max(0.3, 1 - strength));
      }
    }
  }
}

/** Wipes away what is left of the outline, and gives the box round the digit, if there is one. */
function isolateDigit(ink: Grey): Box | undefined {
  const marks = new Int8Array(ink.data.length);
  for (let at = 0; at < marks.length; at++) marks[at] = ink.data[at] > 0.45 ? 1 : 0;
  const { blots, labels } = findBlots(marks, PATCH);
  const inner = new Set<number>();
  for (let at = 0; at < labels.length; at++) if (labels[at] > 0 && REACHES[at] < 0.58) inner.add(labels[at]);
  const strokes = blots.filter(({ label }) => inner.has(label));
  const [left, top] = [Math.min(...strokes.map(({ left }) => left)), Math.min(...strokes.map(({ top }) => top))];
  const right = Math.max(...strokes.map(({ right }) => right));
  const bottom = Math.max(...strokes.map(({ bottom }) => bottom));
  if (Math.max(bottom - top, right - left) < PATCH / 6) return undefined;
  for (let at = 0; at < labels.length; at++) if (labels[at] > 0 && !inner.has(labels[at])) ink.data[at] = 0;
  return { left, top, right, bottom };
}
