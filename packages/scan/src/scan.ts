import { createPuzzle, type Island, type Puzzle, type Result } from '@hashi-kit/engine';
import { byReadingOrder, fail, ok } from '@hashi-kit/engine/internal/rules';
import { MARGIN, type SeenIsland } from './board.ts';
import { type CheckedBoard, findBoards, inReadingOrder } from './boards.ts';
import { confidenceIn, doubtsOf, puzzlesAmong } from './doubts.ts';
import { BRIGHTNESS, evenlyLit, type Grey, greyOf, hasColour, type Mix, type Pixels, type Point } from './grey.ts';
import { numberedAmong } from './numbered.ts';
import { goesOnUnseen } from './partial.ts';
import { isSolved } from './soundness.ts';
import { axesOf, standUpright } from './upright.ts';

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

const NO_PUZZLE = fail(
  'no-puzzle',
  'No puzzle was found in the picture. It needs numbers in circles, large and sharp enough to read. A rough sketch may have to be typed in.',
);
const CUT_OFF = fail(
  'partial-puzzle',
  'Only part of the puzzle is in the picture: some islands are cut off at its edge. Use one that shows the whole board.',
);
const GOES_ON = fail(
  'partial-puzzle',
  'Only part of the puzzle seems to be in the picture: its numbers need islands beyond the edge. Use one that shows the whole board, with a wide margin.',
);

/** Reads every whole board in a picture, in reading order. Clues are as they were seen, whether or not they are right. */
export function scan(pixels: Pixels): Result<ScannedBoard[]> {
  const shrink = Math.ceil(Math.sqrt((pixels.width * pixels.height) / WORKING_PIXELS));
  if (!(Math.min(pixels.width, pixels.height) >= 24 * shrink && shrink > 0)) return NO_PUZZLE;
  for (const mix of hasColour(pixels) ? MIXES : [BRIGHTNESS]) {
    const read = scanGrey(evenlyLit(greyOf(pixels, shrink, mix)), shrink);
    if (read !== NO_PUZZLE) return read;
  }
  return NO_PUZZLE;
}

function scanGrey(grey: Grey, shrink: number): Result<ScannedBoard[]> {
  const { pyramid, rings, tilt, unturn } = standUpright(grey);
  const numbered = numberedAmong(pyramid, rings, axesOf(tilt));
  if (!numbered.ok) return numbered;
  const islands = numbered.value;
  const found = puzzlesAmong(findBoards(pyramid, islands, rings, tilt));
  // Beside a board that is cut off, only one with a solution is known to be no further piece of it.
  const isAnyCut = found.some(({ isCut }) => isCut);
  const uncut = found.filter(({ isCut, verdict }) => !isCut && (isSolved(verdict) || !isAnyCut));
  const boards = inReadingOrder(uncut.filter((board) => !goesOnUnseen(board))).flatMap(
    (board) => finished(board, doubtsOf(board, islands, found), unturn, shrink) ?? [],
  );
  return boards.length > 0 ? ok(boards) : isAnyCut ? CUT_OFF : uncut.length > 0 ? GOES_ON : NO_PUZZLE;
}

function finished(
  { islands: seen, centres, verdict }: CheckedBoard,
  doubts: ReadonlySet<SeenIsland>,
  unturn: (point: Point) => Point,
  shrink: number,
): ScannedBoard | undefined {
  const inPicture = (point: Point): Point => {
    const { x, y } = unturn(point);
    return { x: x * shrink, y: y * shrink };
  };
  const islands = [...seen].sort(byReadingOrder).map((island) => ({
    row: island.row,
    col: island.col,
    clue: island.clue,
    ...inPicture(island),
    confidence: confidenceIn(island),
    radius: island.radius * shrink,
    isDoubtful: doubts.has(island),
  }));
  const [width, height] = [centres[0].length - 2 * MARGIN, centres.length - 2 * MARGIN];
  const cells = centres
    .flatMap((line, row) => line.map((point, col) => ({ ...inPicture(point), row: row - MARGIN, col: col - MARGIN })))
    .filter(({ row, col }) => row >= -1 && col >= -1 && row <= height && col <= width);
  const puzzle = createPuzzle(width, height, islands);
  return puzzle.ok ? { puzzle: puzzle.value, islands, cells, hasSolution: isSolved(verdict) } : undefined;
}
