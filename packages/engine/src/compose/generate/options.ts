import type { Ladder, Level } from '../../deduce/ladder.ts';
import type { Size, Symmetry } from '../../rules/transform.ts';

/** `game` is made for a phone. `print` is fuller and more work, as publishers' puzzles are. */
export type Style = 'game' | 'print';
export const STYLES: readonly Style[] = ['game', 'print'];

/** Scores as `grade` reports them. Both ends are included. */
export interface ScoreRange {
  readonly min: number;
  readonly max: number;
}

export interface GenerateOptions {
  readonly level: Level;
  /** Which ladder the level is on: `standard` by default. */
  readonly ladder?: Ladder;
  /** `game` by default. */
  readonly style?: Style;
  /** 5 to 60 each. Left out, the board has the level's usual size; with only one given, it is square. */
  readonly width?: number;
  readonly height?: number;
  /** Exactly this many. By default about 23% of the cells in the game style, and about 33% in the print style. */
  readonly islands?: number;
  /** Of the islands' places. */
  readonly symmetry?: Symmetry;
  /** The puzzle's score will lie in this range. */
  readonly score?: ScoreRange;
  /**
   * Where to aim, from 0 to 1: within `score` if that is given, or else within what is usual for the level in the
   * print style. Random by default. Raise it from puzzle to puzzle for a run that climbs.
   */
  readonly effort?: number;
  /** The same options and seed give the same puzzle, on any platform, within one release. 0 by default. */
  readonly seed?: string | number;
  /** The most work to spend before giving up, in lines graded. By default it grows with the board. */
  readonly budget?: number;
}

/** The size of a board, and the fewest and most islands to put on it. */
export interface BoardSpec extends Size {
  readonly fewest: number;
  readonly most: number;
  readonly symmetry?: Symmetry;
}

// prettier-ignore
const USUAL_SIZES: Readonly<Record<Style, Record<Level, readonly [width: number, height: number]>>> = {
  game:  { easy: [7, 7], normal: [8, 10], medium: [8, 10], hard: [9, 12], crazy: [10, 14], fiendish: [10, 14] },
  print: { easy: [9, 9], normal: [9, 13], medium: [9, 13], hard: [9, 13], crazy: [11, 15], fiendish: [13, 17] },
};

/** Each level's islands at its usual size in the game style, and the fewest that it is quickly found with at any size. */
const ISLANDS: Readonly<Record<Level, readonly [fewest: number, most: number, least: number]>> = {
  easy: [9, 11, 5],
  normal: [16, 18, 6],
  medium: [16, 18, 7],
  hard: [23, 25, 7],
  crazy: [31, 35, 7],
  fiendish: [33, 38, 8],
};

const GAME_DENSITY = 0.23;

export function usualSize(level: Level, style: Style = 'game'): Size {
  const [width, height] = USUAL_SIZES[style][level];
  return { width, height };
}

/** The size that a request gives, or the one that it leaves to be filled in. */
export function sizeFor({ level, style, symmetry, width, height }: GenerateOptions): Size {
  const usual = usualSize(level, style);
  const square = symmetry === 'quarter' ? Math.round((usual.width + usual.height) / 2) : undefined;
  return { width: width ?? height ?? square ?? usual.width, height: height ?? width ?? square ?? usual.height };
}

/** The board of a request, with as many islands as the game style has. The print style adds to them. */
export function boardSpecFor(options: GenerateOptions): BoardSpec {
  const { level, islands, symmetry } = options;
  const { width, height } = sizeFor(options);
  const spec = (fewest: number, most: number): BoardSpec => ({ width, height, fewest, most, symmetry });
  if (islands) return spec(islands, islands);
  const usual = usualSize(level);
  const [usualFewest, usualMost, least] = ISLANDS[level];
  if (width === usual.width && height === usual.height) return spec(usualFewest, usualMost);
  const fewest = Math.max(least, Math.round(width * height * GAME_DENSITY));
  // Symmetry adds islands up to four at a time, and on a small board leaves few layouts to choose from.
  return spec(fewest, fewest + (symmetry ? 5 : 1));
}
