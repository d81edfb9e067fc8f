import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../deduce/ladder.ts';
import { grade } from '../../grade/report.ts';
import type { Puzzle } from '../../rules/puzzle.ts';
import { puzzleOf } from '../../rules/rows.ts';
import { smallBoards } from '../../rules/testing/boards.ts';
import { bruteForce } from '../../rules/testing/brute-force.ts';
import { solve } from '../../solve/verdict.ts';
import { generate } from '../generate/generate.ts';
import { seededRandom } from '../random.ts';
import { scatter } from '../generate/scatter.ts';
import { erased } from '../testing/spoil.ts';
import { numbering, numberIslands, type NumberOptions } from './number.ts';

const HEART = puzzleOf('.??.??./???????/???????/.?????./..???../...?...');
const lattice = (side: number) => puzzleOf(new Array<string>(side).fill('?'.repeat(side)));

function numbered(puzzle: Puzzle, options?: NumberOptions) {
  const result = numberIslands(puzzle, options);
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

function refusal(rows: string, options?: NumberOptions) {
  const result = numberIslands(puzzleOf(rows), options);
  if (result.ok) throw new Error('It was numbered.');
  return { ...result.error, islands: result.error.islands.map(({ row, col }) => `${row},${col}`).sort() };
}

function expectGivensKept(given: Puzzle, { islands }: Puzzle) {
  expect(islands.map((island, index) => (given.islands[index].clue ? island : erased(island)))).toEqual(given.islands);
  expect(islands.filter(({ clue }) => clue === null)).toEqual([]);
}

describe('numberIslands', () => {
  it.each(LEVELS.standard)('numbers a heart as %s, with varied clues', (level) => {
    const { puzzle, level: reported } = numbered(HEART, { level });
    expect([reported, grade(puzzle).level]).toEqual([level, level]);
    expect(new Set(puzzle.islands.map(({ clue }) => clue)).size).toBeGreaterThanOrEqual(4);
    expectGivensKept(HEART, puzzle);
  });

  it.each(LEVELS.classic)('meets the classic level %s', (level) => {
    const layout = puzzleOf('?.?.?.?/......./?..?..?/......./?.?.?.?/......./?..?..?');
    expect(grade(numbered(layout, { level, ladder: 'classic' }).puzzle).classic).toBe(level);
  });

  it('gives the nearest level when a shape cannot have the one asked for', () => {
    const { puzzle, level } = numbered(lattice(2), { level: 'fiendish' });
    expect([level, grade(puzzle).level]).toEqual(['normal', 'normal']);
  });

  it('keeps the given clues of a partly numbered puzzle, and finds its level again', () => {
    for (const seed of [1, 2, 3, 4]) {
      const made = generate({ level: 'hard', seed });
      if (!made.ok) throw new Error(made.error.message);
      const given = {
        ...made.value,
        islands: made.value.islands.map((island, at) => (at % 2 ? island : erased(island))),
      };
      const { puzzle } = numbered(given, { level: 'hard' });
      expectGivensKept(given, puzzle);
      expect(grade(puzzle).level).toBe('hard');
    }
  });

  it('succeeds on a small board exactly when some numbering is unique', async () => {
    await fc.assert(
      fc.property(smallBoards({ most: 7 }), fc.nat(127), (board, mask) => {
        const given = {
          ...board,
          islands: board.islands.map((island, at) => (mask & (1 << at) ? erased(island) : island)),
        };
        const numberings = bruteForce(given).map((bridges) =>
          given.islands
            .map(({ row, col }) =>
              bridges.filter(([r1, c1, r2, c2]) => (r1 === row && c1 === col) || (r2 === row && c2 === col)),
            )
            .map((ends) => ends.reduce((clue, bridge) => clue + bridge[4], 0))
            .join(),
        );
        const result = numberIslands(given, { budget: 20_000 });
        expect(result.ok).toBe(numberings.some((clues) => numberings.indexOf(clues) === numberings.lastIndexOf(clues)));
        if (!result.ok) return;
        expectGivensKept(given, result.value.puzzle);
        expect(bruteForce(result.value.puzzle)).toHaveLength(1);
        expect(result.value.level).toBe(grade(result.value.puzzle).level);
      }),
    );
  });

  it('repeats with a seed and varies with another', () => {
    expect(numbered(HEART, { seed: 'a' })).toEqual(numbered(HEART, { seed: 'a' }));
    expect(numbered(HEART, { seed: 'a' })).not.toEqual(numbered(HEART, { seed: 'b' }));
  });

  it('numbers a large lattice, pausing on the way', () => {
    const task = numbering(lattice(28), { level: 'hard' });
    let pauses = 0;
    let slice = task.next();
    for (; !slice.done; slice = task.next()) pauses++;
    expect(slice.value.ok && grade(slice.value.value.puzzle).level).toBe('hard');
    expect(pauses).toBeGreaterThan(10);
  });

  it.each([
    ['too-few-islands', '?', ['0,0']],
    ['lonely-island', '?.?./...?', ['1,3']],
    ['out-of-sight', '??.../..???', ['0,0', '0,1']],
    ['clue-too-big', '?.5.?', ['0,2']],
    ['conflict', '?.1.?', ['0,2']],
    ['ambiguous', '3.4.?/...../3.3..', ['0,0', '0,2', '2,0', '2,2']],
    ['ambiguous', '33/33', ['0,0', '0,1', '1,0', '1,1']],
  ])('refuses with %s for %s, and blames the islands', (code, rows, islands) => {
    expect(refusal(rows, { budget: 20_000 })).toMatchObject({ code, islands });
  });

  it('numbers 8,000 islands, where the solver is slower to prove them unique than the grader', () => {
    const random = seededRandom(1);
    let layout;
    while (!layout) layout = scatter({ width: 200, height: 200, fewest: 8000, most: 8000 }, random);
    const { puzzle, level } = numbered(layout, { level: 'fiendish' });
    expect([level, solve(puzzle).verdict]).toEqual(['fiendish', 'unique']);
  });

  it('blames an island that only a crossing could join', () => {
    const { code, islands } = refusal('.?../?.?./.?../.??.');
    expect(code).toBe('must-cross');
    expect([['0,1'], ['1,0']]).toContainEqual(islands);
  });

  it('refuses a level that is not on the ladder, and stops when the budget is spent', () => {
    expect(refusal('??', { level: 'medium' }).code).toBe('bad-level');
    expect(refusal('??', { ladder: 'rope' as never }).code).toBe('bad-ladder');
    expect(refusal('??', { budget: 0 }).code).toBe('cannot-number');
  });
});
