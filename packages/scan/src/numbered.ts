import type { Result } from '@hashi-kit/engine';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import { readDigit, SEVERAL_SIZES } from './digit.ts';
import { firstOfEach } from './find-rings.ts';
import { distance, type Grey, sum } from './grey.ts';
import type { Axes } from './ink.ts';
import type { Ring } from './ring.ts';

const MOST_ISLANDS = 1500;

const overlap = (a: Ring, b: Ring): boolean => distance(a, b) < Math.max(a.radius, b.radius);

/** One ring for each thing that seems to hold a digit. The inside of an outline is preferred to its outside. */
export function numberedAmong(pyramid: readonly Grey[], rings: readonly Ring[], axes: Axes): Result<Ring[]> {
  const likely = rings.filter((ring) => readDigit(pyramid, ring, axes).confidence > 0.5);
  if (firstOfEach(likely, overlap).length > MOST_ISLANDS) {
    return fail('too-many-islands', `The picture has over ${MOST_ISLANDS} islands. Crop it to one puzzle.`);
  }
  const read = likely
    .map((ring) => ({ ...ring, confidence: readDigit(pyramid, ring, axes, SEVERAL_SIZES).confidence }))
    // Letters may happen to form most of a ring round another, so the less whole it is, the clearer its digit must be.
    .filter(({ confidence, support }) => confidence > 0.5 && confidence + support > 1.6);
  // An outline has two sides, and may be double. The islands of a board should all be traced at the same one.
  const alike = read.map(({ radius }) =>
    sum(read.map((other) => Math.exp(-((Math.log(other.radius / radius) / 0.07) ** 2)))),
  );
  const most = Math.max(...alike);
  const ranked = read.map((ring, index) => ({
    ...ring,
    merit: ring.confidence + ring.support - 0.5 * Math.log(ring.radius) + (0.3 * alike[index]) / most,
  }));
  ranked.sort((a, b) => b.merit - a.merit);
  return ok(firstOfEach(ranked, overlap));
}
