import { filled } from './filled.ts';
import type { Cell, Island, Line, Puzzle } from './puzzle.ts';

export const UP = 0;
export const LEFT = 1;
export const RIGHT = 2;
export const DOWN = 3;
/** In reading order, so that the opposite of `direction` is `3 - direction`. */
export type Direction = typeof UP | typeof LEFT | typeof RIGHT | typeof DOWN;
export const DIRECTIONS: readonly Direction[] = [UP, LEFT, RIGHT, DOWN];

/** Stands for a missing island or line. */
export const NONE = -1;

/** The number of bridges on each line of a graph. */
export type Counts = ArrayLike<number>;

/**
 * A puzzle's lines and their crossings, by index. Islands are numbered in reading order; lines by their first island,
 * right before down.
 */
export interface Graph {
  readonly puzzle: Puzzle;
  readonly islandCount: number;
  readonly lineCount: number;
  /** By island; 0 for an unnumbered one. */
  readonly clues: readonly number[];
  /** By line: the top or left island, and the other. */
  readonly first: readonly number[];
  readonly second: readonly number[];
  /** At `island * 4 + direction`: the line that leaves that way, or NONE. */
  readonly exits: readonly number[];
  /** By island: its lines in the order up, left, right, down. */
  readonly linesAt: readonly (readonly number[])[];
  /** By line: the lines that cross it. */
  readonly crossings: readonly (readonly number[])[];
}

const NO_LINES: number[] = [];

export function buildGraph(puzzle: Puzzle): Graph {
  const islandCount = puzzle.islands.length;
  const first: number[] = [];
  const second: number[] = [];
  const exits = filled(islandCount * 4, NONE);
  addLines(puzzle, first, second, exits);
  const lineCount = first.length;
  const crossings = filled(lineCount, NO_LINES);
  addCrossings(puzzle, exits, crossings);
  const clues = filled(islandCount, 0);
  const linesAt = filled(islandCount, NO_LINES);
  describeIslands(puzzle, exits, clues, linesAt);
  return { puzzle, islandCount, lineCount, clues, first, second, exits, linesAt, crossings };
}

function addLines({ width, islands }: Puzzle, first: number[], second: number[], exits: number[]): void {
  const below = filled(islands.length, NONE);
  const nextInColumn = filled(width, NONE);
  for (let island = islands.length - 1; island >= 0; island--) {
    below[island] = nextInColumn[islands[island].col];
    nextInColumn[islands[island].col] = island;
  }
  for (let island = 0; island < islands.length; island++) {
    const beside = island + 1 < islands.length && islands[island + 1].row === islands[island].row ? island + 1 : NONE;
    for (let direction = RIGHT; direction <= DOWN; direction++) {
      const other = direction === RIGHT ? beside : below[island];
      if (other === NONE) continue;
      exits[island * 4 + direction] = exits[other * 4 + 3 - direction] = first.length;
      first.push(island);
      second.push(other);
    }
  }
}

function addCrossings({ width, islands }: Puzzle, exits: readonly number[], crossings: number[][]): void {
  // Going down the rows, each column has at most one vertical line passing through.
  const passing = filled(width, NONE);
  for (let island = 0; island < islands.length; island++) {
    const line = exits[island * 4 + RIGHT];
    for (let water = islands[island].col + 1; line !== NONE && water < islands[island + 1].col; water++) {
      if (passing[water] === NONE) continue;
      addCrossing(crossings, line, passing[water]);
      addCrossing(crossings, passing[water], line);
    }
    passing[islands[island].col] = exits[island * 4 + DOWN];
  }
}

function addCrossing(crossings: number[][], line: number, other: number): void {
  if (crossings[line] === NO_LINES) crossings[line] = [other];
  else crossings[line].push(other);
}

function describeIslands({ islands }: Puzzle, exits: readonly number[], clues: number[], linesAt: number[][]): void {
  for (let island = 0; island < islands.length; island++) {
    clues[island] = islands[island].clue ?? 0;
    linesAt[island] = linesAmong(exits, island * 4);
  }
}

/** An island's four exits without the gaps. The list starts at full size, because growing an array allocates. */
function linesAmong(exits: readonly number[], from: number): number[] {
  const lines = [NONE, NONE, NONE, NONE];
  let count = 0;
  for (let at = from; at < from + 4; at++) if (exits[at] !== NONE) lines[count++] = exits[at];
  for (; count < 4; count++) lines.pop();
  return lines;
}

export function otherEnd(graph: Graph, line: number, island: number): number {
  return graph.first[line] + graph.second[line] - island;
}

/** The island on a cell, or NONE. */
export function islandAt({ islands }: Puzzle, { row, col }: Cell): number {
  for (let low = 0, high = islands.length; low < high;) {
    const middle = (low + high) >> 1;
    const order = islands[middle].row - row || islands[middle].col - col;
    if (order === 0) return middle;
    if (order < 0) low = middle + 1;
    else high = middle;
  }
  return NONE;
}

export function islandOn(puzzle: Puzzle, cell: Cell): Island | undefined {
  return puzzle.islands[islandAt(puzzle, cell)];
}

/** The line that joins two islands, or NONE. */
export function lineBetween(graph: Graph, a: number, b: number): number {
  return graph.linesAt[a]?.find((line) => otherEnd(graph, line, a) === b) ?? NONE;
}

/** The index of the line with these ends, or NONE. A bridge is taken for its line. */
export function findLine(graph: Graph, [row1, col1, row2, col2]: readonly number[]): number {
  const { puzzle } = graph;
  return lineBetween(graph, islandAt(puzzle, { row: row1, col: col1 }), islandAt(puzzle, { row: row2, col: col2 }));
}

export function endsOf({ puzzle: { islands }, first, second }: Graph, line: number): Line {
  const a = islands[first[line]];
  const b = islands[second[line]];
  return [a.row, a.col, b.row, b.col];
}

/** Whether a line's islands stand in touching cells, with no water between them. */
export function isTouching(graph: Graph, line: number): boolean {
  return lengthOf(graph, line) === 1;
}

/** In cells, from one island to the other. */
export function lengthOf(graph: Graph, line: number): number {
  const [row1, col1, row2, col2] = endsOf(graph, line);
  return row2 - row1 + col2 - col1;
}
