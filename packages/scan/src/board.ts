// Reads one board. Once its lattice is known, every empty point of it is looked at again, for an island that was missed.
import { compareDigits, type Digit, readDigit, SEVERAL_SIZES } from './digit.ts';
import { isCutRing, WHOLE_RING } from './find-rings.ts';
import { distance, type Grey, type Point } from './grey.ts';
import { findLines, type Lines, MOST_ASTRAY, nearestLine, placeOf } from './lattice.ts';
import { expectedAt, islandAt } from './missed.ts';
import type { Ring } from './ring.ts';
import { axesAt, type View } from './view.ts';

const SIDES = ['top', 'bottom', 'left', 'right'] as const;
export type Side = (typeof SIDES)[number];

export interface SeenIsland extends Digit, Point {
  readonly row: number;
  readonly col: number;
  readonly radius: number;
  /** Whether its outline is broken, or it is out of line or shares its cell. */
  readonly isIrregular: boolean;
}

export interface SeenBoard {
  readonly islands: readonly SeenIsland[];
  /** The centre of each cell, by row and column, with `MARGIN` more of them on every side. */
  readonly centres: readonly (readonly Point[])[];
  /** Whether the edge of the picture runs through an island. */
  readonly isCut: boolean;
  /** Where the picture ends so close to the board that the board could go on unseen. */
  readonly openSides: readonly Side[];
}

export const MARGIN = 3;
/** Islands that are spread over more cells than this each are strays, and are not searched among. */
const MOST_CELLS_AN_ISLAND = 40;

interface Rings {
  /** Those that are known to be on this board. */
  readonly found: readonly Ring[];
  /** Those of neighbouring boards. */
  readonly others: readonly Ring[];
  /** Rings of any size, the likeliest first. One is taken if it lies on an empty cell. */
  readonly spare: readonly Ring[];
}

export function readBoard(pyramid: readonly Grey[], view: View, { found, others, spare }: Rings): SeenBoard {
  const rings = [...found];
  let isCut = false;
  // An island that is found in the margin moves the margin, so the search is made again.
  for (let round = 0, count = 0; round < 3 && count < rings.length; round++) {
    count = rings.length;
    const centres = cellCentres(view, findLines(rings.map(view.flatten), view.slack));
    if ((centres.length - 2 * MARGIN) * (centres[0].length - 2 * MARGIN) > MOST_CELLS_AN_ISLAND * found.length) break;
    for (const centre of centres.flat()) {
      const isNear = (ring: Ring): boolean => distance(ring, centre) < 1.3 * ring.radius;
      if (rings.some(isNear) || others.some(isNear)) continue;
      const expected = expectedAt(centre, found);
      const room = roomAt(pyramid[0], centre) / expected.radius;
      if (room < 0.6) isCut ||= isCutRing(pyramid, expected, found[0]);
      else rings.push(...islandAt(pyramid, view, expected, spare));
    }
  }

  const seen = rings.map((ring) => ({ ring, digit: readDigit(pyramid, ring, axesAt(view, ring), SEVERAL_SIZES) }));
  // Some programs draw an empty ring in every cell.
  const numbered = seen.filter(({ digit }) => digit.clue !== null);
  const kept = numbered.length > 1 && numbered.length < seen.length / 2 ? numbered : seen;
  const points = kept.map(({ ring }) => view.flatten(ring));
  const [columns, rows] = findLines(points, view.slack);
  const islands = new Map<string, SeenIsland>();
  const digits = compareDigits(kept.map(({ digit }) => digit));
  for (const [index, { ring }] of kept.entries()) {
    const [row, col] = [nearestLine(rows, points[index].y), nearestLine(columns, points[index].x)];
    const rival = islands.get(`${row} ${col}`);
    const isAstray =
      distance(points[index], { x: columns.places[col], y: rows.places[row] }) > view.slack * MOST_ASTRAY;
    const isIrregular = !!rival || isAstray || ring.support < WHOLE_RING;
    const [{ x, y, radius }, { clue, confidence }] = [ring, digits[index]];
    islands.set(`${row} ${col}`, { x, y, radius, row, col, clue, confidence, ...rival, isIrregular });
  }
  const centres = cellCentres(view, [columns, rows]);
  return {
    islands: [...islands.values()],
    centres,
    isCut,
    openSides: openSidesOf(pyramid[0], centres, found[0].radius),
  };
}

/** How far a point is inside the picture. */
function roomAt({ width, height }: Grey, { x, y }: Point): number {
  return Math.min(x, y, width - x, height - y);
}

/** A margin that is the same on the opposite side was left on purpose, however narrow. */
function openSidesOf(grey: Grey, centres: readonly (readonly Point[])[], radius: number): Side[] {
  const [middleRow, middleColumn] = [centres[centres.length >> 1], centres.map((line) => line[line.length >> 1])];
  const lines = {
    top: middleColumn,
    bottom: [...middleColumn].reverse(),
    left: middleRow,
    right: [...middleRow].reverse(),
  };
  return SIDES.filter((side) => {
    const [beyond, opposite] = [lines[side][MARGIN - 1], lines[side].at(-MARGIN)!].map((centre) =>
      roomAt(grey, centre),
    );
    return beyond < radius && Math.abs(beyond - opposite) > 0.2 * radius;
  });
}

function cellCentres(view: View, lattice: readonly [columns: Lines, rows: Lines]): Point[][] {
  const [columns, rows] = lattice.map((lines) =>
    Array.from({ length: lines.places.length + 2 * MARGIN }, (_, index) => placeOf(lines, index - MARGIN)),
  );
  return rows.map((y) => columns.map((x) => view.project({ x, y })));
}
