import type { Bridge, Cell, Line, Puzzle } from './puzzle.ts';

export function isOnBoard({ width, height }: Pick<Puzzle, 'width' | 'height'>, { row, col }: Cell): boolean {
  return row >= 0 && row < height && col >= 0 && col < width;
}

/** The cells at the ends of a line or a bridge. */
export function endCells([row1, col1, row2, col2]: Line | Bridge): [Cell, Cell] {
  return [
    { row: row1, col: col1 },
    { row: row2, col: col2 },
  ];
}

/** A cell in English, counting from 1: `row 3, column 5`. */
export function describeCell({ row, col }: Cell): string {
  return `row ${row + 1}, column ${col + 1}`;
}
