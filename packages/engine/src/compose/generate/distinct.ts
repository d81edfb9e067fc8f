import type { Puzzle } from '../../rules/puzzle.ts';
import { fail, ok, type Result } from '../../rules/result.ts';
import type { Task } from '../../rules/task.ts';
import { canonicalOrientation } from '../../rules/transform.ts';
import { generating } from './generate.ts';
import { type GenerateOptions, sizeFor } from './options.ts';

/** For each cell of the board, the work to spend on finding a layout that is new, and then a puzzle that is. */
const LAYOUT_WORK = 6000;
const PUZZLE_WORK = 20_000;
/** A request that has been met before is given up after this many searches in a row that ran out of budget. */
const MOST_FAILURES = 10;

/** A kind of request: how many puzzles it has made, and whether it has run out of layouts. */
interface Kind {
  made: number;
  isCrowded: boolean;
}

/** A text that two puzzles share exactly when one is the other turned or mirrored. It is not for storing. */
export function canonicalKey(puzzle: Puzzle): string {
  const { width, height, islands } = canonicalOrientation(puzzle);
  return `${width}x${height}:${islands.map(({ row, col, clue }) => (row * width + col) * 9 + (clue ?? 0)).join()}`;
}

/**
 * Generates puzzles one after another, no two of them alike when turned or mirrored. Nor do two have their islands in the
 * same places, until a small board has no other places to give.
 */
export class DistinctPuzzles {
  readonly #layouts = new Set<number>();
  readonly #puzzles = new Set<number>();
  readonly #kinds = new Map<string, Kind>();

  /** Keeps a puzzle from being made. */
  exclude(puzzle: Puzzle): void {
    this.#layouts.add(fingerprint(puzzle, false));
    this.#puzzles.add(fingerprint(puzzle, true));
  }

  /**
   * The next puzzle. Give each call a seed of its own; a repeat is tried again with seeds derived from that one.
   * `firstTry` is the result of `generate(options)`, for a caller that has it from another thread or from a cache.
   */
  *next(options: GenerateOptions, firstTry?: Result<Puzzle>): Task<Result<Puzzle>> {
    const kind = this.#kindOf(options);
    let result = firstTry ?? (yield* generating(options));
    // A request that has been met before was only unlucky. One that never has is likely to be impossible.
    for (let tries = 1; !result.ok; tries++) {
      if (kind.made === 0 || tries === MOST_FAILURES) return result;
      result = yield* generating(retryOf(options, tries));
    }
    if (!this.#addIfNew(result.value)) result = yield* this.#replacing(result.value, options, kind);
    if (result.ok) kind.made++;
    return result;
  }

  /** Looks for a new layout in place of a puzzle whose own has been used, or failing that a new puzzle. */
  *#replacing(puzzle: Puzzle, options: GenerateOptions, kind: Kind): Task<Result<Puzzle>> {
    const isUsed = (layout: Puzzle): boolean => this.#layouts.has(fingerprint(layout, false));
    const isRepeat = (other: Puzzle): boolean => this.#puzzles.has(fingerprint(other, true));
    let result = ok(puzzle);
    if (!kind.isCrowded) {
      const other = yield* generating(retryOf(options, 'layout', LAYOUT_WORK), { isUsed });
      if (other.ok) result = other;
      else kind.isCrowded = true;
    }
    if (kind.isCrowded && isRepeat(puzzle))
      result = yield* generating(retryOf(options, 'puzzle', PUZZLE_WORK), { isRepeat });
    if (!result.ok) {
      const found = `Only ${kind.made} different ${kind.made === 1 ? 'puzzle' : 'puzzles'} turned up`;
      return fail('cannot-generate', `${found} at ${options.level}. Ask for fewer, or for a larger board.`);
    }
    this.exclude(result.value);
    return result;
  }

  /** A puzzle on a new layout is new itself. */
  #addIfNew(puzzle: Puzzle): boolean {
    const layout = fingerprint(puzzle, false);
    if (this.#layouts.has(layout)) return false;
    this.#layouts.add(layout);
    this.#puzzles.add(fingerprint(puzzle, true));
    return true;
  }

  #kindOf(options: GenerateOptions): Kind {
    const name = JSON.stringify({ ...options, seed: undefined, effort: undefined });
    const kind = this.#kinds.get(name) ?? { made: 0, isCrowded: false };
    this.#kinds.set(name, kind);
    return kind;
  }
}

/** The same request with another seed, and perhaps a budget of so much `work` a cell. */
function retryOf(options: GenerateOptions, tag: string | number, work?: number): GenerateOptions {
  const { width, height } = sizeFor(options);
  return { ...options, seed: `${options.seed}/${tag}`, budget: work ? work * width * height : options.budget };
}

/**
 * A number that a puzzle shares with its turned and mirrored images, and is far quicker to find than its key. The rare
 * other puzzle that shares it is merely passed over.
 */
function fingerprint({ width, height, islands }: Puzzle, withClues: boolean): number {
  let total = 0;
  for (let flips = 0; flips < 8; flips++) {
    let sum = scramble(flips & 4 ? height * 256 + width : width * 256 + height);
    for (let island = 0; island < islands.length; island++) {
      const { row, col, clue } = islands[island];
      const y = flips & 1 ? height - 1 - row : row;
      const x = flips & 2 ? width - 1 - col : col;
      sum += scramble((flips & 4 ? x * 256 + y : y * 256 + x) + ((withClues ? (clue ?? 9) : 10) << 16));
    }
    total += scramble(sum >>> 0) * 0x1_0000 + (sum % 65_521);
  }
  return total;
}

/** Spreads nearby whole numbers all over 32 bits. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x7feb352d);
  const twice = Math.imul(once ^ (once >>> 15), 0x846ca68b);
  return (twice ^ (twice >>> 16)) >>> 0;
}
