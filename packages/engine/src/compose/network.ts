import { blockerOf } from '../rules/bridges.ts';
import { filled } from '../rules/filled.ts';
import { buildGraph, type Graph, NONE } from '../rules/graph.ts';
import { Partition } from '../rules/partition.ts';
import type { Island, Puzzle } from '../rules/puzzle.ts';
import { type Random, shuffledRange } from './random.ts';
import { SideFinder } from './side-finder.ts';

/** The percentage of changed doubles that are removed. The others become singles. */
const CLEARED = 25;

/** Bridges that join a layout's islands without crossing. The clues of `graph` follow them as they change. */
export class Network {
  readonly graph: Graph;
  readonly counts: number[];
  readonly #clues: number[];
  readonly #random: Random;
  readonly #doubles: number;
  readonly #loops: number;
  readonly #order: number[];
  readonly #sides: SideFinder;
  readonly #partition = new Partition();
  /** Lines and their old counts, since the last `keep`. */
  readonly #journal: number[] = [];
  #journalled = 0;
  /** How many lines carry a bridge. */
  used = 0;

  /**
   * `doubles` is the percentage of new bridges that are double; more of them make for easier puzzles. `loops` is the
   * percentage of the lines left free by a spanning tree that `plant` bridges too.
   */
  constructor(layout: Puzzle, random: Random, doubles = 30, loops = 35) {
    this.graph = buildGraph(layout);
    this.#clues = (this.graph.clues as number[]).fill(0);
    this.counts = filled(this.graph.lineCount, 0);
    this.#order = shuffledRange(this.graph.lineCount, random);
    this.#sides = new SideFinder(this.graph);
    this.#random = random;
    this.#doubles = doubles;
    this.#loops = loops;
  }

  /** Lays a random network with some loops. False if it found no way to join the islands. */
  plant(): boolean {
    const { first, second, islandCount } = this.graph;
    for (let tries = 0; !this.#join(); tries++) {
      const blocked = this.#order.filter((line) => this.#partition.areApart(first[line], second[line]));
      if (blocked.length === 0 || tries > islandCount / 2) return false;
      this.#force(blocked[this.#random(blocked.length)], this.newCount());
    }
    for (const line of this.#order) {
      if (this.counts[line] === 0 && this.#random(100) < this.#loops && this.#isFree(line))
        this.set(line, this.newCount());
    }
    this.keep();
    return true;
  }

  /** Sets a line, removes the bridges that cross it, and reconnects the network. False if the islands are left apart. */
  change(line: number, count: number): boolean {
    const from = this.#journalled;
    this.#force(line, count);
    for (let at = from, end = this.#journalled; at < end; at += 2) {
      if (!this.#reconnect(this.#journal[at], line)) return false;
    }
    return true;
  }

  /** Changes a line to another count at random. */
  vary(line: number): boolean {
    const count = this.counts[line];
    if (count === 2) return this.change(line, this.#random(100) < CLEARED ? 0 : 1);
    const next = this.newCount();
    return this.change(line, next === count ? 0 : next);
  }

  keep(): void {
    this.#journalled = 0;
  }

  /** Names the network as it is now, for `revert`. */
  get mark(): number {
    return this.#journalled;
  }

  /** Takes back the changes since the last `keep`, or since a later mark. */
  revert(mark = 0): void {
    const journal = this.#journal;
    for (let at = this.#journalled - 2; at >= mark; at -= 2) this.set(journal[at], journal[at + 1]);
    this.#journalled = mark;
  }

  puzzle(): Puzzle {
    const { width, height, islands } = this.graph.puzzle;
    const numbered: Island[] = [];
    for (let island = 0; island < islands.length; island++) {
      numbered.push({ row: islands[island].row, col: islands[island].col, clue: this.#clues[island] });
    }
    return { width, height, islands: numbered };
  }

  /** The lines whose counts have been set since the last `keep`. */
  protected changedLines(): number[] {
    return this.#journal.slice(0, this.#journalled).filter((_, at) => at % 2 === 0);
  }

  protected newCount(): number {
    return this.#random(100) < this.#doubles ? 2 : 1;
  }

  /** If a line that lost its bridges has left its ends apart, joins them some other way than by `spared`. */
  #reconnect(lost: number, spared: number): boolean {
    for (let all; this.counts[lost] === 0 && (all = this.#sides.exitsOfSmallerSide(this.counts, lost));) {
      const exits = all.filter((exit) => exit !== spared && this.#isFree(exit));
      if (exits.length === 0) return false;
      this.set(exits[this.#random(exits.length)], this.newCount());
    }
    return true;
  }

  #isFree(line: number): boolean {
    return blockerOf(this.graph, this.counts, line) === NONE;
  }

  #force(line: number, count: number): void {
    const others = this.graph.crossings[line];
    for (let i = 0; i < others.length && count > 0; i++) if (this.counts[others[i]] > 0) this.set(others[i], 0);
    this.set(line, count);
  }

  protected set(line: number, count: number): void {
    const old = this.counts[line];
    this.#journal[this.#journalled++] = line;
    this.#journal[this.#journalled++] = old;
    this.counts[line] = count;
    this.#clues[this.graph.first[line]] += count - old;
    this.#clues[this.graph.second[line]] += count - old;
    this.used += Math.sign(count) - Math.sign(old);
  }

  /** Bridges free lines between separate groups, until there is one group or no such line. */
  #join(): boolean {
    const { first, second, islandCount, lineCount } = this.graph;
    const partition = this.#partition.reset(islandCount);
    for (let line = 0; line < lineCount; line++) if (this.counts[line] > 0) partition.merge(first[line], second[line]);
    for (let step = 0, from = this.#random(lineCount); step < lineCount && partition.groups > 1; step++) {
      const line = this.#order[(from + step) % lineCount];
      if (this.counts[line] === 0) this.#link(line);
    }
    return partition.groups === 1;
  }

  #link(line: number): void {
    const { first, second } = this.graph;
    if (this.#isFree(line) && this.#partition.merge(first[line], second[line])) this.set(line, this.newCount());
  }
}
