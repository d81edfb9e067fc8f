import type { Cell } from '../../../rules/puzzle.ts';
import type { BoardSpec } from '../options.ts';
import { PATCH } from '../scatter.ts';
import { BRIDGE_TRAITS, ISLAND_TRAITS, LONG, placesOf, type Profile, Tally } from './traits.ts';

const TRAITS = [...ISLAND_TRAITS, ...BRIDGE_TRAITS];
const AT = placesOf(TRAITS);
/** Cells are kept all round the board, so that looking this far from an island needs no check. */
const BORDER = 3;
/** What one more island does to the count of thin rows and columns, by how many the row or column had. */
const THINNING = [1, 0, -1];
/** In `#courses`, a cell that no bridge may pass: an island, or one off the board. */
const SOLID = -1;

/**
 * Islands and the courses of their bridges on a grid, with their traits counted as they change. Unlike a `Network`, it
 * lets islands come and go. A cell is an index, and a direction is what is added to one to reach the next.
 */
export class Chart {
  readonly tally: Tally;
  readonly directions: readonly number[];
  readonly #spec: BoardSpec;
  readonly #stride: number;
  /** By cell: 1 for an island. */
  readonly #taken: Uint8Array;
  /** By cell: the direction, right or down, of the bridge that passes it; 0 for open water; or SOLID. */
  readonly #courses: Int16Array;
  readonly #inRow: Uint16Array;
  readonly #inCol: Uint16Array;
  /** Since the last `keep`: cells and their old courses, and the counts as they were. */
  readonly #journal: number[] = [];
  #journalled = 0;
  readonly #keptCounts: Float64Array;
  #keptMisfit = 0;
  /** By cell: the last walk that reached it. */
  readonly #seen: Uint32Array;
  #walks = 0;

