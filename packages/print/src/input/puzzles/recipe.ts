import { type Entry, type GenerateOptions, type Puzzle, type Result, writeCode } from '@hashi-kit/engine';
import { readScoreRange, readSize, DistinctPuzzles, sizeFor } from '@hashi-kit/engine/internal/compose';
import { scoring } from '@hashi-kit/engine/internal/grade';
import { ok, type Size, type Task } from '@hashi-kit/engine/internal/rules';
import { type PrintProgress, reporting, type Work } from '../progress.ts';
import { type Batch, countRecipe, type Settings } from '../settings/settings.ts';
import { generatedCodes, heldCodes, isFitted, kindOf, placesOf, puzzlesOf } from './held.ts';

/** A smaller board has too few different puzzles to fill a book. */
const SMALLEST_SIDE = 7;
/**
 * Multiples of this, less their whole part, are spread evenly from 0 to 1 however many are taken. So a section climbs
 * steadily, and a longer batch keeps the puzzles of a shorter one.
 */
const GOLDEN_STEP = 0.618034;

export interface RecipeOptions {
  /** Whether a board is comfortable in a puzzle's place on the page. */
  readonly fits: (size: Size) => boolean;
  /** Puzzles not to make, besides those of the book and of its earlier volumes. */
  readonly exclude?: readonly Pick<Entry, 'puzzle'>[];
  /** Replace the puzzles that were sized for another page. */
  readonly refit?: boolean;
  /** Puzzles that were made before, by their seeds. */
  readonly cache?: Map<string, Puzzle>;
}

/** Puzzles of one batch that were sized for another page, by their places, and the size that would suit this one. */
export interface Misfit {
  readonly batch: Batch;
  readonly places: readonly string[];
  readonly size: string;
}

export interface FilledRecipe {
  /** Those of its puzzles that are not among the given ones. */
  readonly entries: readonly Entry[];
  readonly generated: NonNullable<Settings['generated']>;
  readonly misfits: readonly Misfit[];
}

/** Fills a recipe's empty places with puzzles that are alike to no other, and leaves the filled ones as they are. */
export function* generatingRecipe(settings: Settings, options: RecipeOptions): Work<Result<FilledRecipe>> {
  const { recipe, ladder, order, collection, earlier = [] } = settings;
  const { fits, exclude = [], refit = false, cache = new Map<string, Puzzle>() } = options;
  const total = countRecipe(recipe);
  const distinct = new DistinctPuzzles();
  if (refit || generatedCodes(settings).length < total) {
    const known = puzzlesOf([...heldCodes(settings), ...earlier.flatMap(({ puzzles }) => puzzles)]);
    for (const puzzle of [...known, ...exclude.map((entry) => entry.puzzle)]) distinct.exclude(puzzle);
  }
  const given = new Set(collection?.puzzles.map(({ code }) => code));
  const [entries, misfits]: [Entry[], Misfit[]] = [[], []];
  const generated: Record<string, string> = {};
  let done = 0;
  const progress = (): PrintProgress => ({ phase: 'generating', done, total });

  for (const [index, places] of placesOf(settings).entries()) {
    const batch = recipe[index];
    const { level, symmetry, style, islands } = batch;
    const range = batch.score === undefined ? ok(undefined) : readScoreRange(batch.score);
    if (!range.ok) return range;
    const size = isFitted(batch) ? sizeToFit(batch, fits) : batch.size;
    const score = range.value;
    const request: GenerateOptions = { level, ladder, symmetry, style, islands, score, ...readSize(size ?? '') };
    const isMisfit = (code?: string): boolean => isFitted(batch) && !!code && !code.startsWith(`${size}:`);

    const puzzles: Puzzle[] = [];
    for (const place of places) {
      const held = settings.generated?.[place];
      let [puzzle] = held && !(refit && isMisfit(held) && !given.has(held)) ? puzzlesOf([held]) : [];
      if (!puzzle) {
        const number = Number(place.split('/').at(-1));
        const seed = `${kindOf(settings, batch, size)}/${number}`;
        const cached = cache.get(seed);
        const next = distinct.next({ ...request, effort: (number * GOLDEN_STEP) % 1, seed }, cached && ok(cached));
        const made = yield* reporting(next, progress());
        if (!made.ok) return made;
        cache.set(seed, (puzzle = made.value));
      }
      generated[place] = writeCode(puzzle);
      if (!given.has(generated[place])) puzzles.push(puzzle);
      done++;
      yield progress();
    }
    const unsuited = places.filter((place) => isMisfit(generated[place]) && !given.has(generated[place]));
    if (unsuited.length > 0) misfits.push({ batch, places: unsuited, size: size! });
    // A book in the order of scores is sorted later, as a whole.
    const climbs = order === 'given' && (style === 'print' || score !== undefined);
    for (const puzzle of climbs ? yield* reporting(sortingByScore(puzzles), progress()) : puzzles)
      entries.push({ puzzle });
  }
  return ok({ entries, generated, misfits });
}

/** The largest board that fits, up to the level's own size. */
function sizeToFit({ level, style, symmetry }: Batch, fits: (size: Size) => boolean): string {
  const usual = sizeFor({ level, style, symmetry });
  let best = { width: SMALLEST_SIDE, height: SMALLEST_SIDE };
  for (let width = SMALLEST_SIDE; width <= usual.width; width += symmetry === 'mirror' ? 2 : 1) {
    for (let height = SMALLEST_SIDE; height <= usual.height; height++) {
      const isAllowed = symmetry !== 'quarter' || width === height;
      if (isAllowed && width * height > best.width * best.height && fits({ width, height })) best = { width, height };
    }
  }
  return `${best.width}x${best.height}`;
}

function* sortingByScore(puzzles: readonly Puzzle[]): Task<Puzzle[]> {
  const scores = new Map<Puzzle, number>();
  for (const puzzle of puzzles) scores.set(puzzle, yield* scoring(puzzle));
  return [...puzzles].sort((a, b) => scores.get(a)! - scores.get(b)!);
}
