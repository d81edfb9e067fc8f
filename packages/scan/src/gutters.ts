// A gutter is an empty band right across the islands. It may lie between two boards, or be empty lines of one.
// Lengths are in the flattened view.
import { type Grey, type Point, quantile, sample } from './grey.ts';
import { usualPitch } from './lattice.ts';
import type { View } from './view.ts';

type Axis = 'x' | 'y';

export interface Gutter {
  /** The direction in which one crosses it. */
  readonly axis: Axis;
  readonly middle: number;
  /** Between the centres on either side, in cells of the fuller side. One empty line makes it 2. */
  readonly cells: number;
  readonly isOffLattice: boolean;
  /** A frame runs along it, or the guide lines stop at it. */
  readonly isMarked: boolean;
}

const OTHER = { x: 'y', y: 'x' } as const;
/** Between the centres on either side. */
const NARROWEST = 3.4;
/** From an island's centre, to be clear of its outline. */
const CLEARANCE = 1.35;
/** A smaller difference in brightness is no line. */
const FAINTEST_LINE = 14;
const CROSSINGS = 23;

/** The likeliest to lie between two boards come first. */
export function guttersOf(grey: Grey, view: View, points: readonly Point[]): Gutter[] {
  const gutters = (['x', 'y'] as const).flatMap((axis) => {
    const sorted = [...points].sort((a, b) => a[axis] - b[axis]);
    const [first, last] = rangeOf(points, OTHER[axis]);
    return sorted.flatMap(({ [axis]: end }, at) => {
      const width = end - sorted[Math.max(0, at - 1)][axis];
      if (width < NARROWEST) return [];
      const fuller = at > sorted.length / 2 ? sorted.slice(0, at) : sorted.slice(at);
      const pitch = usualPitch(fuller, view.slack);
      const [middle, cells] = [end - width / 2, width / pitch];
      const places = Array.from({ length: CROSSINGS }, (_, step) =>
        pointAt(axis, middle, first + ((last - first) * (step + 0.5)) / CROSSINGS),
      );
      const inGutter = (way: Axis, length: number, share: number): number =>
        quantile(
          places.map((place) => contrastOn(grey, view, place, way, length)),
          share,
        );
      const inSea = (way: Axis, share: number): number =>
        quantile(
          seaAmong(fuller, way, pitch).map((place) => contrastOn(grey, view, place, way, pitch)),
          share,
        );
      // The shares are such that dashed guides, bridges and the gaps between frames do not decide it.
      const isFramed = inGutter(axis, width - 2 * CLEARANCE, 0.3) > 2 * inSea(axis, 0.6) + FAINTEST_LINE;
      const isBare = inSea(OTHER[axis], 0.3) > 2 * inGutter(OTHER[axis], pitch, 0.8) + FAINTEST_LINE;
      const isOffLattice = Math.abs(cells - Math.round(cells)) > 0.15 * view.slack ** 2;
      return { axis, middle, cells, isOffLattice, isMarked: isFramed || isBare };
    });
  });
  const merit = ({ cells, isOffLattice, isMarked }: Gutter): number => (isMarked ? 3 : isOffLattice ? 1.4 : 1) * cells;
  return gutters.sort((a, b) => merit(b) - merit(a));
}

function pointAt(way: Axis, along: number, across: number): Point {
  return way === 'x' ? { x: along, y: across } : { x: across, y: along };
}

function rangeOf(points: readonly Point[], axis: Axis): [least: number, most: number] {
  const places = points.map((point) => point[axis]);
  return [Math.min(...places), Math.max(...places)];
}

/** The middles of stretches of open water, one cell long, among some of the islands. They run beside guide lines, not on them. */
function seaAmong(points: readonly Point[], way: Axis, pitch: number): Point[] {
  const across = OTHER[way];
  const [[first, last], [, furthest]] = [rangeOf(points, way), rangeOf(points, across)];
  const isClear = (place: Point): boolean =>
    points.every(
      (point) =>
        Math.abs(point[across] - place[across]) > CLEARANCE ||
        Math.abs(point[way] - place[way]) > pitch / 2 + CLEARANCE,
    );
  return points
    .slice(0, 40)
    .flatMap((point) =>
      [-1.3, -0.3, 0.7, 1.7].flatMap((along) =>
        [0.2, 0.8, 1.2].map((beside) => pointAt(way, point[way] + along * pitch, point[across] + beside * pitch)),
      ),
    )
    .filter((place) => place[way] > first && place[way] < last && place[across] < furthest && isClear(place));
}

/** The sharpest change in brightness on a stretch round `centre`. A shadow's edge is not sharp. */
function contrastOn(grey: Grey, { project }: View, centre: Point, way: Axis, length: number): number {
  const [from, to] = [-1, 1].map((side) => project({ ...centre, [way]: centre[way] + (side * length) / 2 }));
  const steps = Math.min(2000, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y)));
  const at = (step: number): number =>
    sample(grey, from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps);
  let most = 0;
  for (let step = 0; step + 2 <= steps; step++) most = Math.max(most, Math.abs(at(step + 2) - at(step)));
  return most;
}
