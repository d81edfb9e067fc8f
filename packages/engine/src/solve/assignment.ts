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

  constructor(lineCount: number) {
    const variables = lineCount * 2;
    this.holds = new Uint8Array(variables * 2);
    this.levels = new Int32Array(variables);
    this.places = new Int32Array(variables);
    this.trail = new Int32Array(variables);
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
    const kind = literal & 3;
    if ((kind === DOUBLE || kind === EMPTY) && !this.holds[literal ^ 2]) this.set(literal ^ 2, literal);
  }

  decide(literal: number): void {
    this.decisions.push(this.size);
    this.set(literal, null);
  }
}
