import { centresOf, edgePixelsOf } from './centres.ts';
import { distance, type Grey, levelFor, median, type Point } from './grey.ts';
import { type Edge, edgesOn, fitRing, type Oval, RAYS, type Ring, runsAlong, scaled } from './ring.ts';

/** The radii that are tried in each copy of the picture. A larger ring is met again in a smaller copy. */
const RADII = [8, 10, 12.5, 16];
/** Only the picture itself is searched for these. */
const SMALL_RADII = [6.3];
/** A smaller difference in brightness is taken for noise. */
const FAINTEST = 6;
export const WHOLE_RING = 0.68;
const CLEAR_RING = 0.85;
const MOST_RINGS = 10_000;

/**
 * Everything round, at any size, light or dark. An outline is usually found twice, by its inside and its outside.
 * Large and whole rings come first, since the holes in letters are rings too, and outnumber the islands on a page of text.
 */
export function findRings(pyramid: readonly Grey[]): Ring[] {
  const rings = pyramid.flatMap((grey, level) => {
    const edges = edgePixelsOf(grey, FAINTEST);
    return [...(level === 0 ? SMALL_RADII : []), ...RADII]
      .flatMap((radius) =>
        [1, -1].flatMap((sign) =>
          centresOf(grey, edges, radius, sign).flatMap((centre) =>
            traced(pyramid, level, scaled({ ...centre, radius, wide: 0, slant: 0 }, 2 ** level), sign),
          ),
        ),
      )
      .filter(({ support }) => support >= WHOLE_RING);
  });
  const likeliest = rings.sort((a, b) => b.radius * b.support ** 4 - a.radius * a.support ** 4).slice(0, MOST_RINGS);
  return firstOfEach(likeliest, (a, b) => distance(a, b) + Math.abs(a.radius - b.radius) < 0.12 * a.radius);
}

export function firstOfEach<T>(items: readonly T[], isAlike: (a: T, b: T) => boolean): T[] {
  const kept: T[] = [];
  for (const item of items) if (!kept.some((other) => isAlike(other, item))) kept.push(item);
  return kept;
}

/** The outlines close to where one is expected, the most complete first. */
export function ringsNear(pyramid: readonly Grey[], expected: Oval): Ring[] {
  const level = Math.log2(levelFor(pyramid, expected.radius, 8)[1]);
  return [1, -1].flatMap((sign) => traced(pyramid, level, expected, sign)).sort((a, b) => b.support - a.support);
}

/** The outline close to `start`, if any. A small copy has less grain, and a larger one parts an outline from lines beside it. */
function traced(pyramid: readonly Grey[], level: number, start: Oval, sign: number): Ring[] {
  const rings: Ring[] = [];
  for (let copy = level; copy >= Math.max(0, level - 1) && !(rings[0]?.support > CLEAR_RING); copy--) {
    const [grey, oval] = [pyramid[copy], scaled(start, 2 ** -copy)];
    const edges = RAYS.map((ray) => edgesOn(grey, oval, ray, 0.7 * oval.radius, 1.4 * oval.radius, FAINTEST));
    const ring = fitRing(grey, edges, sign, oval);
    if (ring && Math.abs(ring.radius / oval.radius - 1) < 0.25 && distance(ring, oval) < 0.45 * oval.radius) {
      rings.push(scaled(ring, 2 ** copy));
    }
  }
  return rings.sort((a, b) => b.support - a.support).slice(0, 1);
}

/** Whether the picture's edge cuts through an island here: much of it is missing, and the rest is an arc like `model`'s. */
export function isCutRing(pyramid: readonly Grey[], expected: Oval, model: Oval): boolean {
  const [grey, scale] = levelFor(pyramid, expected.radius, 10);
  const edgesRound = (oval: Oval, ray: Point, least: number): Edge[] =>
    edgesOn(grey, oval, ray, 0.8 * oval.radius, 1.2 * oval.radius, least);
  const oval = scaled(expected, 1 / scale);
  const seen = RAYS.filter((ray) => {
    const [x, y] = [oval.x + oval.radius * ray.x, oval.y + oval.radius * ray.y];
    return x > 1 && y > 1 && x < grey.width - 1 && y < grey.height - 1;
  });
  if (seen.length < 0.22 * RAYS.length || seen.length > 0.8 * RAYS.length) return false;
  const strengths = RAYS.map((ray) =>
    Math.max(0, ...edgesRound(scaled(model, 1 / scale), ray, FAINTEST).map(({ strength }) => strength)),
  );
  const least = Math.max(2 * FAINTEST, 0.4 * median(strengths));
  const onArc = seen.filter((ray) =>
    edgesRound(oval, ray, least).some((edge) => runsAlong(grey, edge, oval, ray.x, ray.y)),
  );
  return onArc.length >= Math.max(6, 0.7 * seen.length);
}
