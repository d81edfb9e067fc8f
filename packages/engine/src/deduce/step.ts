import type { Island, Line } from '../rules/puzzle.ts';

export type Technique = 'counting' | 'crossing' | 'pair-isolation' | 'connectivity' | 'island-analysis' | 'look-ahead';

/** The fewest and the most bridges that a line can carry. */
export interface LineBounds {
  readonly line: Line;
  readonly min: number;
  readonly max: number;
}

/** Why a position cannot be finished. */
export type Contradiction =
  /** An island has more bridges than its clue, or can no longer reach it. */
  | { readonly kind: 'over' | 'short'; readonly island: Island }
  /** Two lines that cross both need a bridge. */
  | { readonly kind: 'crossed'; readonly lines: readonly [Line, Line] }
  /** These islands are all finished, and cut off from the rest. */
  | { readonly kind: 'sealed'; readonly group: readonly Island[] };

export interface CountingEvidence {
  readonly kind: 'all-doubles' | 'only-partner' | 'floor' | 'cap' | 'finished';
  readonly island: Island;
  /** The fewest and the most bridges that the island's other lines bring. */
  readonly othersMin: number;
  readonly othersMax: number;
}

export interface CrossingEvidence {
  /** The line with a certain bridge. */
  readonly blocker: Line;
}

export interface PairEvidence {
  /** The clue that both islands have: 1 or 2. */
  readonly clue: number;
}

export interface ConnectivityEvidence {
  /** `seal`: filling the line would cut the group off. `exit`: the line is the group's only way out. */
  readonly kind: 'seal' | 'exit';
  readonly group: readonly Island[];
}

export interface IslandEvidence {
  readonly island: Island;
  /** The island's lines that can still carry a bridge, in the order up, left, right, down. */
  readonly lines: readonly Line[];
  /** Each way to finish the island, as a count for each of `lines`, and what rules it out, if anything does. */
  readonly ways: readonly { readonly counts: readonly number[]; readonly contradiction: Contradiction | null }[];
}

export interface LookAheadEvidence {
  /** The count that was supposed for the line. */
  readonly supposed: number;
  /** The counting and crossing steps that lead from it to the contradiction. */
  readonly chain: readonly Step[];
  readonly contradiction: Contradiction;
}

interface StepOf<T extends Technique, Evidence> {
  readonly technique: T;
  /** The lines narrowed, with their new bounds. Only island analysis narrows more than one. */
  readonly changes: readonly LineBounds[];
  readonly evidence: Evidence;
}

/** One deduction. */
export type Step =
  | StepOf<'counting', CountingEvidence>
  | StepOf<'crossing', CrossingEvidence>
  | StepOf<'pair-isolation', PairEvidence>
  | StepOf<'connectivity', ConnectivityEvidence>
  | StepOf<'island-analysis', IslandEvidence>
  | StepOf<'look-ahead', LookAheadEvidence>;
