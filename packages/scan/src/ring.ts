// Traces the outline of an island: rays go out from a point, and an oval is fitted to the edges that they meet. A ring
// and a filled disc are alike to it, and bridges, guide lines and gaps only cost it a few rays.
import { type Grey, type Point, sample } from './grey.ts';

/** At the angle a, the outline is `radius * (1 + wide * cos 2a + slant * sin 2a)` from the centre. */
export interface Oval extends Point {
  readonly radius: number;
  readonly wide: number;
  readonly slant: number;
}

export interface Ring extends Oval {
  /** The share of all rays that met an edge on the outline, and running along it. */
  readonly support: number;
}

/** Where a ray meets a change in brightness. */
export interface Edge extends Point {
  readonly reach: number;
  /** 1 where it gets lighter outwards, and -1 where it gets darker. */
  readonly sign: number;
  /** By how much, over two pixels. */
  readonly strength: number;
}

const RAY_COUNT = 32;
export const RAYS: readonly Point[] = Array.from({ length: RAY_COUNT }, (_, ray) => {
  const angle = (2 * Math.PI * (ray + 0.5)) / RAY_COUNT;
  return { x: Math.cos(angle), y: Math.sin(angle) };
});

/** How far from the outline an edge may lie, as a share of the radius, in each round of fitting. */
const SLACKS = [0.35, 0.3, 0.2, 0.15, 0.12, 0.1, 0.08, 0.08];
/** The cosine of the angle by which an edge may cross the outline. It keeps a grid's squares from passing as rings. */
const ALONG = 0.945;
const MOST_OVAL = 0.25;

/** How far the outline is from the centre, in the direction of a unit vector. */
export function radiusAlong({ radius, wide, slant }: Oval, x: number, y: number): number {
  return radius * (1 + wide * (x * x - y * y) + slant * 2 * x * y);
}

/** The first edges on a ray, between two distances, at which brightness changes by `least` over two pixels. */
export function edgesOn(grey: Grey, centre: Point, ray: Point, from: number, to: number, least: number): Edge[] {
  const edges: Edge[] = [];
  const at = (reach: number): number => sample(grey, centre.x + reach * ray.x, centre.y + reach * ray.y);
  let here = at(from);
  let next = at(from + 1);
  let before = here - at(from - 2);
  let change = next - at(from - 1);
  for (let reach = from; reach <= to && edges.length < 4; reach++) {
    const beyond = at(reach + 2);
    const after = beyond - here;
    const sign = change > 0 ? 1 : -1;
    if (sign * change >= least && sign * change >= sign * before && sign * change > sign * after) {
      const peak = reach + (before - after) / (2 * (before - 2 * change + after));
      edges.push({
        x: centre.x + peak * ray.x,
        y: centre.y + peak * ray.y,
        reach: peak,
        sign,
        strength: sign * change,
      });
    }
    here = next;
    next = beyond;
    before = change;
    change = after;
  }
  return edges;
}

/** Draws `start` towards the edges of one sign, which are given ray by ray. */
export function fitRing(grey: Grey, edges: readonly (readonly Edge[])[], sign: number, start: Oval): Ring | undefined {
  const oval = { x: start.x, y: start.y, radius: start.radius, wide: start.wide, slant: start.slant };
  let support = 0;
  for (const [round, slack] of SLACKS.entries()) {
    const pull = { x: 0, y: 0, radius: 0, wide: 0, slant: 0 };
    let count = 0;
    for (const onRay of edges) {
      let miss = Math.max(0.7, slack * oval.radius);
      let nearest: Edge | undefined;
      let x = 0;
      let y = 0;
      for (const edge of onRay) {
        if (edge.sign !== sign) continue;
        const reach = Math.sqrt((edge.x - oval.x) ** 2 + (edge.y - oval.y) ** 2);
        const off = reach - radiusAlong(oval, (edge.x - oval.x) / reach, (edge.y - oval.y) / reach);
        if (!(Math.abs(off) < Math.abs(miss))) continue;
        miss = off;
        nearest = edge;
        x = (edge.x - oval.x) / reach;
        y = (edge.y - oval.y) / reach;
      }
      if (!nearest) continue;
      count++;
      pull.radius += miss;
      pull.x += 2 * miss * x;
      pull.y += 2 * miss * y;
      pull.wide += 2 * miss * (x * x - y * y);
      pull.slant += 4 * miss * x * y;
      if (round === SLACKS.length - 1 && runsAlong(grey, nearest, oval, x, y)) support += 1 / RAY_COUNT;
    }
    if (count < RAY_COUNT / 2) return undefined;
    oval.x += pull.x / count;
    oval.y += pull.y / count;
    oval.radius += pull.radius / count;
    oval.wide += pull.wide / count / oval.radius;
    oval.slant += pull.slant / count / oval.radius;
  }
  return Math.hypot(oval.wide, oval.slant) < MOST_OVAL ? { ...oval, support } : undefined;
}

/** Whether an edge, which lies in the direction (x, y) from the centre, runs along the outline. */
export function runsAlong(grey: Grey, edge: Edge, { wide, slant }: Oval, x: number, y: number): boolean {
  const turn = 2 * (slant * (x * x - y * y) - wide * 2 * x * y);
  const [outX, outY] = [x + turn * y, y - turn * x];
  const across = sample(grey, edge.x + 1, edge.y) - sample(grey, edge.x - 1, edge.y);
  const down = sample(grey, edge.x, edge.y + 1) - sample(grey, edge.x, edge.y - 1);
  return edge.sign * (across * outX + down * outY) > ALONG * Math.hypot(across, down) * Math.hypot(outX, outY);
}

export function scaled<T extends Oval>(oval: T, scale: number): T {
  return { ...oval, x: oval.x * scale, y: oval.y * scale, radius: oval.radius * scale };
}
