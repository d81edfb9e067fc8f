// Where a text can be read in two ways, the way that gives a sound puzzle is the one that its writer meant.
import type { Puzzle } from '../rules/puzzle.ts';
import { solve, type Verdict } from '../solve/verdict.ts';

/** Enough for any puzzle made for people, and it keeps reading quick whatever the file holds. */
const BUDGET = 200_000;

export function quickVerdict(puzzle: Puzzle): Verdict {
  // Every bridge has two ends, which rules out half of all wrong readings at no cost.
  const total = puzzle.islands.reduce((sum, { clue }) => sum + (clue ?? NaN), 0);
  return total % 2 === 1 ? 'none' : solve(puzzle, { budget: BUDGET }).verdict;
}
