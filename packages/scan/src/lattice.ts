// Finds a board's rows and columns from the centres of its islands, though it was photographed at a slant.
import type { Axes } from './glyph.ts';
import { distance, median, type Point, sum } from './grey.ts';
import { type Oval, radiusAlong } from './ring.ts';

/** Between the picture and the board as seen from straight above, where an island's radius is 1. */
export interface View {
  readonly flatten: (point: Point) => Point;
  readonly project: (point: Point) => Point;
}

/** Lines that meet in a vanishing point. The one through the board's middle runs in the direction `along`. */
interface Pencil {
  readonly along: Point;
  /** One over the distance to the vanishing point, which lies behind `along`. */
  readonly spread: number;
}

/** The rows, or the columns. */
export interface Lines {
  /** Where each lies in the flattened view, from the first that has an island to the last. */
  readonly places: readonly number[];
  readonly pitch: number;
}

const MOST_TILT = (32 * Math.PI) / 180;
/** By what share the scale may change between the middle of a board and its edge. */
const MOST_SPREAD = 0.3;
/** In radii: how far out of line two islands may be while the view is sought, and how close two lines may be. */
const [IN_LINE, CLOSEST_LINES] = [0.55, 0.8];

/** In radii. */
const [USUAL_PITCH, WIDEST_PITCH] = [2.5, 3.8];

const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;

/** The point whose dot products with `a` and `b` are `onA` and `onB`. */
function solvePair(a: Point, b: Point, onA: number, onB: number): Point {
  const determinant = a.x * b.y - a.y * b.x;
  return { x: (onA * b.y - onB * a.y) / determinant, y: (onB * a.x - onA * b.x) / determinant };
}

export function findView(ovals: readonly Oval[]): View {
  const middle = { x: sum(ovals.map(({ x }) => x)) / ovals.length, y: sum(ovals.map(({ y }) => y)) / ovals.length };
  const points = ovals.map(({ x, y }) => ({ x: x - middle.x, y: y - middle.y }));
  const radius = median(ovals.map((oval) => oval.radius));
  const [rows, columns] = [0, Math.PI / 2].map((angle) => findPencil(points, radius, angle));
  const horizon = solvePair(rows.along, columns.along, rows.spread, columns.spread);
  const [right, down] = [rows, columns].map(({ along }) => {
    const length = median(ovals.map((oval) => radiusAlong(oval, along.x, along.y)));
    return { x: along.x * length, y: along.y * length };
  });
  return {
    flatten(point) {
      const offset = { x: point.x - middle.x, y: point.y - middle.y };
      const depth = 1 + dot(horizon, offset);
      return solvePair({ x: right.x, y: down.x }, { x: right.y, y: down.y }, offset.x / depth, offset.y / depth);
    },
    project({ x, y }) {
      const offset = { x: x * right.x + y * down.x, y: x * right.y + y * down.y };
      const depth = Math.max(0.1, 1 - dot(horizon, offset));
      return { x: middle.x + offset.x / depth, y: middle.y + offset.y / depth };
    },
  };
}

export function axesAt({ flatten, project }: View, point: Point): Axes {
  const { x, y } = flatten(point);
  const towards = (end: Point): Point => {
    const length = distance(end, point);
    return { x: (end.x - point.x) / length, y: (end.y - point.y) / length };
  };
  return [towards(project({ x: x + 1, y })), towards(project({ x, y: y + 1 }))];
}

/** Tries every tilt and spread for the one that puts most islands in line. Of two as good, the straighter wins. */
function findPencil(points: readonly Point[], radius: number, upright: number): Pencil {
  const extent = Math.max(radius, ...points.map(({ x, y }) => Math.hypot(x, y)));
  const places = new Float64Array(points.length);
  let best = { score: -Infinity, tilt: 0, spread: 0 };
  const consider = (tilt: number, spread: number): void => {
    const along = { x: Math.cos(upright + tilt), y: Math.sin(upright + tilt) };
    for (let at = 0; at < points.length; at++) {
      const point = points[at];
      places[at] = (point.y * along.x - point.x * along.y) / (1 + (spread * dot(point, along)) / extent) / radius;
    }
    places.sort();
    let score = 0.1;
    for (let at = 1; at < places.length; at++) {
      for (let other = at - 1; other >= 0 && places[at] - places[other] < IN_LINE; other--) {
        score += 1 - ((places[at] - places[other]) / IN_LINE) ** 2;
      }
    }
    score *= 1 - 0.7 * tilt ** 2 - 1.5 * spread ** 2;
    if (score > best.score) best = { score, tilt, spread };
  };
  const step = Math.max(0.008, (0.3 * radius) / extent);
  for (let tilt = -MOST_TILT; tilt <= MOST_TILT; tilt += step) {
    for (let spread = -MOST_SPREAD; spread <= MOST_SPREAD; spread += 2 * step) consider(tilt, spread);
  }
  for (let fine = step / 2; fine > step / 20; fine /= 2) {
    const { tilt, spread } = best;
    for (const turn of [-1, 0, 1]) for (const fan of [-2, 0, 2]) consider(tilt + turn * fine, spread + fan * fine);
  }
  const angle = upright + best.tilt;
  return { along: { x: Math.cos(angle), y: Math.sin(angle) }, spread: best.spread / extent };
}

