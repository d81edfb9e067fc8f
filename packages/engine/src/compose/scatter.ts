import type { Cell, Island, Puzzle } from '../rules/puzzle.ts';
import { orbitOf } from '../rules/transform.ts';
import type { Random } from './random.ts';
import type { BoardSpec } from './request.ts';

/** No square of this side is left without an island. */
const PATCH = 4;
/** Each island takes the best of this many free cells. More gives a lattice; fewer gives clumps. */
const CANDIDATES = 5;
/** Cells tried for one island before the board counts as full. */
const TRIES = 60;

/** Unnumbered islands, spread evenly, none touching, on all four edges and in every patch. Undefined on bad luck. */
export function scatter(spec: BoardSpec, random: Random): Puzzle | undefined {
  const { width, height } = spec;
  const placement = new Placement(spec, random);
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
  /** By cell: 1 for an island, and how crowded it is by the islands near it. */
  readonly #taken: number[];
  readonly #crowding: number[];
  /** How many islands each row and each column has. */
  readonly #inRow: number[];
  readonly #inCol: number[];
  count = 0;

  constructor(spec: BoardSpec, random: Random) {
    const zeros = (length: number): number[] => new Array<number>(length).fill(0);
    this.#spec = spec;
    this.#random = random;
    this.#taken = zeros(spec.width * spec.height);
    this.#crowding = zeros(spec.width * spec.height);
    this.#inRow = zeros(spec.height);
    this.#inCol = zeros(spec.width);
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
    let best: Cell | undefined;
    let lowest = Infinity;
    for (let tries = 0, found = 0; tries < TRIES && found < CANDIDATES; tries++) {
      const cell = { row: top + this.#random(rows), col: left + this.#random(cols) };
      const cost = this.#costOf(cell);
      if (cost === Infinity || (this.#spec.symmetry ? !this.#fitsOrbit(cell) : this.count >= this.#spec.most)) continue;
      found++;
      if (cost >= lowest) continue;
      best = cell;
      lowest = cost;
    }
    if (best) for (const cell of orbitOf(this.#spec, best, this.#spec.symmetry)) this.#put(cell);
    return best !== undefined;
  }

  islands(): Island[] {
    const { width } = this.#spec;
    const islands: Island[] = [];
    for (let at = 0; at < this.#taken.length; at++) {
      if (this.#taken[at]) islands.push({ row: Math.floor(at / width), col: at % width, clue: null });
    }
    return islands;
  }

  /** Low for a cell with room round it that lines up with other islands both ways. */
  #costOf({ row, col }: Cell): number {
    const crowding = this.#crowding[row * this.#spec.width + col];
    return crowding >= BLOCKED
      ? Infinity
      : crowding + ROW_COSTS[Math.min(3, this.#inRow[row])] + ROW_COSTS[Math.min(3, this.#inCol[col])];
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
    for (let r = Math.max(0, row - 2); r < Math.min(height, row + 3); r++) {
      for (let c = Math.max(0, col - 2); c < Math.min(width, col + 3); c++) {
        this.#crowding[r * width + c] += CROWDING[Math.abs(r - row) * 3 + Math.abs(c - col)];
      }
    }
  }
}

/** The cost of a row or column by its number of islands. An empty one gives no line, and a full one looks lopsided. */
const ROW_COSTS = [4, 0, 1, 2];

const BLOCKED = 1000;
/** The crowding that an island adds to cells 0 to 2 rows and columns away. Two cells along a line is a good place. */
// prettier-ignore
const CROWDING = [
  BLOCKED, BLOCKED, 0,
  BLOCKED, 2, 1,
  0, 1, 0,
];
