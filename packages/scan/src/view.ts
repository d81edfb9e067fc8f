// Undoes the slant of a photo and the curve of its page, by finding what puts most islands in line.
import { distance, median, type Point, sum } from './grey.ts';
import type { Axes } from './ink.ts';
import { type Oval, radiusAlong } from './ring.ts';

/** Between the picture and the board as seen from straight above, where an island's radius is 1. */
interface Plane {
  readonly flatten: (point: Point) => Point;
  readonly project: (point: Point) => Point;
}

export interface View extends Plane {
  /** How many times further out of line an island may be than in print: from 1, to 2 for a rough sketch. */
  readonly slack: number;
}

/** Lines that meet in a vanishing point. The one through the board's middle runs in the direction `along`. */
interface Pencil {
  readonly along: Point;
  /** One over the distance to the vanishing point, which lies behind `along`. */
  readonly spread: number;
}

const MOST_TILT = (26 * Math.PI) / 180;
/** By what share the scale may change between the middle of a board and its edge. */
const MOST_SPREAD = 0.3;
/** In radii, between the middle of a row and its end. */
const MOST_BOW = 2;
/** In radii: how far out of line two islands may be while the view is sought. */
const IN_LINE = 0.55;

const dot = (a: Point, b: Point): number => a.x * b.x + a.y * b.y;

/** The point whose dot products with `a` and `b` are `onA` and `onB`. */
function solvePair(a: Point, b: Point, onA: number, onB: number): Point {
  const determinant = a.x * b.y - a.y * b.x;
  return { x: (onA * b.y - onB * a.y) / determinant, y: (onB * a.x - onA * b.x) / determinant };
}

/** `tilt` is about how far the digits lean. It keeps a board's diagonals from being taken for its rows. */
export function findView(ovals: readonly Oval[], tilt: number): View {
  const slack = slackOf(ovals);
  const plane = findPlane(ovals, tilt, slack);
  const points = ovals.map(plane.flatten);
  const [rowBow, columnBow] = [points, points.map(({ x, y }) => ({ x: y, y: x }))].map((all) => findBow(all, slack));
  return {
    slack,
    flatten(point) {
      const { x, y } = plane.flatten(point);
      const level = y - rowBow(x);
      return { x: x - columnBow(level), y: level };
    },
    project({ x, y }) {
      const across = x + columnBow(y);
      return plane.project({ x: across, y: y + rowBow(across) });
    },
  };
}

/** Printed islands have the shape of their neighbours, from any angle. Those drawn by hand do not. */
function slackOf(ovals: readonly Oval[]): number {
  const differences = ovals.slice(0, 40).map((oval) => {
    const next = ovals.reduce((a, b) => (a === oval || (b !== oval && distance(b, oval) < distance(a, oval)) ? b : a));
    return Math.hypot(oval.wide - next.wide, oval.slant - next.slant);
  });
  return Math.max(1, Math.min(2, 0.4 + 20 * median(differences)));
}

/** Rows sag on a page that does not lie flat. This gives by how much, at each place along them. */
function findBow(points: readonly Point[], slack: number): (x: number) => number {
  const extent = Math.max(1, ...points.map(({ x }) => Math.abs(x)));
  const scoreOf = (bow: (x: number) => number): number =>
    alignment(Float64Array.from(points, ({ x, y }) => (y - bow(x)) / slack));
  let best: (x: number) => number = () => 0;
  // A few islands can be brought into line by chance, so a bow must do clearly better than none.
  let bestScore = 1.05 * scoreOf(best) + 3;
  for (let sag = -MOST_BOW; sag <= MOST_BOW; sag += 0.2) {
    for (let slope = -MOST_BOW; slope <= MOST_BOW; slope += 0.2) {
      const bow = (x: number): number => (slope * x) / extent + sag * (x / extent) ** 2;
      const score = scoreOf(bow) * (1 - 0.03 * Math.hypot(sag, slope));
      if (score > bestScore) [best, bestScore] = [bow, score];
    }
  }
  return best;
}

/** About how many pairs of islands are in line, given where each lies across the lines. It sorts `places`. */
function alignment(places: Float64Array): number {
  places.sort();
  let pairs = 0.1;
  for (let at = 1; at < places.length; at++) {
    for (let other = at - 1; other >= 0 && places[at] - places[other] < IN_LINE; other--) {
      pairs += 1 - (places[at] - places[other]) / IN_LINE;
    }
  }
  return pairs;
}

function findPlane(ovals: readonly Oval[], tilt: number, slack: number): Plane {
  const middle = { x: sum(ovals.map(({ x }) => x)) / ovals.length, y: sum(ovals.map(({ y }) => y)) / ovals.length };
  const points = ovals.map(({ x, y }) => ({ x: x - middle.x, y: y - middle.y }));
  const radius = median(ovals.map((oval) => oval.radius));
  const [rows, columns] = [tilt, tilt + Math.PI / 2].map((angle) => findPencil(points, radius * slack, angle));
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
    const score = alignment(places) * (1 - 0.7 * tilt ** 2 - 4 * spread ** 2);
    if (score > best.score) best = { score, tilt, spread };
  };
  const step = Math.max(0.008, (0.3 * radius) / extent);
  consider(0, 0);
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
