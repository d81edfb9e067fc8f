import { byReadingOrder, type Cell, type Island, type Puzzle } from '../../rules/puzzle.ts';
import { orbitOf } from '../../rules/transform.ts';
import { onCell } from './edit.ts';
import type { Job } from './job.ts';

/** Where islands might go and come, before any clue is chosen. In a move, the two lists pair up. */
export interface Site {
  readonly removed: readonly Island[];
  readonly added: readonly Cell[];
}

/** How far from an island another is added, and how far it is moved, in cells. */
const ADDING_REACH = 12;
const MOVING_REACH = 4;
// prettier-ignore
const STRAIGHT = [[-1, 0], [0, -1], [0, 1], [1, 0]];
// prettier-ignore
const DIAGONAL = [[-1, -1], [-1, 1], [1, -1], [1, 1]];

/** The ways to remove an island, to add one in its sight and to move it, each with its images under the symmetry. */
export function sitesAt(puzzle: Puzzle, island: Island, { symmetry, isLocked }: Job): Site[] {
  const orbit = (cell: Cell): Cell[] => orbitOf(puzzle, cell, symmetry);
  const sites = waterFrom(puzzle, island, STRAIGHT, ADDING_REACH).map((cell): Site => {
    return {
      removed: [],
      added: orbit(cell)
        .filter((image) => !onCell(puzzle, image))
        .sort(byReadingOrder),
    };
  });
  const removed = orbit(island).flatMap((image) => onCell(puzzle, image) ?? []);
  if (!removed.some(isLocked)) {
    const berths = [...waterFrom(puzzle, island, STRAIGHT, MOVING_REACH), ...waterFrom(puzzle, island, DIAGONAL, 1)];
    for (const berth of berths) {
      // A lone island may also move to where it completes the symmetry.
      const added = orbit(berth).filter((image) => !onCell(puzzle, image));
      if (added.length === removed.length) sites.push({ removed, added });
    }
    sites.unshift({ removed, added: [] });
  }
  return sites.filter(({ added }) => added.every((cell) => isOnBoard(puzzle, cell)));
}

/** How many of these cells have an island on a cell beside them. */
export function countTouching(puzzle: Puzzle, cells: readonly Cell[]): number {
  return cells.filter(({ row, col }) =>
    STRAIGHT.some(([down, right]) => onCell(puzzle, { row: row + down, col: col + right })),
  ).length;
}

/** The water in some directions from a cell, up to the next island. */
function waterFrom(puzzle: Puzzle, { row, col }: Cell, directions: readonly number[][], reach: number): Cell[] {
  return directions.flatMap(([down, right]) => {
    const cells: Cell[] = [];
    for (let steps = 1; steps <= reach; steps++) {
      const cell = { row: row + down * steps, col: col + right * steps };
      if (!isOnBoard(puzzle, cell) || onCell(puzzle, cell)) break;
      cells.push(cell);
    }
    return cells;
  });
}

function isOnBoard({ width, height }: Puzzle, { row, col }: Cell): boolean {
  return row >= 0 && row < height && col >= 0 && col < width;
}
