import { createPuzzle, type Island, type Puzzle, type Result } from '@hashi-kit/engine';
import { byReadingOrder, fail, ok } from '@hashi-kit/engine/internal/rules';
import { MARGIN } from './board.ts';
import { type CheckedBoard, findBoards } from './boards.ts';
import { readDigit } from './digit.ts';
import { findRings } from './find-rings.ts';
import type { Axes } from './glyph.ts';
import {
  blankGrey,
  BRIGHTNESS,
  type Mix,
  distance,
  type Grey,
  greyOf,
  type Pixels,
  type Point,
  pyramidOf,
  sum,
} from './grey.ts';
import type { Ring } from './ring.ts';

/** An island, with its centre and radius in the picture's pixels. */
export interface ScannedIsland extends Island, Point {
  readonly radius: number;
  /** From 0 to 1. */
  readonly confidence: number;
  /** Whether a person should compare it with the picture. */
  readonly isDoubtful: boolean;
}

export interface ScannedBoard {
  /** Without empty rows and columns at its edges. */
  readonly puzzle: Puzzle;
  /** In the order of the puzzle's islands. */
  readonly islands: readonly ScannedIsland[];
  /** Where each cell is in the picture, from one cell above and left of the board to one below and right of it. */
  readonly cells: readonly (Point & { readonly row: number; readonly col: number })[];
  /** If no solution was found, the picture has a mistake in it or was misread. */
  readonly hasSolution: boolean;
}

/** A larger picture is shrunk, by a whole factor, to no more than this. */
const WORKING_PIXELS = 4_200_000;
/** An orange island may be just as bright as a blue sea. If nothing is found, the picture is seen in one colour. */
const MIXES: readonly Mix[] = [BRIGHTNESS, [0, 0, 1], [1, 0, 0]];
const MOST_ISLANDS = 1500;
/** An island is sure from this confidence. A board with no solution needs the second. */
const [SURE, SURE_WITHOUT_SOLUTION] = [0.9, 0.995];

const NO_PUZZLE = fail(
  'no-puzzle',
  'No puzzle was found in the picture. It needs printed numbers in circles, large and sharp enough to read. A puzzle drawn by hand may have to be typed in.',
);
const CUT_OFF = fail(
  'partial-puzzle',
  'Only part of the puzzle is in the picture: some islands are cut off at its edge. Use one that shows the whole board.',
);

/** Reads every whole board in a picture, the largest first. Clues are as they were seen, whether or not they are right. */
export function scan(pixels: Pixels): Result<ScannedBoard[]> {
  const shrink = Math.ceil(Math.sqrt((pixels.width * pixels.height) / WORKING_PIXELS));
  if (!(Math.min(pixels.width, pixels.height) >= 24 * shrink && shrink > 0)) return NO_PUZZLE;
  for (const mix of MIXES) {
    const read = scanGrey(greyOf(pixels, shrink, mix), shrink);
    if (read !== NO_PUZZLE) return read;
  }
  return NO_PUZZLE;
}

function scanGrey(grey: Grey, shrink: number): Result<ScannedBoard[]> {
  const { pyramid, rings, tilt, unturn } = standUpright(grey);
  const islands = numberedAmong(pyramid, rings, axesOf(tilt));
  if (islands.length > MOST_ISLANDS) {
    return fail('too-many-islands', `The picture has over ${MOST_ISLANDS} islands. Crop it to one puzzle.`);
  }
  const found = findBoards(pyramid, islands, tilt).filter(isPuzzle);
  // Beside a board that is cut off, only one with a solution is known to be no further piece of it.
  const isAnyCut = found.some(({ isCut }) => isCut);
  const boards = found
    .filter(({ isCut, hasSolution }) => !isCut && (hasSolution || !isAnyCut))
    .flatMap((board) => finished(board, unturn, shrink) ?? []);
  return boards.length > 0 ? ok(boards) : isAnyCut ? CUT_OFF : NO_PUZZLE;
}

const TILTS = [0, -0.4, 0.4];

