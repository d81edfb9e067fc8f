// Looks again at an empty cell of a board. Knowing where an island would be, and how large, less evidence will do.
import { readDigit } from './digit.ts';
import { ringsNear, WHOLE_RING } from './find-rings.ts';
import { distance, type Grey, median, type Point } from './grey.ts';
import { MOST_ASTRAY } from './lattice.ts';
import type { Oval, Ring } from './ring.ts';
import { axesAt, type View } from './view.ts';

const PART_OF_RING = 0.45;

/** An island here would look like its nearest neighbours. */
export function expectedAt(centre: Point, rings: readonly Ring[]): Oval {
  const aways = rings.map((ring) => (ring.x - centre.x) ** 2 + (ring.y - centre.y) ** 2);
  const fifth = Float64Array.from(aways).sort()[Math.min(4, rings.length - 1)];
  const near = rings.filter((_, index) => aways[index] <= fifth);
  const usual = (key: keyof Oval): number => median(near.map((ring) => ring[key]));
  return { ...centre, radius: usual('radius'), wide: usual('wide'), slant: usual('slant') };
}

/** The island that was missed where one is expected, if there is one. */
export function islandAt(pyramid: readonly Grey[], view: View, expected: Oval, spare: readonly Ring[]): Ring[] {
  /** By how much a ring misses the expected size or place, where 1 is about the most that print does. */
  const missOf = (ring: Ring): number =>
    Math.max(Math.abs(Math.log(ring.radius / expected.radius)) / 0.1, distance(ring, expected) / (0.25 * ring.radius));
  const isThere = (ring: Ring): boolean =>
    distance(ring, expected) < view.slack ** 2 * MOST_ASTRAY * ring.radius &&
    Math.abs(Math.log(ring.radius / expected.radius)) < 0.5;
  // A part of an outline will do if a digit is in it, unless that is a 1, which a bridge also looks like. A ring
  // without a clear digit may be a letter of the text round the board, so it must be whole and just as expected.
  const isIsland = (ring: Ring): boolean => {
    const { clue, confidence } = readDigit(pyramid, ring, axesAt(view, ring));
    if (confidence > 0.9) return ring.support >= (clue === 1 ? WHOLE_RING : PART_OF_RING);
    return (
      ring.support >= (clue === null ? 0.85 : WHOLE_RING + 0.1) && (confidence > 0.5 || missOf(ring) < view.slack ** 2)
    );
  };
  return [...spare.filter(isThere), ...ringsNear(pyramid, expected)].filter(isIsland).slice(0, 1);
}
