import { expect, test } from 'vitest';
import { puzzleOf } from '../../../rules/rows.ts';
import { solve } from '../../../solve/verdict.ts';
import { generate } from '../generate.ts';
import { traitsOf } from './measure.ts';
import { PROFILES } from './profiles.ts';
import { roomFor, TRAITS } from './traits.ts';

test('a puzzle’s traits are counted', () => {
  const puzzle = puzzleOf('4.4..2/....../4.3.1./.....1/2..1..');
  const bridges = [
    [0, 0, 0, 2, 2],
    [0, 2, 0, 5, 1],
    [0, 0, 2, 0, 2],
    [0, 2, 2, 2, 1],
    [0, 5, 3, 5, 1],
    [2, 0, 2, 2, 1],
    [2, 0, 4, 0, 1],
    [2, 2, 2, 4, 1],
    [4, 0, 4, 3, 1],
  ] as const;
  const shares = traitsOf(puzzle, bridges)!;
  const counts = TRAITS.map((trait, at) => [trait, Math.round(shares[at] * roomFor(trait, puzzle, 9))]);
  expect(Object.fromEntries(counts)).toMatchObject({
    islands: 9,
    rim: 7,
    corners: 3,
    loners: 7,
    diagonals: 1,
    nearPairs: 6,
    farPairs: 3,
    squares: 1,
    bare: 2,
    empty: 2,
    loops: 1,
    stretch: 3,
    long: 0,
    doubles: 2,
    ones: 3,
  });
});

test('touching islands are not measured', () => {
  expect(traitsOf(puzzleOf('11'), [[0, 0, 0, 1, 1]])).toBeUndefined();
});

test('generated puzzles have the profiles’ traits, on average', () => {
  const measured = Array.from({ length: 40 }, (_, seed) => {
    const made = generate({ style: 'print', level: 'hard', width: 13, seed });
    if (!made.ok) throw new Error(made.error.message);
    return traitsOf(made.value, solve(made.value).solutions[0])!;
  });
  const weights = PROFILES.hard;
  const total = weights.reduce((sum, weight) => sum + weight);
  for (const trait of ['islands', 'corners', 'nearPairs', 'loops', 'doubles', 'ones', 'openings'] as const) {
    const aim = PROFILES[trait].reduce((sum, value, column) => sum + value * weights[column], 0) / total / 1000;
    const mean = measured.reduce((sum, traits) => sum + traits[TRAITS.indexOf(trait)], 0) / measured.length;
    expect(Math.abs(mean / aim - 1), trait).toBeLessThan(0.3);
  }
});
