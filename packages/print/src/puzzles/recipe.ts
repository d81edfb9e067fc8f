import type { Entry, Puzzle, Result } from '@hashi-kit/engine';
import { canonicalKey, generating } from '@hashi-kit/engine/internal/compose';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import { reporting, type Work } from '../progress.ts';
import { countRecipe, type Settings } from '../settings/settings.ts';

/** Repeats in a row after which a batch is taken to have no new puzzles left. */
const MOST_REPEATS = 200;

/** A recipe's puzzles, none alike to another or to one of `given`. `made` keeps them for the next call. */
export function* generatingRecipe(
  { recipe, ladder, seed }: Settings,
  given: readonly Entry[],
  made: Map<string, Puzzle>,
): Work<Result<Entry[]>> {
  const total = countRecipe(recipe);
  const seen = new Set(total === 0 ? [] : given.map(({ puzzle }) => canonicalKey(puzzle)));
  const entries: Entry[] = [];
  // Seeds are counted for each kind of puzzle, so that changing one batch leaves the puzzles of the others as they were.
  const tries = new Map<string, number>();
  for (const { level, count, size, symmetry } of recipe) {
    const [width, height] = size?.split('x').map(Number) ?? [];
    const kind = [seed, ladder, level, size, symmetry].join('/');
    for (let left = count, repeats = 0; left > 0;) {
      tries.set(kind, (tries.get(kind) ?? 0) + 1);
      const options = { level, ladder, width, height, symmetry, seed: `${kind}/${tries.get(kind)}` };
      if (!made.has(options.seed)) {
        const result = yield* reporting(generating(options), { phase: 'generating', done: entries.length, total });
        if (!result.ok) return result;
        made.set(options.seed, result.value);
      }
      const puzzle = made.get(options.seed)!;
      const key = canonicalKey(puzzle);
      if (!seen.has(key)) {
        seen.add(key);
        entries.push({ puzzle });
        [left, repeats] = [left - 1, 0];
      } else if (++repeats > MOST_REPEATS) {
        const found = `Only ${count - left} different ${level} puzzles of this size were found, not ${count}.`;
        return fail('cannot-generate', `${found} Ask for fewer, or for a larger board.`);
      }
      yield { phase: 'generating', done: entries.length, total };
    }
  }
  return ok(entries);
}
