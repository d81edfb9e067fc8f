import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { expect, it } from 'vitest';
import { datedFrom, merge, repeated } from './merge.ts';

const [a, b, c] = ['1.1', '2.2', '1..1'].map((rows) => ({ puzzle: puzzleOf(rows) }));

it('an added puzzle takes the place of the one with its date', () => {
  const merged = merge(datedFrom('2027-01-01', [a, b]), datedFrom('2026-12-31', [b, c]));
  expect(merged).toEqual(datedFrom('2026-12-31', [b, c, b]));
});

it('adding the same list twice adds it once', () => {
  expect(merge(merge([a], [b, c]), [b, c])).toEqual([a, b, c]);
});

it('finds what is repeated', () => {
  expect(repeated(['a', 'b', 'a', 'a', 'c'])).toEqual(['a']);
});
