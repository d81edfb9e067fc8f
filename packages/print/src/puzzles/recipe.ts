import type { Entry, Puzzle, Result } from '@hashi-kit/engine';
import { generating, Series } from '@hashi-kit/engine/internal/compose';
import { ok } from '@hashi-kit/engine/internal/rules';
import { reporting, type Work } from '../progress.ts';
import { countRecipe, type Settings } from '../settings/settings.ts';

/** A recipe's puzzles, none alike to another or to one of `given`. `made` keeps them for the next call. */
export function* generatingRecipe(
  { recipe, ladder, seed }: Settings,
  given: readonly Entry[],
  made: Map<string, Puzzle>,
): Work<Result<Entry[]>> {
  const total = countRecipe(recipe);
  const series = new Series();
  if (total > 0) for (const { puzzle } of given) series.exclude(puzzle);
  const entries: Entry[] = [];
  // Seeds are counted for each kind of puzzle, so that changing one batch leaves the puzzles of the others as they were.
  const counts = new Map<string, number>();
  for (const { level, count, size, symmetry } of recipe) {
    const [width, height] = size?.split('x').map(Number) ?? [];
    const kind = [seed, ladder, level, size, symmetry].join('/');
    for (let index = 0; index < count; index++) {
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      const options = { level, ladder, width, height, symmetry, seed: `${kind}/${counts.get(kind)}` };
      const progress = { phase: 'generating', done: entries.length, total } as const;
      const kept = made.get(options.seed);
      const firstTry = kept ? ok(kept) : yield* reporting(generating(options), progress);
      if (firstTry.ok) made.set(options.seed, firstTry.value);
      const result = yield* reporting(series.next(options, firstTry), progress);
      if (!result.ok) return result;
      entries.push({ puzzle: result.value });
      yield { ...progress, done: entries.length };
    }
  }
  return ok(entries);
}
