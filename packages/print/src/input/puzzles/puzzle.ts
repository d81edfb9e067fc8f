import type { Bridge, Entry, Level, Step, Verdict } from '@hashi-kit/engine';
import type { Hint } from './hard-place.ts';

/** What printing needs to know of a puzzle, on one ladder. */
export interface Assessment {
  readonly verdict: Verdict;
  /** Null unless the puzzle is unique. */
  readonly level: Level | 'ungraded' | null;
  readonly score: number | null;
  readonly solution?: readonly Bridge[];
  /** Equal for puzzles that are alike under turning and mirroring. */
  readonly key: string;
  readonly hint?: Hint;
  readonly steps?: readonly Step[];
}

/** A puzzle that is ready to print. `source` is its place among those given, from 1. */
export interface Assessed extends Entry, Assessment {
  readonly source: number;
}

export interface Numbered extends Assessed {
  readonly number: number;
}

/** The number that ends a puzzle's name, as in "No. 412". */
export function ownNumberOf({ name = '' }: Pick<Entry, 'name'>): number | undefined {
  const digits = /(?:^|[\s#.])(\d{1,6})$/.exec(name.trim().slice(-10))?.[1];
  return digits === undefined ? undefined : Number(digits);
}
