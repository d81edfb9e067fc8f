// Sorts the islands of a picture into boards, and leaves out what is round and numbered but belongs to none.
import { createPuzzle, type Island, solve, type Verdict } from '@hashi-kit/engine';
import { readBoard, type SeenBoard } from './board.ts';
import type { Grey, Point } from './grey.ts';
import { CLOSEST_LINES, usualPitch } from './lattice.ts';
import type { Ring } from './ring.ts';
import { findView } from './view.ts';

export interface CheckedBoard extends SeenBoard {
  readonly hasSolution: boolean;
}

/** An empty band right across the islands, in the flattened view. */
interface Gutter {
  readonly axis: 'x' | 'y';
  readonly end: number;
  readonly width: number;
  /** Measured in the cells of its fuller side, it is over two empty lines, or no whole number of them. */
  readonly isWide: boolean;
  readonly isOffLattice: boolean;
}

interface Search {
  readonly pyramid: readonly Grey[];
  readonly tilt: number;
  /** How many more cells may be looked at in trying gutters. */
  cellsLeft: number;
}

const FEWEST_ISLANDS = 3;
/** A smaller piece of a board may have a solution by chance. */
const FEWEST_TO_PART = 4;
/** Where a gutter could be an empty line of one board, each side needs this many. */
const FEWEST_IN_HALF = 10;
/** In radii, between the centres on either side. */
const NARROWEST_GUTTER = 3.4;
/** Islands whose sizes differ by more, with none of a size between, are on different boards. */
const SIZE_STEP = 1.22;
const MOST_GUTTERS = 2;
const MOST_CELLS = 12_000;
const BUDGET = 2_000_000;

export function findBoards(pyramid: readonly Grey[], rings: readonly Ring[], tilt: number): CheckedBoard[] {
  const groups: Ring[][] = [];
  for (const ring of [...rings].sort((a, b) => a.radius - b.radius)) {
    const last = groups.at(-1);
    if (last && ring.radius < SIZE_STEP * last.at(-1)!.radius) last.push(ring);
    else groups.push([ring]);
  }
  const search = { pyramid, tilt, cellsLeft: MOST_CELLS };
  const boards = groups.reverse().flatMap((group) => boardsAmong(search, group, []));
  // An island may have been traced by its inside in one place and by its outside in another, and so be on two boards.
  const ranked = [...boards].sort((a, b) => b.islands.length - a.islands.length);
  const overlaps = (a: SeenBoard, b: SeenBoard): boolean =>
    a.islands.some(({ x, y, radius }) => b.islands.some((other) => Math.hypot(x - other.x, y - other.y) < radius));
  return ranked.filter((board, rank) => !ranked.slice(0, rank).some((larger) => overlaps(board, larger)));
}

/** The islands are one board, unless parting them at a gutter gives boards with solutions. */
function boardsAmong(search: Search, rings: readonly Ring[], others: readonly Ring[][]): CheckedBoard[] {
  if (rings.length < FEWEST_ISLANDS) return [];
  const { flatten } = findView(rings, search.tilt);
  const points = rings.map(flatten);
  const isInLine = (a: Point, b: Point): boolean =>
    a !== b && Math.min(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < CLOSEST_LINES;
  const inLine = rings.filter((_, index) => points.some((other) => isInLine(points[index], other)));
  if (inLine.length < FEWEST_ISLANDS) return [];
  // A few islands beyond a gutter are no board of their own, and are taken back if they lie on this one's lattice.
  const seen = readBoard(
    search.pyramid,
    inLine,
    findView(inLine, search.tilt),
    others.filter((side) => side.length >= FEWEST_TO_PART).flat(),
  );
  search.cellsLeft -= seen.centres.flat().length;
  const whole = { ...seen, hasSolution: ['unique', 'multiple'].includes(verdictOf(seen.islands)) };

  // Two boards that stand side by side may have a solution together, by chance.
  const partsInTwo = ({ axis, end }: Gutter): boolean =>
    [true, false].every((side) => {
      const half = seen.islands.filter((island) => flatten(island)[axis] < end - 1 === side);
      return half.length >= FEWEST_IN_HALF && verdictOf(half) === 'unique';
    });
  const gutters = guttersOf(points).filter(
    (gutter) => !whole.hasSolution || gutter.isWide || gutter.isOffLattice || partsInTwo(gutter),
  );
  let best = { boards: [whole], count: 0 };
  for (const { axis, end, isOffLattice } of gutters.slice(0, MOST_GUTTERS)) {
    if (search.cellsLeft < 0 || best.count >= inLine.length) break;
    const before = rings.filter((_, index) => points[index][axis] < end);
    const sides = [before, rings.filter((ring) => !before.includes(ring))];
    const parts = sides.flatMap((side, index) => boardsAmong(search, side, [...others, sides[1 - index]]));
    const solved = parts.filter((part) => part.hasSolution && part.islands.length >= FEWEST_TO_PART);
    // So may half of a board that has a wrong clue, and that half must not pass for the puzzle.
    const needed = isOffLattice ? rings.length / 4 : inLine.length;
    const count = solved.flatMap(({ islands }) => islands).length;
    if (count >= needed && count > best.count) best = { boards: parts, count };
  }
  return best.boards;
}

/** The likeliest to lie between two boards come first. */
function guttersOf(points: readonly Point[]): Gutter[] {
  const gutters = (['x', 'y'] as const).flatMap((axis) => {
    const sorted = [...points].sort((a, b) => a[axis] - b[axis]);
    return sorted.flatMap(({ [axis]: end }, at) => {
      const width = end - sorted[Math.max(0, at - 1)][axis];
      if (width < NARROWEST_GUTTER) return [];
      const fuller = at > sorted.length / 2 ? sorted.slice(0, at) : sorted.slice(at);
      const cells = width / usualPitch(fuller);
      return { axis, end, width, isWide: cells > 3.5, isOffLattice: Math.abs(cells - Math.round(cells)) > 0.15 };
    });
  });
  const merit = ({ width, isOffLattice }: Gutter): number => (isOffLattice ? 1.4 : 1) * width;
  return gutters.sort((a, b) => merit(b) - merit(a));
}

function verdictOf(islands: readonly Island[]): Verdict {
  const [width, height] = [islands.map(({ col }) => col), islands.map(({ row }) => row)].map((all) => Math.max(...all));
  const puzzle = createPuzzle(width + 1, height + 1, islands);
  return puzzle.ok ? solve(puzzle.value, { budget: BUDGET }).verdict : 'none';
}
