import { expect, test } from 'vitest';
import type { Puzzle } from '../../rules/puzzle.ts';
import { finish } from '../../rules/task.ts';
import { CLOCKWISE, orient } from '../../rules/transform.ts';
import { generate } from './generate.ts';
import type { GenerateOptions } from './options.ts';
import { canonicalKey, DistinctPuzzles } from './distinct.ts';

test('an excluded puzzle is kept out, whichever way up it was given', () => {
  const options = { level: 'normal', seed: 'a' } as const;
  const first = generate(options);
  if (!first.ok) throw new Error(first.error.message);
  expect(finish(new DistinctPuzzles().next(options))).toEqual(first);
  const distinct = new DistinctPuzzles();
  distinct.exclude(orient(first.value, CLOCKWISE));
  const next = finish(distinct.next(options));
  expect(next.ok && canonicalKey(next.value) !== canonicalKey(first.value)).toBe(true);
});

test('a request that is impossible ends with the reason', () => {
  expect(finish(new DistinctPuzzles().next({ level: 'easy', width: 61 }))).toMatchObject({
    error: { code: 'bad-size' },
  });
});

function run(count: number, options: GenerateOptions) {
  const distinct = new DistinctPuzzles();
  const puzzles: Puzzle[] = [];
  for (let index = 0; index < count; index++) {
    const made = finish(distinct.next({ ...options, seed: `run/${index}` }));
    if (!made.ok) return { puzzles, error: made.error };
    puzzles.push(made.value);
  }
  return { puzzles };
}

const layoutKey = (puzzle: Puzzle) =>
  canonicalKey({ ...puzzle, islands: puzzle.islands.map((island) => ({ ...island, clue: null })) });

test.each(['game', 'print'] as const)('thirty easy 5×5 puzzles in the %s style have thirty layouts', (style) => {
  expect(new Set(run(30, { level: 'easy', width: 5, style }).puzzles.map(layoutKey)).size).toBe(30);
});

test('a board that has run out of layouts uses them again, with other clues', () => {
  const { puzzles } = run(40, { level: 'easy', width: 5, islands: 5 });
  const layouts = puzzles.map(layoutKey);
  const different = new Set(layouts).size;
  expect(new Set(puzzles.map(canonicalKey)).size).toBe(40);
  expect(different).toBeLessThan(40);
  expect(new Set(layouts.slice(0, different)).size).toBe(different);
});

test('more puzzles than there are is refused with how many turned up', () => {
  const { puzzles, error } = run(100, { level: 'fiendish', width: 5 });
  expect(error?.message).toContain(`Only ${puzzles.length} different puzzles`);
  expect(new Set(puzzles.map(canonicalKey)).size).toBe(puzzles.length);
});
