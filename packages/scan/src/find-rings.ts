import { type Blot, findBlots } from './blots.ts';
import { blurred, distance, type Grey, levelFor, median } from './grey.ts';
import { edgesOn, fitRing, type Oval, RAYS, type Ring, runsAlong, scaled } from './ring.ts';

/** The sizes of blot that are tried in each copy of the picture. A larger one is met again in a smaller copy. */
const [SMALLEST_BLOT, LARGEST_BLOT] = [6, 30];
const NEIGHBOURHOOD = 10;
/** A smaller difference in brightness is taken for noise. */
const FAINTEST = 6;
const SMALLEST_RADIUS = 4.5;
export const WHOLE_RING = 0.68;

/** Everything round, at any size, light or dark. One island is usually found several times. */
export function findRings(pyramid: readonly Grey[]): Ring[] {
  return pyramid.flatMap((grey, level) => {
    const mean = blurred(grey, NEIGHBOURHOOD);
    const { blots, labels } = findBlots(marksOf(grey, mean), grey.width);
    return blots.flatMap((blot) => ringsAt(grey, labels, blot)).map((ring) => scaled(ring, 2 ** level));
  });
}

/** Marks what is clearly lighter or darker than its neighbourhood, so that shadows do not matter. */
function marksOf(grey: Grey, mean: Grey): Int8Array {
  const offsets = new Float32Array(grey.data.length);
  for (let at = 0; at < offsets.length; at++) offsets[at] = Math.abs(grey.data[at] - mean.data[at]);
  const usual = blurred({ ...grey, data: offsets }, NEIGHBOURHOOD).data;
  const marks = new Int8Array(offsets.length);
  for (let at = 0; at < marks.length; at++) {
    if (offsets[at] > FAINTEST + 0.4 * usual[at]) marks[at] = grey.data[at] > mean.data[at] ? 1 : -1;
  }
  return marks;
}

/** A blot may be a digit with an outline round it, or may be round itself: a ring, a disc or the inside of a ring. */
function ringsAt(grey: Grey, labels: Int32Array, blot: Blot): Ring[] {
  const [width, height] = [blot.right - blot.left, blot.bottom - blot.top];
  const size = Math.max(width, height);
  if (size < SMALLEST_BLOT || size > LARGEST_BLOT || blot.area < 1.2 * size) return [];
  const centre = { x: blot.left + width / 2, y: blot.top + height / 2 };
  let [darkest, lightest] = [255, 0];
  const extents = RAYS.map((ray) => {
    let extent = 0;
    for (let reach = 0; reach < 0.7 * size; reach++) {
      const at = Math.floor(centre.y + reach * ray.y) * grey.width + Math.floor(centre.x + reach * ray.x);
      if (labels[at] === blot.label) extent = reach;
      if (grey.data[at] < darkest) darkest = grey.data[at];
      if (grey.data[at] > lightest) lightest = grey.data[at];
    }
    return extent;
  });
  if (lightest - darkest < 4 * FAINTEST) return [];
  const least = Math.max(FAINTEST, 0.04 * (lightest - darkest));
  const circle = (radius: number): Oval => ({ ...centre, radius, wide: 0, slant: 0 });

  const outside = RAYS.map((ray, index) =>
    edgesOn(grey, centre, ray, Math.max(extents[index] + 1, 0.4 * size), 1.9 * size, least),
  );
  const rings = [1, -1].map((sign) => {
    const firsts = outside.flatMap((edges) => edges.find((edge) => edge.sign === sign)?.reach ?? []);
    return firsts.length > WHOLE_RING * RAYS.length ? fitRing(grey, outside, sign, circle(median(firsts))) : undefined;
  });
  if (Math.min(width, height) > Math.max(2 * SMALLEST_RADIUS, 0.6 * size)) {
    const own = RAYS.map((ray) => edgesOn(grey, centre, ray, 0.3 * size, 0.7 * size, least));
    rings.push(fitRing(grey, own, -blot.sign, circle((width + height) / 4)));
  }
  return rings.filter((ring): ring is Ring => !!ring && ring.support >= WHOLE_RING && ring.radius >= SMALLEST_RADIUS);
}

/** The best outline close to where one is expected. */
export function ringNear(pyramid: readonly Grey[], expected: Oval): Ring | undefined {
  const [grey, scale] = levelFor(pyramid, expected.radius, 10);
  const start = scaled(expected, 1 / scale);
  const edges = RAYS.map((ray) => edgesOn(grey, start, ray, 0.7 * start.radius, 1.4 * start.radius, FAINTEST));
  const [best] = [1, -1]
    .flatMap((sign) => fitRing(grey, edges, sign, start) ?? [])
    .filter((ring) => Math.abs(ring.radius / start.radius - 1) < 0.25 && distance(ring, start) < 0.45 * start.radius)
    .sort((a, b) => b.support - a.support);
  return best && scaled(best, scale);
}

/** Whether the picture's edge cuts through an island here: a good part of it is missing, and the rest is an arc. */
export function isCutRing(pyramid: readonly Grey[], expected: Oval): boolean {
  const [grey, scale] = levelFor(pyramid, expected.radius, 10);
  const oval = scaled(expected, 1 / scale);
  const seen = RAYS.filter((ray) => {
    const [x, y] = [oval.x + oval.radius * ray.x, oval.y + oval.radius * ray.y];
    return x > 1 && y > 1 && x < grey.width - 1 && y < grey.height - 1;
  });
  if (seen.length < 0.22 * RAYS.length || seen.length > 0.8 * RAYS.length) return false;
  const onArc = seen.filter((ray) =>
    edgesOn(grey, oval, ray, 0.8 * oval.radius, 1.2 * oval.radius, 2 * FAINTEST).some((edge) =>
      runsAlong(grey, edge, oval, ray.x, ray.y),
    ),
  );
  return onArc.length >= Math.max(6, 0.7 * seen.length);
}
