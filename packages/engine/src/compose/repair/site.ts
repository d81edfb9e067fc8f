import { isOnBoard } from '../../rules/cells.ts';
import { islandOn } from '../../rules/graph.ts';
import { byReadingOrder, type Cell, type Island, type Puzzle } from '../../rules/puzzle.ts';
import { orbitOf } from '../../rules/transform.ts';
import type { RepairJob } from './job.ts';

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
const ASLANT = [
  [-1, -1], [-1, 1], [1, -1], [1, 1],
  [-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1],
  [-2, -2], [-2, 2], [2, -2], [2, 2],
];

/** The ways to remove an island or to move it by one cell. Every site takes in its images under the symmetry. */
export function nearSites(puzzle: Puzzle, island: Island, job: RepairJob): Site[] {
  return departures(puzzle, island, waterFrom(puzzle, island, STRAIGHT, 1), job);
}

/** The ways to remove an island, to add one in its sight and to move it. */
export function allSites(puzzle: Puzzle, island: Island, job: RepairJob): Site[] {
  const destinations = [...waterFrom(puzzle, island, STRAIGHT, MOVING_REACH), ...waterFrom(puzzle, island, ASLANT, 1)];
  const arrivals = waterFrom(puzzle, island, STRAIGHT, ADDING_REACH).map((cell): Site => {
    return { removed: [], added: freeImages(puzzle, cell, job).sort(byReadingOrder) };
  });
  return [...nearSites(puzzle, island, job), ...arrivals, ...departures(puzzle, island, destinations, job)];
}

/** An island and those on its images, which go or stay together. Undefined if one of them is locked. */
export function movableWith(puzzle: Puzzle, island: Island, { symmetry, isLocked }: RepairJob): Island[] | undefined {
  const islands = orbitOf(puzzle, island, symmetry).flatMap((image) => islandOn(puzzle, image) ?? []);
  return islands.some(isLocked) ? undefined : islands;
}

/** An island's removal, and its move to each of these cells. */
function departures(puzzle: Puzzle, island: Island, destinations: readonly Cell[], job: RepairJob): Site[] {
  const removed = movableWith(puzzle, island, job);
  if (!removed) return [];
  const moves = destinations
    .map((destination) => freeImages(puzzle, destination, job))
    .filter((added) => added.length === removed.length);
  return [[], ...moves].map((added) => ({ removed, added }));
}

/** A cell and its images, where they are water. */
function freeImages(puzzle: Puzzle, cell: Cell, { symmetry }: RepairJob): Cell[] {
  return orbitOf(puzzle, cell, symmetry).filter((image) => !islandOn(puzzle, image));
}

/** How many of these cells have an island on a cell beside them. */
export function countTouching(puzzle: Puzzle, cells: readonly Cell[]): number {
  return cells.filter(({ row, col }) =>
    STRAIGHT.some(([down, right]) => islandOn(puzzle, { row: row + down, col: col + right })),
  ).length;
}

/** The water in some directions from a cell, up to the next island. */
function waterFrom(puzzle: Puzzle, { row, col }: Cell, directions: readonly number[][], reach: number): Cell[] {
  return directions.flatMap(([down, right]) => {
    const cells: Cell[] = [];
    for (let steps = 1; steps <= reach; steps++) {
      const cell = { row: row + down * steps, col: col + right * steps };
      if (!isOnBoard(puzzle, cell) || islandOn(puzzle, cell)) break;
      cells.push(cell);
    }
    return cells;
  });
}
