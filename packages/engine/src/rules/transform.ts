import { byReadingOrder, type Cell, type Island, type Puzzle } from './puzzle.ts';

/** One of the eight ways to lay a board down: mirror its rows, its columns or both, and then perhaps swap the two. */
export interface Orientation {
  readonly flipRows: boolean;
  readonly flipCols: boolean;
  readonly transpose: boolean;
}

/** The first leaves a board as it is. */
export const ORIENTATIONS: readonly Orientation[] = /* @__PURE__ */ [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => ({
  flipRows: (bits & 1) > 0,
  flipCols: (bits & 2) > 0,
  transpose: (bits & 4) > 0,
}));

export const CLOCKWISE: Orientation = { flipRows: true, flipCols: false, transpose: true };

export type Size = Pick<Puzzle, 'width' | 'height'>;

export function orientCell({ width, height }: Size, cell: Cell, orientation: Orientation): Cell {
  const row = orientation.flipRows ? height - 1 - cell.row : cell.row;
  const col = orientation.flipCols ? width - 1 - cell.col : cell.col;
  return orientation.transpose ? { row: col, col: row } : { row, col };
}

export function orient(puzzle: Puzzle, orientation: Orientation): Puzzle {
  const islands = puzzle.islands.map((island) => {
    const { row, col } = orientCell(puzzle, island, orientation);
    return { row, col, clue: island.clue };
  });
  const [width, height] = orientation.transpose ? [puzzle.height, puzzle.width] : [puzzle.width, puzzle.height];
  return { width, height, islands: islands.sort(byReadingOrder) };
}

/** The same puzzle for all eight orientations of one. */
export function canonicalOrientation(puzzle: Puzzle): Puzzle {
  const { width, height, islands } = puzzle;
  const upright = ORIENTATIONS.filter(({ transpose }) => width === height || transpose === width > height);
  // The first island nearly always decides, and is found without laying the whole board down.
  const firsts = upright.map((orientation) =>
    islands.reduce(
      (least, island) => Math.min(least, rankOf(island, orientCell(puzzle, island, orientation))),
      Infinity,
    ),
  );
  const least = Math.min(...firsts);
  return upright
    .filter((_, index) => firsts[index] === least)
    .map((orientation) => orient(puzzle, orientation))
    .reduce((a, b) => (comesBefore(b.islands, a.islands) ? b : a));
}

function comesBefore(these: readonly Island[], those: readonly Island[]): boolean {
  const at = these.findIndex((island, index) => rankOf(island) !== rankOf(those[index]));
  return at >= 0 && rankOf(these[at]) < rankOf(those[at]);
}

/** Orders islands by their place, and then by their clue. */
function rankOf(island: Island, { row, col }: Cell = island): number {
  return (row << 16) | (col << 4) | (island.clue ?? 0);
}

/** A half turn, a quarter turn (square boards only), or a left-right mirror. */
export type Symmetry = 'half' | 'quarter' | 'mirror';
export const SYMMETRIES: readonly Symmetry[] = ['half', 'quarter', 'mirror'];

/** A cell and its distinct images under a symmetry, the cell itself first. */
export function orbitOf({ width, height }: Size, { row, col }: Cell, symmetry: Symmetry | undefined): Cell[] {
  const [farRow, farCol] = [height - 1 - row, width - 1 - col];
  const cells = [{ row, col }];
  if (symmetry === 'mirror') cells.push({ row, col: farCol });
  else if (symmetry) cells.push({ row: farRow, col: farCol });
  if (symmetry === 'quarter') cells.push({ row: col, col: farRow }, { row: farCol, col: row });
  return cells.filter((cell, index) => index === 0 || cell.row !== row || cell.col !== col);
}
