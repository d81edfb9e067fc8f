import { filled } from '../../rules/filled.ts';
import type { Cell, Island, Puzzle } from '../../rules/puzzle.ts';
import { orbitOf } from '../../rules/transform.ts';
import type { BoardSpec } from './options.ts';
import type { Random } from '../random.ts';

/** No square of this side is left without an island. */
const PATCH = 4;
/** Each island takes the best of this many free cells. More gives a lattice; fewer gives clumps. */
const CANDIDATES = 5;
/** Cells tried for one island before the board counts as full. */
const TRIES = 60;

const BLOCKED = 1000;

/** What it costs to put an island on a cell. */
interface Spacing {
  /** What each island adds to the cells near it, by how many rows and columns away they are. */
  readonly crowding: readonly (readonly number[])[];
  /** The cost of a row or column by its number of islands, up to 3. */
  readonly rows: readonly number[];
  /** What each edge of the board adds to its cells. */
  readonly edge: number;
  /** What it adds to a cell to have an island on a corner, however many there are. */
  readonly corner: number;
}

/** Room round each island. An empty row gives no line, and a full one looks lopsided. */
const EVEN: Spacing = {
  crowding: [
    [BLOCKED, BLOCKED, 0],
    [BLOCKED, 2, 1],
    [0, 1, 0],
  ],
  rows: [4, 0, 1, 2],
  edge: 0,
  corner: 0,
};

/**
 * EVEN's room round each island, for a fuller board with short lines that cross: runs of islands two cells apart,
 * inside a well-filled frame. One island on a cell's corner staggers the runs and is welcome; more make a clump.
 */
export const WOVEN: Spacing = {
  crowding: [
    [BLOCKED, BLOCKED, -2],
    [BLOCKED, 3, 1],
    [-2, 1, 2],
  ],
  rows: [-1, 0, 0, 0],
  edge: -4,
  corner: -6,
};

/**
 * Unnumbered islands, none touching, on all four edges and in every patch. It aims at `aim` islands or more, and
 * settles for the spec's fewest if the board fills up. Undefined on bad luck.
 */
export function scatter(spec: BoardSpec, random: Random, spacing = EVEN, aim = spec.fewest): Puzzle | undefined {
  const { width, height } = spec;
  const placement = new Placement(spec, spacing, random);
  const placed =
    placement.occupy(0, 0, 1, width) &&
    placement.occupy(0, 0, height, 1) &&
    placement.occupy(height - 1, 0, 1, width) &&
    placement.occupy(0, width - 1, height, 1);
  if (!placed) return undefined;
  for (let row = 0; row + PATCH <= height; row++) {
    for (let col = 0; col + PATCH <= width; col++) if (!placement.occupy(row, col, PATCH, PATCH)) return undefined;
  }
  const wanted = aim + random(spec.most - aim + 1);
  while (placement.count < wanted) if (!placement.add(0, 0, height, width)) break;
  return placement.count < spec.fewest ? undefined : { width, height, islands: placement.islands() };
}

/** A board as it fills up. Areas are given as top, left, rows and columns. */
class Placement {
  readonly #spec: BoardSpec;
  readonly #spacing: Spacing;
  readonly #random: Random;
  /** By cell: 1 for an island, how crowded it is by the islands near it, and how many of those are on its corners. */
  readonly #taken: number[];
  readonly #crowding: number[];
  readonly #corners: number[];
  /** How many islands each row and each column has. */
  readonly #inRow: number[];
  readonly #inCol: number[];
  count = 0;

  constructor(spec: BoardSpec, spacing: Spacing, random: Random) {
    this.#spec = spec;
    this.#spacing = spacing;
    this.#random = random;
    this.#taken = filled(spec.width * spec.height, 0);
    this.#crowding = filled(spec.width * spec.height, 0);
    this.#corners = filled(spec.width * spec.height, 0);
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

  #costOf({ row, col }: Cell): number {
    const { width, height } = this.#spec;
    const { rows, edge } = this.#spacing;
    const crowding = this.#crowding[row * width + col];
    if (crowding > BLOCKED / 2) return Infinity;
    const edges = Number(row === 0 || row === height - 1) + Number(col === 0 || col === width - 1);
    const lines = rows[Math.min(3, this.#inRow[row])] + rows[Math.min(3, this.#inCol[col])];
    return crowding + lines + edges * edge;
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
    const { crowding, corner } = this.#spacing;
    const reach = crowding.length - 1;
    for (let r = Math.max(0, row - reach); r <= Math.min(height - 1, row + reach); r++) {
      const down = Math.abs(r - row);
      for (let c = Math.max(0, col - reach); c <= Math.min(width - 1, col + reach); c++) {
        const at = r * width + c;
        const across = Math.abs(c - col);
        this.#crowding[at] += crowding[down][across];
        if (down === 1 && across === 1 && this.#corners[at]++ === 0) this.#crowding[at] += corner;
      }
    }
  }
}
