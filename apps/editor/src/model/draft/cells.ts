import { type Cell, LIMITS } from '@hashi-kit/engine/rules';
import type { Size } from '@hashi-kit/engine/internal/rules';

/** Where an edit takes whatever stood on a cell. Undefined if that is gone. */
export type Movement = (cell: Cell) => Cell | undefined;

/** A number that stands for a cell in sets and maps. */
export function keyOf({ row, col }: Cell): number {
  return row * LIMITS.side + col;
}

/** A quick test of whether a cell is one of these. */
export function among(cells: readonly Cell[]): (cell: Cell) => boolean {
  const keys = new Set(cells.map(keyOf));
  return (cell) => keys.has(keyOf(cell));
}

export function isSameCell(a: Cell, b?: Cell): boolean {
  return a.row === b?.row && a.col === b.col;
}

export function nearestOnBoard({ width, height }: Size, { row, col }: Cell): Cell {
  return { row: Math.max(0, Math.min(height - 1, row)), col: Math.max(0, Math.min(width - 1, col)) };
}

export function shifted(cell: Cell, by: Cell): Cell {
  return { row: cell.row + by.row, col: cell.col + by.col };
}

export function offsetBetween(from: Cell, to: Cell): Cell {
  return { row: to.row - from.row, col: to.col - from.col };
}

/** A rectangle of cells, its edges included. */
export interface Box {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export function boxAround(cells: readonly Cell[]): Box {
  const [rows, cols] = [cells.map(({ row }) => row), cells.map(({ col }) => col)];
  return { top: Math.min(...rows), left: Math.min(...cols), bottom: Math.max(...rows), right: Math.max(...cols) };
}

export function isInBox({ top, left, bottom, right }: Box, { row, col }: Cell): boolean {
  return row >= top && row <= bottom && col >= left && col <= right;
}

/** The cells of a straight stroke from one cell to another, both included. */
export function cellsAlong(from: Cell, to: Cell): Cell[] {
  const { row, col } = offsetBetween(from, to);
  const length = Math.max(Math.abs(row), Math.abs(col));
  return Array.from({ length: length + 1 }, (_, index) => {
    const share = length === 0 ? 0 : index / length;
    return { row: from.row + Math.round(row * share), col: from.col + Math.round(col * share) };
  });
}