  /** An empty board, which is to have the spec's most islands. */
  constructor(spec: BoardSpec, profile: Profile) {
    const { width, height, most } = (this.#spec = spec);
    const stride = (this.#stride = width + 2 * BORDER);
    const cells = stride * (height + 2 * BORDER);
    this.directions = [1, stride, -1, -stride];
    this.#taken = new Uint8Array(cells);
    this.#seen = new Uint32Array(cells);
    this.#courses = new Int16Array(cells).fill(SOLID);
    for (let row = 0; row < height; row++) {
      const start = this.indexOf({ row, col: 0 });
      this.#courses.fill(0, start, start + width);
    }
    this.#inRow = new Uint16Array(height);
    this.#inCol = new Uint16Array(width);
    this.tally = new Tally(TRAITS, profile, spec, most);
    const { counts } = this.tally;
    counts[AT.bare] = (width - 1) * (height - 1);
    counts[AT.empty] = width + height;
    counts[AT.unevenness] = 2 * most;
    counts[AT.loops] = 1;
    this.#keptCounts = counts.slice();
  }

  indexOf({ row, col }: Cell): number {
    return (row + BORDER) * this.#stride + col + BORDER;
  }

  cellAt(at: number): Cell {
    return { row: this.#rowOf(at), col: (at % this.#stride) - BORDER };
  }

  /** Whether a cell is water that touches no island, other than one that is about to leave. */
  hasRoom(at: number, leaving = 0): boolean {
    const taken = this.#taken;
    const down = this.#stride;
    const gap = Math.abs(at - leaving);
    const touching = taken[at - 1] + taken[at + 1] + taken[at - down] + taken[at + down];
    return this.#courses[at] !== SOLID && touching === (gap === 1 || gap === down ? 1 : 0);
  }

  /** Puts down an island. The ends of a bridge that was in its way are added to `loose`. */
  add(at: number, loose: number[]): void {
    this.#cut(at, loose);
    this.#countIsland(at, 1);
    this.#write(at, SOLID);
  }

  /** Takes an island away with its bridges. Their far ends are added to `loose`. */
  remove(at: number, loose: number[]): void {
    for (const direction of this.directions) this.unlink(at, direction, loose);
    this.#write(at, 0);
    this.#countIsland(at, -1);
  }

  isLinked(island: number, direction: number): boolean {
    return this.#courses[island + direction] === Math.abs(direction);
  }

  unlink(island: number, direction: number, loose: number[]): void {
    if (this.isLinked(island, direction)) this.#cut(island + direction, loose);
  }

  /** Bridges to the next island, if that is within reach. Given `loose`, it cuts any bridges in the way. */
  link(island: number, direction: number, reach: number, loose?: number[]): void {
    const courses = this.#courses;
    if (!this.#taken[island] || this.isLinked(island, direction)) return;
    let end = island + direction;
    let length = 1;
    for (; length < reach && (courses[end] === 0 || (loose && courses[end] > 0)); length++) end += direction;
    if (!this.#taken[end]) return;
    for (let at = island + direction; at !== end; at += direction) {
      if (loose) this.#cut(at, loose);
      this.#write(at, Math.abs(direction));
    }
    this.#countBridge(length, 1);
  }

  /** Whether bridges join all the islands among these cells. */
  joins(cells: readonly number[]): boolean {
    const seen = this.#seen;
    const walk = ++this.#walks;
    const wanted = cells.filter((at) => this.#taken[at]);
    const queue = wanted.slice(0, 1);
    seen[queue[0]] = walk;
    for (let next = 0; next < queue.length; next++) {
      while (wanted.length > 0 && seen[wanted[wanted.length - 1]] === walk) wanted.pop();
      if (wanted.length === 0) break;
      for (const direction of this.directions) {
        if (!this.isLinked(queue[next], direction)) continue;
        let end = queue[next] + direction;
        while (!this.#taken[end]) end += direction;
        if (seen[end] !== walk) queue.push(end);
        seen[end] = walk;
      }
    }
    return wanted.length === 0;
  }

  /** Whether the edges, and each patch round a cell that has lost its island, still have one. */
  canSpare(at: number): boolean {
    const { width, height } = this.#spec;
    const { row, col } = this.cellAt(at);
    if (!this.#inRow[0] || !this.#inRow[height - 1] || !this.#inCol[0] || !this.#inCol[width - 1]) return false;
    for (let top = Math.max(0, row - PATCH + 1); top <= Math.min(row, height - PATCH); top++) {
      for (let left = Math.max(0, col - PATCH + 1); left <= Math.min(col, width - PATCH); left++) {
        if (this.#isBare(this.indexOf({ row: top, col: left }))) return false;
      }
    }
    return true;
  }

  /** How much worse the fit is than at the last `keep`. */
  loss(): number {
    return this.tally.misfit() - this.#keptMisfit;
  }

  keep(): void {
    this.#journalled = 0;
    this.#keptMisfit = this.tally.misfit();
    this.#keptCounts.set(this.tally.counts);
  }

  /** Takes back the changes since the last `keep`. */
  revert(): void {
    if (this.#journalled === 0) return;
    const journal = this.#journal;
    for (let entry = this.#journalled - 2; entry >= 0; entry -= 2) this.#set(journal[entry], journal[entry + 1]);
    this.#journalled = 0;
    this.tally.counts.set(this.#keptCounts);
  }

  #rowOf(at: number): number {
    return ((at / this.#stride) | 0) - BORDER;
  }

  #isBare(corner: number): boolean {
    for (let start = corner; start < corner + PATCH * this.#stride; start += this.#stride) {
      for (let at = start; at < start + PATCH; at++) if (this.#taken[at]) return false;
    }
    return true;
  }

  /** Removes the bridge that passes a cell, if any. */
  #cut(at: number, loose: number[]): void {
    const direction = this.#courses[at];
    if (direction <= 0) return;
    while (!this.#taken[at]) at -= direction;
    loose.push(at);
    let length = 1;
    for (at += direction; !this.#taken[at]; at += direction, length++) this.#write(at, 0);
    loose.push(at);
    this.#countBridge(length, -1);
  }

  #write(at: number, course: number): void {
    this.#journal[this.#journalled++] = at;
    this.#journal[this.#journalled++] = this.#courses[at];
    this.#set(at, course);
  }

  #set(at: number, course: number): void {
    const step = Number(course === SOLID) - this.#taken[at];
    this.#courses[at] = course;
    if (step === 0) return;
    this.#taken[at] += step;
    this.#inRow[this.#rowOf(at)] += step;
    this.#inCol[(at % this.#stride) - BORDER] += step;
  }

  #countBridge(length: number, step: 1 | -1): void {
    const { counts } = this.tally;
    counts[AT.loops] += step;
    counts[AT.stretch] += step * (length - 2);
    if (length >= LONG) counts[AT.long] += step;
  }

  /** What an island adds to each count is worked out while its cell is empty. */
  #countIsland(at: number, step: 1 | -1): void {
    const { row, col } = this.cellAt(at);
    const { width, height, most } = this.#spec;
    const { counts } = this.tally;
    const taken = this.#taken;
    const stride = this.#stride;
    const diagonals = this.#diagonalsOf(at);
    counts[AT.loops] -= step;
    const edges = Number(row === 0 || row === height - 1) + Number(col === 0 || col === width - 1);
    if (edges > 0) counts[AT.rim] += step;
    if (edges > 1) counts[AT.corners] += step;
    if (diagonals === 0) counts[AT.loners] += step;
    counts[AT.diagonals] += step * diagonals;
    for (let quarter = 0; quarter < 4; quarter++) {
      const across = quarter & 1 ? 1 : -1;
      const down = quarter & 2 ? stride : -stride;
      const diagonal = at + across + down;
      const isOnBoard = (across > 0 ? col < width - 1 : col > 0) && (down > 0 ? row < height - 1 : row > 0);
      if (taken[diagonal] && this.#diagonalsOf(diagonal) === 0) counts[AT.loners] -= step;
      if (isOnBoard && !(taken[diagonal] | taken[at + across] | taken[at + down])) counts[AT.bare] -= step;
      if (taken[at + 2 * across] & taken[at + 2 * down] & taken[diagonal + across + down]) counts[AT.squares] += step;
    }
    counts[AT.nearPairs] += step * (taken[at - 2] + taken[at + 2] + taken[at - 2 * stride] + taken[at + 2 * stride]);
    counts[AT.farPairs] += step * (taken[at - 3] + taken[at + 3] + taken[at - 3 * stride] + taken[at + 3 * stride]);
    this.#countInLine(step, this.#inRow[row], most / height, at - col, 1, col, width);
    this.#countInLine(step, this.#inCol[col], most / width, at - row * stride, stride, row, height);
  }

  /** The same for the island's row or column, which has `others` in it where the average is `mean`. */
  #countInLine(
    step: number,
    others: number,
    mean: number,
    start: number,
    stride: number,
    place: number,
    side: number,
  ): void {
    const { counts } = this.tally;
    counts[AT.unevenness] += (step * (2 * (others - mean) + 1)) / mean;
    if (others < 3) counts[AT.thin] += step * THINNING[others];
    if (others === 0) {
      counts[AT.empty] -= step;
      counts[AT.margins] += step * (side - 1);
      return;
    }
    let first = 0;
    let last = side - 1;
    while (!this.#taken[start + first * stride]) first++;
    while (!this.#taken[start + last * stride]) last--;
    counts[AT.margins] -= step * Math.max(0, first - place, place - last);
  }

  #diagonalsOf(at: number): number {
    const taken = this.#taken;
    const stride = this.#stride;
    return taken[at - stride - 1] + taken[at - stride + 1] + taken[at + stride - 1] + taken[at + stride + 1];
  }
}
