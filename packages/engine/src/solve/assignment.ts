import type { Graph } from '../rules/graph.ts';

/**
 * Each line has two variables, "at least one bridge" and "two bridges". A literal is `line * 4` plus one of these, so
 * `literal >> 1` is its variable and `literal ^ 1` its negation.
 */
export const SOME = 0;
export const EMPTY = 1;
export const DOUBLE = 2;
export const NOT_DOUBLE = 3;

/** Literals of which at least one holds. */
export type Clause = number[];

/**
 * Why a literal holds: a clause, one other literal, or (as `~island`) an island's clue. Null for a decision or a given.
 * A clue's reason is only spelt out if a conflict needs it.
 */
export type Reason = Clause | number | null;

/** The literals that hold so far, in the order in which they were set. */
export class Assignment {
  /** By literal: 1 where it holds. */
  readonly holds: Uint8Array;
  /** By variable: its decision level, its place on the trail, and its reason. */
  readonly levels: Int32Array;
  readonly places: Int32Array;
  readonly reasons: Reason[];
  readonly trail: Int32Array;
  size = 0;
  /** Where on the trail each decision stands. */
  readonly decisions: number[] = [];

  /** By island: how many more bridges its clue needs, and how many of its lines' possible ones it can do without. */
  readonly missing: Int32Array;
  readonly spare: Int32Array;
  readonly #first: readonly number[];
  readonly #second: readonly number[];

  constructor({ lineCount, islandCount, clues, linesAt, first, second }: Graph) {
    const variables = lineCount * 2;
    this.holds = new Uint8Array(variables * 2);
    // One allocation, because for a small puzzle each costs as much as a part of its search.
    const numbers = new Int32Array(variables * 3 + islandCount * 2);
    this.levels = numbers.subarray(0, variables);
    this.places = numbers.subarray(variables, variables * 2);
    this.trail = numbers.subarray(variables * 2, variables * 3);
    this.missing = numbers.subarray(variables * 3, variables * 3 + islandCount);
    this.spare = numbers.subarray(variables * 3 + islandCount);
    this.#first = first;
    this.#second = second;
    for (let island = 0; island < islandCount; island++) {
      this.missing[island] = clues[island];
      this.spare[island] = linesAt[island].length * 2 - clues[island];
    }
    this.reasons = new Array<Reason>(variables).fill(null);
  }

  min(line: number): number {
    return this.holds[line * 4 + SOME] + this.holds[line * 4 + DOUBLE];
  }

  max(line: number): number {
    return 2 - this.holds[line * 4 + EMPTY] - this.holds[line * 4 + NOT_DOUBLE];
  }

  /** Sets an open literal. The line's other variable follows at once, so that `min` and `max` are always right. */
  set(literal: number, reason: Reason): void {
    const variable = literal >> 1;
    this.holds[literal] = 1;
    this.levels[variable] = this.decisions.length;
    this.places[variable] = this.size;
    this.reasons[variable] = reason;
    this.trail[this.size++] = literal;
    this.#count(literal, -1);
    const kind = literal & 3;
    if ((kind === DOUBLE || kind === EMPTY) && !this.holds[literal ^ 2]) this.set(literal ^ 2, literal);
  }

  /** Takes back the last literal that was set, and returns it. */
  unset(): number {
    const literal = this.trail[--this.size];
    this.holds[literal] = 0;
    this.#count(literal, 1);
    return literal;
  }

  /** Every literal either raises its line's minimum by one, or lowers its maximum by one. */
  #count(literal: number, change: number): void {
    const counts = literal & 1 ? this.spare : this.missing;
    counts[this.#first[literal >> 2]] += change;
    counts[this.#second[literal >> 2]] += change;
  }

  decide(literal: number): void {
    this.decisions.push(this.size);
    this.set(literal, null);
  }
}