/** The columns and the rows of flattened islands, with as many empty ones as the gaps have room for. */
export function findLines(points: readonly Point[]): [columns: Lines, rows: Lines] {
  const used = [usedLines(points.map(({ x }) => x)), usedLines(points.map(({ y }) => y))];
  const gaps = used.map(gapsIn);
  const guess = pitchOf(gaps.flat());
  const [columns, rows] = used.map((places, axis) => {
    // Cells need not be square.
    const pitch = misfit(gaps[axis], guess) < 0.2 ? refined(gaps[axis], guess) : pitchOf(gaps[axis]);
    const rest = gaps[axis].flatMap((gap, at) => {
      const steps = stepsIn(gap, pitch);
      return Array.from({ length: steps }, (_, step) => places[at] + (gap * (step + 1)) / steps);
    });
    return { places: [places[0], ...rest], pitch };
  });
  return [columns, rows];
}

/** The size of a cell, by a measure that a few odd gaps do not upset. Where there is room for it, it is halved. */
export function usualPitch(points: readonly Point[]): number {
  const gaps = [points.map(({ x }) => x), points.map(({ y }) => y)].flatMap((places) => gapsIn(usedLines(places)));
  const least = gaps.length > 0 ? Math.min(...gaps) : USUAL_PITCH;
  return refined(gaps, least / Math.ceil(least / WIDEST_PITCH));
}

function gapsIn(places: readonly number[]): number[] {
  return places.slice(1).map((place, at) => place - places[at]);
}

function usedLines(places: readonly number[]): number[] {
  const groups: number[][] = [];
  for (const place of [...places].sort((a, b) => a - b)) {
    const last = groups.at(-1);
    if (last && place - median(last) < CLOSEST_LINES) last.push(place);
    else groups.push([place]);
  }
  return groups.map((group) => sum(group) / group.length);
}

const stepsIn = (gap: number, pitch: number): number => Math.max(1, Math.round(gap / pitch));

function refined(gaps: readonly number[], pitch: number): number {
  const short = gaps.filter((gap) => gap < 3.5 * pitch);
  return short.length > 0 ? median(short.map((gap) => gap / stepsIn(gap, pitch))) : pitch;
}

/** By what share of a cell the worst gap misses a whole number of cells. */
function misfit(gaps: readonly number[], guess: number): number {
  const pitch = refined(gaps, guess);
  return Math.max(0, ...gaps.map((gap) => Math.abs(gap / pitch - stepsIn(gap, pitch))));
}

/** The widest cell that measures every gap. A gap with room for a whole island in it is taken for two cells. */
function pitchOf(gaps: readonly number[]): number {
  const least = gaps.length > 0 ? Math.min(...gaps) : USUAL_PITCH;
  const halves = gaps.every((gap) => stepsIn(gap, least / 2) % 2 === 0) && least > WIDEST_PITCH && least < 7;
  const fitting = [halves ? 2 : 1, 2, 3].find((parts) => least / parts > 1 && misfit(gaps, least / parts) < 0.2);
  return refined(gaps, least / (fitting ?? 1));
}

/** Where a line lies. It may be beyond the first or the last. */
export function placeOf({ places, pitch }: Lines, index: number): number {
  const nearest = Math.max(0, Math.min(places.length - 1, index));
  return places[nearest] + (index - nearest) * pitch;
}

export function nearestLine({ places }: Lines, place: number): number {
  const offsets = places.map((each) => Math.abs(each - place));
  return offsets.indexOf(Math.min(...offsets));
}
