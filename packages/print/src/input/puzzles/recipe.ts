import type { Entry, GenerateOptions, Puzzle, Result } from '@hashi-kit/engine';
import { readScoreRange, readSize, DistinctPuzzles, sizeFor } from '@hashi-kit/engine/internal/compose';
import { scoring } from '@hashi-kit/engine/internal/grade';
import { ok, type Size, type Task } from '@hashi-kit/engine/internal/rules';
import { type PrintProgress, reporting, type Work } from '../progress.ts';
import { type Batch, countRecipe, type Settings } from '../settings/settings.ts';

/** A smaller board has too few different puzzles to fill a book. */
const SMALLEST_SIDE = 7;
/**
 * Multiples of this, less their whole part, are spread evenly from 0 to 1 however many are taken. So a section climbs
 * steadily, and a longer batch keeps the puzzles of a shorter one.
 */
const GOLDEN_STEP = 0.618034;

/**
 * A recipe's puzzles, none alike to another or to one of `excluded`. `made` keeps them for the next call; the editor
 * stores it with a book, so its keys must not change. `fits` says whether a board is comfortable in a puzzle's place.
 */
export function* generatingRecipe(
  { recipe, ladder, seed, order }: Settings,
  excluded: readonly Pick<Entry, 'puzzle'>[],
  made: Map<string, Puzzle>,
  fits: (size: Size) => boolean,
): Work<Result<Entry[]>> {
  const total = countRecipe(recipe);
  const distinct = new DistinctPuzzles();
  if (total > 0) for (const { puzzle } of excluded) distinct.exclude(puzzle);
  const entries: Entry[] = [];
  // Seeds are counted for each kind of puzzle, so that changing one batch leaves the puzzles of the others as they were.
  const counts = new Map<string, number>();
  for (const batch of recipe) {
    const { level, count, symmetry, style, islands } = batch;
    const range = batch.score === undefined ? ok(undefined) : readScoreRange(batch.score);
    if (!range.ok) return range;
    const size = batch.size ?? sizeToFit(batch, fits);
    const request: GenerateOptions = {
      level,
      ladder,
      symmetry,
      style,
      islands,
      score: range.value,
      ...readSize(size ?? ''),
    };
    const isSteered = style === 'print' || range.value !== undefined;
    const details = isSteered || islands ? [style ?? 'game', islands, batch.score] : [];
    const kind = [seed, ladder, level, size, symmetry, ...details].join('/');

    const puzzles: Puzzle[] = [];
    const progress = (): PrintProgress => ({ phase: 'generating', done: entries.length + puzzles.length, total });
    while (puzzles.length < count) {
      const number = (counts.get(kind) ?? 0) + 1;
      counts.set(kind, number);
      const options = { ...request, effort: (number * GOLDEN_STEP) % 1, seed: `${kind}/${number}` };
      const kept = made.get(options.seed);
      const result = yield* reporting(distinct.next(options, kept && ok(kept)), progress());
      if (!result.ok) return result;
      made.set(options.seed, result.value);
      puzzles.push(result.value);
      yield progress();
    }
    // A book in the order of scores is sorted later, as a whole.
    const ordered = isSteered && order === 'given' ? yield* reporting(sortingByScore(puzzles), progress()) : puzzles;
    for (const puzzle of ordered) entries.push({ puzzle });
  }
  return ok(entries);
}

/** In the print style: the largest board that fits, up to the level's own size. */
function sizeToFit({ level, style, symmetry, islands }: Batch, fits: (size: Size) => boolean): string | undefined {
  // A number of islands is chosen for a size, so the size must not change with the page.
  if (style !== 'print' || islands) return undefined;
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
