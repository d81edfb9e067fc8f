import { type Ladder, type Level, RUNGS } from '../deduce/ladder.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { type Size, SYMMETRIES, type Symmetry } from '../rules/transform.ts';

export interface GenerateOptions {
  readonly level: Level;
  /** Which ladder the level is on: `standard` by default. */
  readonly ladder?: Ladder;
  /** 5 to 60 each. Left out, the board has the level's usual size; with only one given, it is square. */
  readonly width?: number;
  readonly height?: number;
  /** Exactly this many. By default about 23% of the cells. */
  readonly islands?: number;
  /** Of the islands' places. */
  readonly symmetry?: Symmetry;
  /** The same options and seed give the same puzzle, on any platform, within one release. 0 by default. */
  readonly seed?: string | number;
  /** The most work to spend before giving up, in lines graded. By default it grows with the board. */
  readonly budget?: number;
}

/** The size of a board, and the fewest and most islands to put on it. */
export interface BoardSpec {
  readonly width: number;
  readonly height: number;
  readonly fewest: number;
  readonly most: number;
  readonly symmetry?: Symmetry;
}

const SMALLEST_SIDE = 5;
const LARGEST_SIDE = 60;
const ISLAND_SHARE = 0.23;

/** Each level's usual width, height and range of islands, and the fewest islands that it is found with in good time. */
const USUAL: Readonly<Record<Level, readonly [number, number, number, number, number]>> = {
  easy: [7, 7, 9, 11, 5],
  normal: [8, 10, 16, 18, 6],
  medium: [8, 10, 16, 18, 7],
  hard: [9, 12, 23, 25, 7],
  crazy: [10, 14, 31, 35, 7],
  fiendish: [10, 14, 33, 38, 8],
};

export function refuseLevel(level: Level, ladder: Ladder): Result<never> | undefined {
  if (!Object.hasOwn(RUNGS, ladder)) return fail('bad-ladder', `The ladder is standard or classic, not "${ladder}".`);
  const levels = new Set(RUNGS[ladder].map((rung) => rung.level));
  if (levels.has(level)) return undefined;
  return fail('bad-level', `The ${ladder} ladder has no level "${level}". It has ${[...levels].join(', ')}.`);
}

export function refuseSymmetry(symmetry: Symmetry | undefined): Result<never> | undefined {
  if (symmetry === undefined || SYMMETRIES.includes(symmetry)) return undefined;
  return fail('bad-symmetry', `The symmetry is half, quarter or mirror, not "${symmetry}".`);
}

/** Islands come in twos or fours under a symmetry, except for those on its axis or at its centre. */
function refuseUneven(islands: number, { width, height }: Size, symmetry?: Symmetry): Result<never> | undefined {
  const group = symmetry === 'quarter' ? 4 : 2;
  const hasMiddle = width % 2 === 1 && (symmetry === 'mirror' || height % 2 === 1);
  if (!symmetry || islands % group <= Number(hasMiddle)) return undefined;
  const below = islands - (islands % group);
  return fail(
    'bad-island-count',
    `A ${width}×${height} board with ${symmetry} symmetry cannot have ${islands} islands. Try ${below} or ${below + group}.`,
  );
}

/** Checks a request and fills in what it leaves out. */
export function boardSpecFor({
  level,
  ladder = 'standard',
  islands,
  symmetry,
  ...size
}: GenerateOptions): Result<BoardSpec> {
  const refusal = refuseLevel(level, ladder);
  if (refusal) return refusal;
  const [usualWidth, usualHeight, usualFewest, usualMost, least] = USUAL[level];
  const square = symmetry === 'quarter' ? Math.round((usualWidth + usualHeight) / 2) : undefined;
  const width = size.width ?? size.height ?? square ?? usualWidth;
  const height = size.height ?? size.width ?? square ?? usualHeight;
  if (![width, height].every((side) => Number.isInteger(side) && side >= SMALLEST_SIDE && side <= LARGEST_SIDE)) {
    return fail(
      'bad-size',
      `A generated board has ${SMALLEST_SIDE} to ${LARGEST_SIDE} cells a side, not ${width}×${height}.`,
    );
  }
  const unknownSymmetry = refuseSymmetry(symmetry);
  if (unknownSymmetry) return unknownSymmetry;
  if (symmetry === 'quarter' && width !== height) {
    return fail('bad-symmetry', `Quarter-turn symmetry needs a square board, not ${width}×${height}.`);
  }
  const spec = (fewest: number, most: number): Result<BoardSpec> => ok({ width, height, fewest, most, symmetry });

  if (islands !== undefined) {
    const fewest = Math.max(3, (width >> 2) * (height >> 2));
    const most = Math.ceil((width * height) / 2);
    const isInRange = Number.isInteger(islands) && islands >= fewest && islands <= most;
    if (isInRange) return refuseUneven(islands, { width, height }, symmetry) ?? spec(islands, islands);
    return fail(
      'bad-island-count',
      `A ${width}×${height} board cannot have ${islands} islands. Ask for ${fewest} to ${most}.`,
    );
  }
  if (width === usualWidth && height === usualHeight) return spec(usualFewest, usualMost);
  const fewest = Math.max(least, Math.round(width * height * ISLAND_SHARE));
  // Symmetry adds islands up to four at a time, and on a small board leaves few layouts to choose from.
  return spec(fewest, fewest + (symmetry ? 5 : 1));
}
