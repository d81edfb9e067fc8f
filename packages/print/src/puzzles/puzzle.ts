import type { Bridge, Entry, Level, Step, Verdict } from '@hashi-kit/engine';
import { rankOf } from '@hashi-kit/engine/internal/deduce';
import type { Settings } from '../settings/settings.ts';

/** What printing needs to know of a puzzle, on one ladder. */
export interface Assessment {
  readonly verdict: Verdict;
  /** Null unless the puzzle is unique. */
  readonly level: Level | 'ungraded' | null;
  readonly score: number | null;
  readonly solution?: readonly Bridge[];
  /** Equal for puzzles that are alike under turning and mirroring. */
  readonly key: string;
  readonly hint?: string;
  readonly steps?: readonly Step[];
}

/** A puzzle that is ready to print. `source` is its place among those given, from 1. */
export interface Assessed extends Entry, Assessment {
  readonly source: number;
}

export interface Numbered extends Assessed {
  readonly number: number;
}

/** Puts pieces in the order in which they are printed, and numbers them. */
export function numberPuzzles(pieces: readonly Assessed[], { order, ladder, firstNumber }: Settings): Numbered[] {
  const byScore = (a: Assessed, b: Assessed): number =>
    rankOf(a.level, ladder) - rankOf(b.level, ladder) || (a.score ?? 0) - (b.score ?? 0);
  const ordered = order === 'score' ? pieces.toSorted(byScore) : pieces;
  return ordered.map((piece, index) => ({ ...piece, number: firstNumber + index }));
}
