import { readDigit } from './digit.ts';
import { findRings } from './find-rings.ts';
import { blankGrey, type Grey, type Point, pyramidOf, sum } from './grey.ts';
import type { Axes } from './ink.ts';
import type { Ring } from './ring.ts';

const TILTS = [0, -0.4, 0.4];
/** Handwriting and italics lean on a level page, so the digits must read much better tilted. */
const LEVEL_ODDS = 1.5;

export function axesOf(angle: number): Axes {
  const [x, y] = [Math.cos(angle), Math.sin(angle)];
  return [
    { x, y },
    { x: -y, y: x },
  ];
}

export interface UprightPicture {
  readonly pyramid: readonly Grey[];
  readonly rings: readonly Ring[];
  /** About how far the digits still lean. */
  readonly tilt: number;
  /** Takes a point back to the picture as it was given. */
  readonly unturn: (point: Point) => Point;
}

/** Turns the picture by quarters, so that its digits read best. */
export function standUpright(given: Grey): UprightPicture {
  let pyramid = pyramidOf(given);
  let rings = findRings(pyramid);
  const tried = rings.slice(0, 60);
  const [best] = [0, 1, 2, 3]
    .flatMap((turns) =>
      TILTS.map((tilt) => {
        const axes = axesOf((turns * Math.PI) / 2 + tilt);
        const clarity = sum(tried.map((ring) => readDigit(pyramid, ring, axes).confidence ** 6));
        return { turns, tilt, score: clarity * (turns === 0 ? 1.15 : 1) * (tilt === 0 ? LEVEL_ODDS : 1) };
      }),
    )
    .sort((a, b) => b.score - a.score);
  let unturn = ({ x, y }: Point): Point => ({ x, y });
  let grey = given;
  for (let turns = best.turns; turns > 0; turns--) {
    const [{ width, height, data }, earlier] = [grey, unturn];
    grey = blankGrey(height, width);
    for (let at = 0; at < data.length; at++)
      grey.data[(width - 1 - (at % width)) * height + Math.floor(at / width)] = data[at];
    rings = rings.map((ring) => ({ ...ring, x: ring.y, y: width - ring.x, wide: -ring.wide, slant: -ring.slant }));
    unturn = ({ x, y }) => earlier({ x: width - y, y: x });
  }
  if (grey !== given) pyramid = pyramidOf(grey);
  return { pyramid, rings, tilt: best.tilt, unturn };
}