function axesOf(angle: number): Axes {
  const [x, y] = [Math.cos(angle), Math.sin(angle)];
  return [
    { x, y },
    { x: -y, y: x },
  ];
}

/** Turns the picture by quarters, so that its digits read best. `tilt` is the angle that is left, and `unturn` takes a point back. */
function standUpright(given: Grey): { pyramid: Grey[]; rings: Ring[]; tilt: number; unturn: (point: Point) => Point } {
  let pyramid = pyramidOf(given);
  let rings = findRings(pyramid);
  const tried = rings.filter((_, index) => index % Math.ceil(rings.length / 60) === 0);
  const [best] = [0, 1, 2, 3]
    .flatMap((turns) =>
      TILTS.map((tilt) => {
        const axes = axesOf((turns * Math.PI) / 2 + tilt);
        const clarity = sum(tried.map((ring) => readDigit(pyramid, ring, axes).confidence ** 2));
        return { turns, tilt, score: clarity * (turns === 0 ? 1.15 : 1) * (tilt === 0 ? 1.05 : 1) };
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

/** One ring for each thing that seems to hold a digit. The inside of an outline is preferred to its outside. */
function numberedAmong(pyramid: readonly Grey[], rings: readonly Ring[], axes: Axes): Ring[] {
  const isSame = (a: Ring, b: Ring): boolean => distance(a, b) + Math.abs(a.radius - b.radius) < 0.12 * a.radius;
  const read = firstOfEach(
    [...rings].sort((a, b) => b.support - a.support),
    isSame,
  )
    .map((ring) => ({ ...ring, confidence: readDigit(pyramid, ring, axes).confidence }))
    .filter(({ confidence }) => confidence > 0.5);
  const merit = ({ confidence, support, radius }: (typeof read)[0]): number =>
    confidence + support - 0.5 * Math.log(radius);
  return firstOfEach(
    read.sort((a, b) => merit(b) - merit(a)),
    (a, b) => distance(a, b) < Math.max(a.radius, b.radius),
  );
}

function firstOfEach<T>(items: readonly T[], isAlike: (a: T, b: T) => boolean): T[] {
  const kept: T[] = [];
  for (const item of items) if (!kept.some((other) => isAlike(other, item))) kept.push(item);
  return kept;
}

/** Round letters in a text and a row of numbered buttons are not. */
function isPuzzle({ islands, hasSolution }: CheckedBoard): boolean {
  const clear = islands.filter(({ confidence }) => confidence >= SURE).length;
  const isFlat = islands.every(({ row }) => row === 0) || islands.every(({ col }) => col === 0);
  return hasSolution ? clear >= 2 : !isFlat && clear >= Math.max(4, islands.length / 3);
}

/** The solver only says how hard to look: a board with no solution always has its least clear island marked. */
function finished(board: CheckedBoard, unturn: (point: Point) => Point, shrink: number): ScannedBoard | undefined {
  const { centres, hasSolution } = board;
  const inPicture = (point: Point): Point => {
    const { x, y } = unturn(point);
    return { x: x * shrink, y: y * shrink };
  };
  const seen = [...board.islands].sort(byReadingOrder);
  const weakest = seen.reduce((a, b) => (b.confidence < a.confidence ? b : a));
  const islands = seen.map((island) => ({
    ...island,
    ...inPicture(island),
    radius: island.radius * shrink,
    isDoubtful: hasSolution
      ? island.confidence < SURE
      : island.confidence < SURE_WITHOUT_SOLUTION || island === weakest,
  }));
  const [width, height] = [centres[0].length - 2 * MARGIN, centres.length - 2 * MARGIN];
  const cells = centres
    .flatMap((line, row) => line.map((point, col) => ({ ...inPicture(point), row: row - MARGIN, col: col - MARGIN })))
    .filter(({ row, col }) => row >= -1 && col >= -1 && row <= height && col <= width);
  const puzzle = createPuzzle(width, height, islands);
  return puzzle.ok ? { puzzle: puzzle.value, islands, cells, hasSolution } : undefined;
}
