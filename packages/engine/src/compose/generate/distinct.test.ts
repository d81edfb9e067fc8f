import { expect, test } from 'vitest';
import { finish } from '../../rules/task.ts';
import { CLOCKWISE, orient } from '../../rules/transform.ts';
import { generate } from './generate.ts';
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
