import { filled } from '../../rules/filled.ts';
import { NONE } from '../../rules/graph.ts';
import type { Cell, Island, Puzzle } from '../../rules/puzzle.ts';
import { orbitOf } from '../../rules/transform.ts';
import type { BoardSpec } from './options.ts';
import type { Random } from '../random.ts';

/** No square of this side is left without an island. */
export const PATCH = 4;
/** Each island takes the best of this many free cells. More gives a lattice; fewer gives clumps. */
const CANDIDATES = 5;
/** Cells tried for one island before the board counts as full. */
const TRIES = 60;

const BLOCKED = 1000;

/** What an island adds to the cost of the cells near it, by how many rows and columns away they are. */
const CROWDING = [
  [BLOCKED, BLOCKED, 0],
  [BLOCKED, 2, 1],
  [0, 1, 0],
];
/** The cost of a row or column by its number of islands, up to 3. An empty one gives no line, and a full one looks lopsided. */
const FULLNESS = [4, 0, 1, 2];

/**
 * Unnumbered islands, none touching, on all four edges and in every patch. Undefined on bad luck.
 */
export function scatter(spec: BoardSpec, random: Random, candidates = CANDIDATES): Puzzle | undefined {
  const { width, height } = spec;
  const placement = new Placement(spec, random, candidates);
  const placed =
    placement.occupy(0, 0, 1, width) &&
    placement.occupy(0, 0, height, 1) &&
    placement.occupy(height - 1, 0, 1, width) &&
    placement.occupy(0, width - 1, height, 1);
  if (!placed) return undefined;
  for (let row = 0; row + PATCH <= height; row++) {
    for (let col = 0; col + PATCH <= width; col++) if (!placement.occupy(row, col, PATCH, PATCH)) return undefined;
  }
  const wanted = spec.fewest + random(spec.most - spec.fewest + 1);
  while (placement.count < wanted) if (!placement.add(0, 0, height, width)) break;
  return placement.count < spec.fewest ? undefined : { width, height, islands: placement.islands() };
}

/** A board as it fills up. Areas are given as top, left, rows and columns. */
class Placement {
  readonly #spec: BoardSpec;
  readonly #random: Random;
  readonly #candidates: number;
  /** By cell: 1 for an island, and how crowded it is by the islands near it. */
  readonly #taken: number[];
  readonly #crowding: number[];
  /** How many islands each row and each column has. */
  readonly #inRow: number[];
  readonly #inCol: number[];
  count = 0;

  constructor(spec: BoardSpec, random: Random, candidates: number) {
    this.#candidates = candidates;
    this.#spec = spec;
    this.#random = random;
    this.#taken = filled(spec.width * spec.height, 0);
    this.#crowding = filled(spec.width * spec.height, 0);
    this.#inRow = filled(spec.height, 0);
    this.#inCol = filled(spec.width, 0);
  }

  /** Puts an island in an area, unless it has one. */
  occupy(top: number, left: number, rows: number, cols: number): boolean {
    const taken = this.#taken;
    const { width } = this.#spec;
    for (let start = top * width + left, row = 0; row < rows; row++, start += width) {
      for (let at = start; at < start + cols; at++) if (taken[at] === 1) return true;
    }
    return this.add(top, left, rows, cols);
  }

  /** Puts an island in an area, with its images under the symmetry. */
  add(top: number, left: number, rows: number, cols: number): boolean {
    const { width, most, symmetry } = this.#spec;
    if (this.count >= most) return false;
    let best = NONE;
    let lowest = Infinity;
    for (let tries = 0, found = 0; tries < TRIES && found < this.#candidates; tries++) {
      const place = this.#random(rows * cols);
      const row = top + ((place / cols) | 0);
      const col = left + (place % cols);
      const crowding = this.#crowding[row * width + col];
      if (crowding >= BLOCKED || (symmetry && !this.#fitsOrbit({ row, col }))) continue;
      found++;
      const cost = crowding + FULLNESS[Math.min(3, this.#inRow[row])] + FULLNESS[Math.min(3, this.#inCol[col])];
      if (cost >= lowest) continue;
      best = row * width + col;
      lowest = cost;
    }
    if (best === NONE) return false;
    const cell = { row: (best / width) | 0, col: best % width };
    if (symmetry) for (const image of orbitOf(this.#spec, cell, symmetry)) this.#put(image);
    else this.#put(cell);
    return true;
  }

  islands(): Island[] {
    const { width } = this.#spec;
    const islands: Island[] = [];
    for (let at = 0; at < this.#taken.length; at++) {
      if (this.#taken[at]) islands.push({ row: Math.floor(at / width), col: at % width, clue: null });
    }
    return islands;
  }

  #fitsOrbit(cell: Cell): boolean {
    const orbit = orbitOf(this.#spec, cell, this.#spec.symmetry);
    const touches = ({ row, col }: Cell): boolean => Math.abs(row - cell.row) + Math.abs(col - cell.col) === 1;
    return this.count + orbit.length <= this.#spec.most && !orbit.some(touches);
  }

  #put({ row, col }: Cell): void {
    const { width, height } = this.#spec;
    this.#taken[row * width + col] = 1;
    this.#inRow[row]++;
    this.#inCol[col]++;
    this.count++;
    for (let r = Math.max(0, row - 2); r <= Math.min(height - 1, row + 2); r++) {
      const costs = CROWDING[Math.abs(r - row)];
      for (let c = Math.max(0, col - 2); c <= Math.min(width - 1, col + 2); c++) {
        this.#crowding[r * width + c] += costs[Math.abs(c - col)];
      }
    }
  }
}
