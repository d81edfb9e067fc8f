// Sorts the islands of a picture into boards, and leaves out what is round and numbered but belongs to none.
import type { Verdict } from '@hashi-kit/engine';
import { readBoard, type SeenBoard } from './board.ts';
import { distance, type Grey, type Point, sum } from './grey.ts';
import { type Gutter, guttersOf } from './gutters.ts';
import { CLOSEST_LINES } from './lattice.ts';
import type { Ring } from './ring.ts';
import { isSolved, verdictOf } from './soundness.ts';
import { findView } from './view.ts';

export interface CheckedBoard extends SeenBoard {
  readonly verdict: Verdict;
}

interface Search {
  readonly pyramid: readonly Grey[];
  readonly tilt: number;
  readonly spare: readonly Ring[];
  /** How many more cells may be looked at in trying gutters. */
  cellsLeft: number;
}

const FEWEST_ISLANDS = 3;
const FEWEST_TO_PART = 4;
/** A piece of a board that has fewer islands may well have a solution by chance. */
export const FEWEST_TO_TRUST = 10;
/** Islands whose sizes differ by more, with none of a size between, are on different boards. */
const SIZE_STEP = 1.22;
const MOST_GUTTERS = 2;
const MOST_CELLS = 12_000;

/** `rings` hold digits, and `rest` may. */
export function findBoards(
  pyramid: readonly Grey[],
  rings: readonly Ring[],
  rest: readonly Ring[],
  tilt: number,
): CheckedBoard[] {
  const groups: Ring[][] = [];
  for (const ring of [...rings].sort((a, b) => a.radius - b.radius)) {
    const last = groups.at(-1);
    if (last && ring.radius < SIZE_STEP * last.at(-1)!.radius) last.push(ring);
    else groups.push([ring]);
  }
  const search = { pyramid, tilt, spare: [...rings, ...rest], cellsLeft: MOST_CELLS };
  const boards = groups.reverse().flatMap((group) => boardsAmong(search, group, []));
  // An island may have been traced by its inside in one place and by its outside in another, and so be on two boards.
  const clearOn = ({ islands }: SeenBoard): number =>
    sum(islands.map((each) => (each.isIrregular ? 0 : each.confidence - 0.3)));
  const ranked = [...boards].sort((a, b) => clearOn(b) - clearOn(a));
  const overlaps = (a: SeenBoard, b: SeenBoard): boolean =>
    a.islands.some((island) => b.islands.some((other) => distance(island, other) < island.radius));
  return ranked.filter((board, rank) => !ranked.slice(0, rank).some((clearer) => overlaps(board, clearer)));
}

/** As on the page, row by row. Far smaller boards, such as an example or yesterday's answer, come last. */
export function inReadingOrder<T extends SeenBoard>(boards: readonly T[]): T[] {
  const placed = boards.map((board) => {
    const [xs, ys] = [board.islands.map(({ x }) => x), board.islands.map(({ y }) => y)];
    const [left, top, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...ys)];
    return { board, left, top, bottom, area: (Math.max(...xs) - left) * (bottom - top) };
  });
  const largest = Math.max(...placed.map(({ area }) => area));
  return [true, false].flatMap((isLarge) => {
    const rows: (typeof placed)[] = [];
    for (const each of placed.filter(({ area }) => area >= largest / 3 === isLarge).sort((a, b) => a.top - b.top)) {
      const row = rows.at(-1);
      if (row && each.top < row[0].bottom) row.push(each);
      else rows.push([each]);
    }
    return rows.flatMap((row) => row.sort((a, b) => a.left - b.left).map(({ board }) => board));
  });
}

/** The islands are one board, unless a gutter parts them. `others` are the islands of neighbouring boards. */
function boardsAmong(search: Search, rings: readonly Ring[], others: readonly Ring[]): CheckedBoard[] {
  if (rings.length < FEWEST_ISLANDS) return [];
  const view = findView(rings, search.tilt);
  const points = rings.map(view.flatten);
  const isInLine = (a: Point, b: Point): boolean =>
    a !== b && Math.min(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) < view.slack * CLOSEST_LINES;
  const inLine = rings.filter((_, index) => points.some((other) => isInLine(points[index], other)));
  if (inLine.length < FEWEST_ISLANDS) return [];
  const boardView = inLine.length < rings.length ? findView(inLine, search.tilt) : view;
  const seen = readBoard(search.pyramid, boardView, { found: inLine, others, spare: search.spare });
  search.cellsLeft -= seen.centres.flat().length;
  const whole = { ...seen, verdict: verdictOf(seen.islands) };

  const gutters = guttersOf(search.pyramid[0], view, points).filter((gutter) => mayPart(gutter, whole));
  let best = { boards: [whole], count: -1 };
  for (const gutter of gutters.slice(0, MOST_GUTTERS)) {
    if (search.cellsLeft < 0 || best.count >= inLine.length) break;
    const before = rings.filter((_, index) => points[index][gutter.axis] < gutter.middle);
    const sides = [before, rings.filter((ring) => !before.includes(ring))];
    const parts = sides.flatMap((side, index) => {
      // A few islands beyond a gutter are no board of their own, and are taken back if they lie on this one's lattice.
      const beyond = sides[1 - index];
      return boardsAmong(
        search,
        side,
        beyond.length >= FEWEST_TO_PART || gutter.isMarked ? [...others, ...beyond] : others,
      );
    });
    const count = parts
      .filter(({ verdict, islands }) => isSolved(verdict) && islands.length >= FEWEST_TO_PART)
      .flatMap(({ islands }) => islands).length;
    if (count >= solvedIslandsNeeded(gutter, whole, inLine.length) && count > best.count)
      best = { boards: parts, count };
  }
  return best.boards;
}

/** One plain empty line never does, so that a faulty puzzle that falls in two is not taken for two sound ones. */
function mayPart({ cells, isMarked, isOffLattice }: Gutter, whole: CheckedBoard): boolean {
  return isMarked || isOffLattice || cells > (whole.verdict === 'unique' ? 3.5 : 2.5);
}

/** The less the picture shows of a parting, the more of its islands must be on boards that have solutions. */
function solvedIslandsNeeded({ isMarked, isOffLattice }: Gutter, whole: CheckedBoard, count: number): number {
  if (isMarked) return isSolved(whole.verdict) ? count / 2 : 0;
  return isOffLattice ? Math.min(count * 0.6, Math.max(FEWEST_TO_TRUST, count / 4)) : count;
}
