import type { Cell, Puzzle } from '@hashi-kit/engine/rules';
import { buildGraph, CLOCKWISE, type Graph, orientCell } from '@hashi-kit/engine/internal/rules';

/** The side of a cell, in scene units. Every other measure is in the same units. */
export const CELL = 40;
export const ISLAND_RADIUS = 16;

/** Room round the cells for rings and halos, and for row and column numbers. */
const PADDING = 4;
const LABEL_ROOM = 22;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface LayoutOptions {
  /** Show the board a quarter turn clockwise. */
  readonly turned?: boolean;
  /** Number the rows and columns. */
  readonly labels?: boolean;
}

/** Where a puzzle's cells lie in a picture. */
export interface Layout extends Required<LayoutOptions> {
  readonly graph: Graph;
  /** The grid as it is shown. */
  readonly cols: number;
  readonly rows: number;
  /** The distance from the picture's top and left edges to the first cell. */
  readonly inset: number;
  readonly width: number;
  readonly height: number;
}

export function layOut(puzzle: Puzzle, { turned = false, labels = false }: LayoutOptions = {}): Layout {
  const [cols, rows] = turned ? [puzzle.height, puzzle.width] : [puzzle.width, puzzle.height];
  const inset = labels ? LABEL_ROOM : PADDING;
  const extent = (cells: number): number => inset + cells * CELL + PADDING;
  return { graph: buildGraph(puzzle), turned, labels, cols, rows, inset, width: extent(cols), height: extent(rows) };
}

/** The row and column in which a cell of the puzzle is shown. */
export function shownCell(layout: Layout, cell: Cell): Cell {
  return layout.turned ? orientCell(layout.graph.puzzle, cell, CLOCKWISE) : cell;
}

export function centreOf(layout: Layout, cell: Cell): Point {
  const { row, col } = shownCell(layout, cell);
  return { x: layout.inset + (col + 0.5) * CELL, y: layout.inset + (row + 0.5) * CELL };
}

/** The cell of the puzzle under a point, if the point is on the board. */
export function cellAt(layout: Layout, { x, y }: Point): Cell | undefined {
  const row = Math.floor((y - layout.inset) / CELL);
  const col = Math.floor((x - layout.inset) / CELL);
  if (row < 0 || col < 0 || row >= layout.rows || col >= layout.cols) return undefined;
  return layout.turned ? { row: layout.cols - 1 - col, col: row } : { row, col };
}
