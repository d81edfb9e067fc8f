import { readDigit, SEVERAL_SIZES } from './digit.ts';
import { firstOfEach } from './find-rings.ts';
import { distance, type Grey, sum } from './grey.ts';
import type { Axes } from './ink.ts';
import type { Ring } from './ring.ts';

/** One ring for each thing that seems to hold a digit. The inside of an outline is preferred to its outside. */
export function numberedAmong(pyramid: readonly Grey[], rings: readonly Ring[], axes: Axes): Ring[] {
  const read = rings
    .filter((ring) => readDigit(pyramid, ring, axes).confidence > 0.5)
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
  return firstOfEach(
    ranked.sort((a, b) => b.merit - a.merit),
    (a, b) => distance(a, b) < Math.max(a.radius, b.radius),
  );
}
