import type { Puzzle } from '../../rules/puzzle.ts';
import { fail, type Result } from '../../rules/result.ts';
import type { Task } from '../../rules/task.ts';
import { canonicalOrientation } from '../../rules/transform.ts';
import { generating } from './generate.ts';
import type { GenerateOptions } from './options.ts';

/** One puzzle is given up after this many tries that were repeats, or this many that ran out of budget. */
const MOST_REPEATS = 2000;
const MOST_FAILURES = 10;

/** A text that two puzzles share exactly when one is the other turned or mirrored. It is not for storing. */
export function canonicalKey(puzzle: Puzzle): string {
  const { width, height, islands } = canonicalOrientation(puzzle);
  return `${width}x${height}:${islands.map(({ row, col, clue }) => (row * width + col) * 9 + (clue ?? 0)).join()}`;
}

/** Generates puzzles one after another, no two of them alike when turned or mirrored. */
export class DistinctPuzzles {
  readonly #seen = new Set<string>();
  /** How many puzzles it has made for each kind of request. */
  readonly #made = new Map<string, number>();

  /** Keeps a puzzle from being made. False if it was out already. */
  exclude(puzzle: Puzzle): boolean {
    return this.#seen.size < this.#seen.add(canonicalKey(puzzle)).size;
  }

  /**
   * The next puzzle. Give each call a seed of its own; a repeat is tried again with seeds derived from that one.
   * `firstTry` is the result of `generate(options)`, for a caller that has it from another thread or from a cache.
   */
  *next(options: GenerateOptions, firstTry?: Result<Puzzle>): Task<Result<Puzzle>> {
    const kind = JSON.stringify({ ...options, seed: undefined, effort: undefined });
    const made = this.#made.get(kind) ?? 0;
    let result = firstTry ?? (yield* generating(options));
    for (let tries = 1, failures = 0; !result.ok || !this.exclude(result.value); tries++) {
      // A request that has been met before was only unlucky. One that never has is likely to be impossible.
      if (!result.ok && (made === 0 || ++failures === MOST_FAILURES)) return result;
      if (tries === MOST_REPEATS) {
        const found = `Only ${made} different ${made === 1 ? 'puzzle' : 'puzzles'} turned up`;
        return fail('cannot-generate', `${found} at ${options.level}. Ask for fewer, or for a larger board.`);
      }
      yield;
      result = yield* generating({ ...options, seed: `${options.seed}/${tries}` });
    }
    this.#made.set(kind, made + 1);
    return result;
  }
}
