import type { GenerateOptions } from '@hashi-kit/engine/compose';
import { readCode } from '@hashi-kit/engine/formats';
import type { Report } from '@hashi-kit/engine/grade';
import { canonicalKey, DistinctPuzzles } from '@hashi-kit/engine/internal/compose';
import { grading } from '@hashi-kit/engine/internal/grade';
import type { Task } from '@hashi-kit/engine/internal/rules';
import { findingPlan, type Plan } from '@hashi-kit/engine/internal/schedule';
import type { Puzzle, Result } from '@hashi-kit/engine/rules';
import type { JobControls } from '../../workers/protocol.ts';

export type Rating = Pick<Report, 'verdict' | 'level' | 'score'>;

export interface GenerateRequest {
  /** What each puzzle is to be. */
  readonly wanted: readonly Omit<GenerateOptions, 'seed'>[];
  readonly seed: string;
  /** The codes of puzzles that must not be made again. */
  readonly known: readonly string[];
}

export const jobs = {
  *rate(codes: readonly string[]): Task<Rating[]> {
    const ratings: Rating[] = [];
    for (const code of codes) {
      const { verdict, level, score } = yield* grading(puzzleIn(code), {});
      ratings.push({ verdict, level, score });
      yield;
    }
    return ratings;
  },

  /** For each puzzle, a key that it shares with its turned and mirrored forms. */
  *identify(codes: readonly string[]): Task<string[]> {
    const keys: string[] = [];
    for (const code of codes) {
      keys.push(canonicalKey(puzzleIn(code)));
      yield;
    }
    return keys;
  },

  /** The plan that these days of a series have kept to. */
  *findPlan(entries: readonly { readonly date?: string; readonly code: string }[]): Task<Result<Plan>> {
    return yield* findingPlan({ entries }, ({ code }) => puzzleIn(code));
  },

  /** Reports each new puzzle. Returns why it stopped short, if it did. */
  *generate({ wanted, seed, known }: GenerateRequest, { report }: JobControls<Puzzle>): Task<string | undefined> {
    const distinct = new DistinctPuzzles();
    for (const code of known) yield void distinct.exclude(puzzleIn(code));
    for (const [index, options] of wanted.entries()) {
      const result = yield* distinct.next({ ...options, seed: `${seed}/${index}` });
      if (!result.ok) return result.error.message;
      report(result.value);
      yield;
    }
    return undefined;
  },
};

function puzzleIn(code: string): Puzzle {
  const puzzle = readCode(code);
  if (!puzzle.ok) throw new Error(puzzle.error.message);
  return puzzle.value;
}
