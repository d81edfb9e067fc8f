import { Bounds } from '../../deduce/bounds.ts';
import { settleBasics } from '../../deduce/climb.ts';
import { blockerOf } from '../../rules/bridges.ts';
import { type Counts, type Graph, NONE, otherEnd } from '../../rules/graph.ts';
import { Network } from '../network.ts';
import type { Random } from '../random.ts';

/** The most lines that one change may be passed along. */
const LONGEST_DETOUR = 12;

/** A network whose changes keep the clues that a puzzle was given with. The puzzle must have a solution. */
export class PinnedNetwork extends Network {
  readonly #given: readonly number[];
  /** What the given clues alone allow each line. */
  readonly #allowed: Bounds;
  readonly #random: Random;

  constructor(given: Graph, random: Random) {
    super(given.puzzle, random);
    this.#given = given.clues;
    this.#allowed = new Bounds(given);
    this.#random = random;
    settleBasics(this.#allowed);
  }

  /** Lays a solution of the given puzzle on the empty network. */
  lay(solution: Counts): void {
    for (let line = 0; line < this.graph.lineCount; line++) if (solution[line] > 0) super.change(line, solution[line]);
    this.keep();
  }

  /** A pinned island that gains a bridge on one line loses one on another, and so on up to an island that is free. */
  override change(line: number, count: number): boolean {
    if (!this.#allows(line, count)) return false;
    const shifts = new Map([[line, Math.sign(count - this.counts[line])]]);
    if (!super.change(line, count)) return false;
    for (let length = 0; length < LONGEST_DETOUR; length++) {
      // Only an island at the end of a changed line can be off its clue.
      const ends = this.changedLines().flatMap((changed) => [this.graph.first[changed], this.graph.second[changed]]);
      const island = Math.min(...ends.filter((end) => this.#given[end] > 0 && this.#wantOf(end) !== 0));
      if (island === Infinity) return true;
      const shift = this.#wantOf(island);
      const next = this.#detour(island, shift, shifts);
      if (next === NONE || !super.change(next, this.counts[next] + shift)) return false;
      shifts.set(next, shift);
    }
    return false;
  }

  /** 1 if a pinned island has too few bridges, -1 if too many. */
  #wantOf(island: number): number {
    return Math.sign(this.#given[island] - this.graph.clues[island]);
  }

  #allows(line: number, count: number): boolean {
    return count >= this.#allowed.min[line] && count <= this.#allowed.max[line];
  }

  /** A line of the island that can shift without undoing an earlier shift: if possible one that ends the detour. */
  #detour(island: number, shift: number, shifts: ReadonlyMap<number, number>): number {
    const { graph, counts } = this;
    const possible = graph.linesAt[island].filter(
      (line) =>
        shifts.get(line) !== -shift &&
        this.#allows(line, counts[line] + shift) &&
        blockerOf(graph, counts, line) === NONE,
    );
    const ending = possible.filter((line) => {
      const partner = otherEnd(graph, line, island);
      return this.#given[partner] === 0 || this.#wantOf(partner) === shift;
    });
    const choices = ending.length > 0 ? ending : possible;
    return choices[this.#random(choices.length)] ?? NONE;
  }
}
