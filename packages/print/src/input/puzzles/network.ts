// Artwork for title pages and covers, cut from a book's own puzzles.
import { type Bridge, type Puzzle, solve } from '@hashi-kit/engine';
import { byReadingOrder } from '@hashi-kit/engine/internal/rules';
import type { Assessed } from './puzzle.ts';

/** A small solved puzzle, packed as tightly as its bridges allow. Its clues count the bridges that it has. */
export interface Network {
  readonly cols: number;
  readonly rows: number;
  readonly islands: readonly { readonly row: number; readonly col: number; readonly clue: number }[];
  readonly bridges: readonly Bridge[];
}

/** They are taken from all through the book. */
const PUZZLES_SEARCHED = 40;
/** Where to cut, from the top left. A piece that is too large by `extra` rows and columns may fit once it is packed. */
const WINDOWS = [0, 1, 2, 3, 4].flatMap((top) =>
  [0, 1, 2, 3].flatMap((left) => [0, 1, 2].map((extra) => ({ top, left, extra }))),
);
/** For a book in which no puzzle has a solution. */
const SPARE: readonly Bridge[] = [
  [0, 0, 0, 1, 2],
  [0, 0, 1, 0, 1],
  [0, 1, 0, 2, 1],
  [0, 1, 1, 1, 1],
  [0, 2, 1, 2, 1],
  [1, 1, 1, 2, 2],
];

/** The fullest piece of one of the solutions that fits so many columns and rows. Each `variant` takes the next best. */
export function networkFrom(pieces: readonly Assessed[], cols: number, rows: number, variant = 0): Network {
  const all = pieces.flatMap(({ solution }) => (solution?.length ? [solution] : []));
  const solutions = all.filter((_, index) => index % Math.ceil(all.length / PUZZLES_SEARCHED) === 0);
  const ranked = (solutions.length > 0 ? solutions : [SPARE])
    .map((solution) => bestPiece(pack(solution), cols, rows))
    .sort((a, b) => merit(b) - merit(a));
  // A volume's number must not push it down to the sparse ones.
  return ranked[variant % Math.min(ranked.length, 8)];
}

/** A network as a puzzle and its solution, with a cell of water between neighbours. */
export function spaced({ cols, rows, islands, bridges }: Network): { puzzle: Puzzle; solution: Bridge[] } {
  const apart = islands.map(({ row, col, clue }) => ({ row: 2 * row, col: 2 * col, clue })).sort(byReadingOrder);
  return {
    // No puzzle is smaller than 3 by 3.
    puzzle: { width: Math.max(3, 2 * cols - 1), height: Math.max(3, 2 * rows - 1), islands: apart },
    solution: bridges.map(([r1, c1, r2, c2, count]) => [2 * r1, 2 * c1, 2 * r2, 2 * c2, count]),
  };
}

/** A picture is better for leaving no cell bare, for having many islands, and for a variety of clues. */
function merit({ cols, rows, islands, bridges }: Network): number {
  const spanned = bridges.reduce((cells, [r1, c1, r2, c2]) => cells + (r2 - r1) + (c2 - c1) - 1, 0);
  return cols * rows + 3 * islands.length + 2 * spanned + new Set(islands.map(({ clue }) => clue)).size / 2;
}

function bestPiece(bridges: readonly Bridge[], cols: number, rows: number): Network {
  let best = networkOf(pack(bridges.slice(0, 1)));
  for (const { top, left, extra } of WINDOWS) {
    const inside = bridges.filter(
      ([r1, c1, r2, c2]) => r1 >= top && c1 >= left && r2 < top + rows + extra && c2 < left + cols + extra,
    );
    if (inside.length + 1 < best.islands.length) continue;
    const network = networkOf(pack(largestGroup(inside)));
    if (network.cols > cols || network.rows > rows || merit(network) <= merit(best)) continue;
    // A reader may well try it, so it has to be a sound puzzle.
    if (solve(spaced(network).puzzle).verdict === 'unique') best = network;
  }
  return best;
}

/** More than any board's width, so that a row and a column make one number. */
const STRIDE = 1024;
const endsOf = ([r1, c1, r2, c2]: Bridge): number[] => [r1 * STRIDE + c1, r2 * STRIDE + c2];

function largestGroup(bridges: readonly Bridge[]): Bridge[] {
  const joinedTo = new Map<number, number>();
  const rootOf = (island: number): number => (joinedTo.has(island) ? rootOf(joinedTo.get(island)!) : island);
  for (const bridge of bridges) {
    const [a, b] = endsOf(bridge).map(rootOf);
    if (a !== b) joinedTo.set(a, b);
  }
  const roots = bridges.map((bridge) => rootOf(endsOf(bridge)[0]));
  const groups = [...new Set(roots)].map((root) => bridges.filter((_, index) => roots[index] === root));
  return groups.sort((a, b) => b.length - a.length)[0] ?? [];
}

function pack(bridges: readonly Bridge[]): Bridge[] {
  const transposed = (list: readonly Bridge[]): Bridge[] =>
    list.map(([r1, c1, r2, c2, count]) => [c1, r1, c2, r2, count]);
  return transposed(packRows(transposed(packRows(bridges))));
}

/** Moves each row up into the one before it, unless an island or a bridge along one would meet one of the other's. */
function packRows(bridges: readonly Bridge[]): Bridge[] {
  const spans = bridges.flatMap(([r1, c1, r2, c2]) => [r1, r2].map((row) => ({ row, from: c1, to: c2 })));
  const packed = new Map<number, number>();
  let [current, taken] = [0, [] as typeof spans];
  for (const row of [...new Set(spans.map((span) => span.row))].sort((a, b) => a - b)) {
    const own = spans.filter((span) => span.row === row);
    if (own.some((a) => taken.some((b) => a.from <= b.to && b.from <= a.to))) [current, taken] = [current + 1, []];
    taken.push(...own);
    packed.set(row, current);
  }
  return bridges.map(([r1, c1, r2, c2, count]) => [packed.get(r1)!, c1, packed.get(r2)!, c2, count]);
}

function networkOf(bridges: readonly Bridge[]): Network {
  const clues = new Map<number, number>();
  for (const bridge of bridges) for (const end of endsOf(bridge)) clues.set(end, (clues.get(end) ?? 0) + bridge[4]);
  const islands = Array.from(clues, ([end, clue]) => ({ row: Math.floor(end / STRIDE), col: end % STRIDE, clue }));
  const extent = (side: 'row' | 'col'): number => Math.max(0, ...islands.map((island) => island[side] + 1));
  return { cols: extent('col'), rows: extent('row'), islands, bridges };
}
