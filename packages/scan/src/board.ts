// Reads one board. Once its lattice is known, every empty point of it is looked at again, for an island that was missed.
import { type Digit, readDigit } from './digit.ts';
import { isCutRing, ringNear, WHOLE_RING } from './find-rings.ts';
import { distance, type Grey, median, type Point } from './grey.ts';
import { findLines, nearestLine, placeOf } from './lattice.ts';
import type { Oval, Ring } from './ring.ts';
import { axesAt, type View } from './view.ts';

export interface SeenIsland extends Digit, Point {
  readonly row: number;
  readonly col: number;
  readonly radius: number;
}

export interface SeenBoard {
  readonly islands: readonly SeenIsland[];
  /** The centre of each cell, by row and column, with `MARGIN` more of them on every side. */
  readonly centres: readonly (readonly Point[])[];
  /** Whether the edge of the picture runs through an island. */
  readonly isCut: boolean;
}

export const MARGIN = 3;
const SIZES = [0.92, 1, 1.08];
const PART_OF_RING = 0.45;
/** In radii. An island further from its row or column may belong to another. */
const MOST_ASTRAY = 0.45;
/** The most confidence in an island whose outline or place is in doubt. */
const UNSURE = 0.5;

/** `others` are the islands of neighbouring boards. */
export function readBoard(
  pyramid: readonly Grey[],
  found: readonly Ring[],
  view: View,
  others: readonly Ring[],
): SeenBoard {
  const rings = [...found];
  let isCut = false;
  // An island that is found in the margin moves the margin, so the search is made again.
  for (let round = 0, count = 0; round < 3 && count < rings.length; round++) {
    count = rings.length;
    for (const centre of centresOf(view, rings).flat()) {
      const isNear = (ring: Ring): boolean => distance(ring, centre) < 1.3 * ring.radius;
      if (rings.some(isNear) || others.some(isNear)) continue;
      const expected = expectedAt(centre, found);
      const [{ width, height }] = pyramid;
      const room = Math.min(centre.x, centre.y, width - centre.x, height - centre.y) / expected.radius;
      if (room < 0.6) isCut ||= isCutRing(pyramid, expected);
      const ring = room < 0.6 ? undefined : ringNear(pyramid, expected);
      if (ring && ring.support >= PART_OF_RING && isIsland(pyramid, ring, view)) rings.push(ring);
    }
  }

  const seen = rings.map((ring) => ({ ring, digit: readDigit(pyramid, ring, axesAt(view, ring), SIZES) }));
  // Some programs draw an empty ring in every cell.
  const numbered = seen.filter(({ digit }) => digit.clue !== null);
  const kept = numbered.length > 1 && numbered.length < seen.length / 2 ? numbered : seen;
  const points = kept.map(({ ring }) => view.flatten(ring));
  const [columns, rows] = findLines(points);
  const islands = new Map<string, SeenIsland>();
  for (const [index, { ring, digit }] of kept.entries()) {
    const [row, col] = [nearestLine(rows, points[index].y), nearestLine(columns, points[index].x)];
    const rival = islands.get(`${row} ${col}`);
    const isAstray = distance(points[index], { x: columns.places[col], y: rows.places[row] }) > MOST_ASTRAY;
    const confidence = Math.min(digit.confidence, rival || isAstray || ring.support < WHOLE_RING ? UNSURE : 1);
    const { x, y, radius } = ring;
    islands.set(`${row} ${col}`, { x, y, radius, row, col, clue: digit.clue, ...rival, confidence });
  }
  const centres = centresOf(
    view,
    kept.map(({ ring }) => ring),
  );
  return { islands: [...islands.values()], centres, isCut };
}

function centresOf(view: View, rings: readonly Ring[]): Point[][] {
  const [columns, rows] = findLines(rings.map(view.flatten)).map((lines) =>
    Array.from({ length: lines.places.length + 2 * MARGIN }, (_, index) => placeOf(lines, index - MARGIN)),
  );
  return rows.map((y) => columns.map((x) => view.project({ x, y })));
}

/** An island here would look like its nearest neighbours. */
function expectedAt(centre: Point, rings: readonly Ring[]): Oval {
  const aways = rings.map((ring) => (ring.x - centre.x) ** 2 + (ring.y - centre.y) ** 2);
  const fifth = Float64Array.from(aways).sort()[Math.min(4, rings.length - 1)];
  const near = rings.filter((_, index) => aways[index] <= fifth);
  const usual = (key: keyof Oval): number => median(near.map((ring) => ring[key]));
  return { ...centre, radius: usual('radius'), wide: usual('wide'), slant: usual('slant') };
}

/** A part of an outline will do if a digit is in it, unless that is a 1, which a bridge also looks like. */
function isIsland(pyramid: readonly Grey[], ring: Ring, view: View): boolean {
  const { clue, confidence } = readDigit(pyramid, ring, axesAt(view, ring));
  if (clue === null) return ring.support > 0.85;
  return ring.support >= WHOLE_RING + 0.1 || (confidence > 0.9 && (clue !== 1 || ring.support >= WHOLE_RING));
}
