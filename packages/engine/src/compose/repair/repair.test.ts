import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LEVELS } from '../../deduce/ladder.ts';
import { grade } from '../../grade/report.ts';
import { readCode } from '../../formats/code.ts';
import { buildGraph, islandAt, isTouching } from '../../rules/graph.ts';
import type { Puzzle } from '../../rules/puzzle.ts';
import { puzzleOf, writeRows } from '../../rules/rows.ts';
import { smallBoards } from '../../rules/testing/boards.ts';
import { bruteForce } from '../../rules/testing/brute-force.ts';
import { orbitOf, SYMMETRIES } from '../../rules/transform.ts';
import { solve } from '../../solve/verdict.ts';
import { generate } from '../generate/generate.ts';
import type { GenerateOptions } from '../generate/options.ts';
import { ambiguousNetwork, SLIPS, spoil } from '../testing/spoil.ts';
import { repair, repairing, type RepairOptions } from './repair.ts';

function made(options: GenerateOptions) {
  const result = generate(options);
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}

/** Repairs a puzzle, and holds every suggestion to what is promised of all of them. */
function checkedRepair(puzzle: Puzzle, options: RepairOptions = {}) {
  const suggestions = repair(puzzle, options);
  for (const { puzzle: mended, level, solution, edits } of suggestions) {
    const cells = writeRows(puzzle).map((row) => [...row]);
    for (const [row, col, from, to] of edits.flatMap((edit) => edit.cells)) {
      expect(cells[row][col]).toBe(from);
      expect(to).toMatch(/^[.1-8]$/);
      expect(to).not.toBe(from);
      expect(options.locked ?? []).not.toContainEqual(expect.objectContaining({ row, col }));
      cells[row][col] = to;
    }
    expect(puzzleOf(cells.map((row) => row.join('')))).toEqual(mended);
    const report = grade(mended);
    expect(report).toMatchObject({ verdict: 'unique', solutions: [solution] });
    expect(level).toBe(options.ladder === 'classic' ? report.classic : report.level);
    expect(level).toBe(options.level ?? level);
  }
  const lengths = suggestions.map(({ edits }) => edits.length);
  expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
  expect(new Set(suggestions.map((each) => writeRows(each.puzzle).join())).size).toBe(suggestions.length);
  expect(suggestions.length).toBeLessThanOrEqual(options.limit ?? 5);
  return suggestions;
}

describe('repair', () => {
  it('has nothing to suggest for a puzzle that is as asked', () => {
    const puzzle = made({ level: 'hard' });
    expect(repair(puzzle)).toEqual([]);
    expect(repair(puzzle, { level: 'hard' })).toEqual([]);
    expect(repair(puzzleOf('1.?'), { limit: 1 })).toEqual([]);
  });

  it.each(SLIPS)('mends a slip of the kind "%s" in one edit', (slip) => {
    for (const seed of [1, 2, 3]) {
      const spoilt = spoil(made({ level: 'crazy', seed }), slip, seed)!;
      expect(checkedRepair(spoilt, { limit: 2 })[0].edits).toHaveLength(1);
    }
  });

  it('puts a changed clue before larger edits', () => {
    const kinds = checkedRepair(puzzleOf('1.4.2'), { limit: 20 }).map(({ edits }) => edits[0].kind);
    expect(kinds.slice(0, 2)).toEqual(['clue', 'clue']);
    expect(kinds).toContain('add');
  });

  it('makes random networks unique within three edits', () => {
    for (const seed of [1, 2, 3, 4, 5]) {
      expect(checkedRepair(ambiguousNetwork(10, 14, 33, seed), { limit: 2 })[0].edits.length).toBeLessThanOrEqual(3);
    }
  });

  it('takes one edit for each of several mistakes that are far apart', () => {
    expect(checkedRepair(puzzleOf('8.2.2.2.2.2.2.2.8'))[0].edits).toHaveLength(2);
    expect(checkedRepair(puzzleOf('2.4.2../.....1./......1/...1...'))).not.toEqual([]);
  });

  it.each(LEVELS.standard)('brings a unique puzzle to %s', (level) => {
    const puzzle = made({ level: level === 'crazy' ? 'easy' : 'crazy', width: 10, height: 10 });
    expect(checkedRepair(puzzle, { level, limit: 2 })).not.toEqual([]);
  });

  it.each(LEVELS.classic)('brings an ambiguous puzzle to the classic level %s', (level) => {
    expect(checkedRepair(ambiguousNetwork(9, 9, 18, 1), { level, ladder: 'classic', limit: 2 })).not.toEqual([]);
  });

  it.each(SYMMETRIES)('adds, removes and moves islands with their images under %s symmetry', (symmetry) => {
    const spoilt = spoil(made({ level: 'normal', width: 9, symmetry }), 'line', 1)!;
    const suggestions = checkedRepair(spoilt, { symmetry, limit: 60 });
    expect(suggestions.filter(({ edits }) => !['clue', 'line'].includes(edits[0].kind))).not.toEqual([]);
    for (const { puzzle } of suggestions) {
      const images = puzzle.islands.flatMap((island) => orbitOf(puzzle, island, symmetry));
      expect(images.filter((cell) => islandAt(puzzle, cell) < 0)).toEqual([]);
    }
  });

  it('can only add islands when all are locked', () => {
    const puzzle = puzzleOf('1.3../...../.....');
    const kinds = checkedRepair(puzzle, { locked: puzzle.islands }).map(({ edits }) => edits[0].kind);
    expect(new Set(kinds)).toEqual(new Set(['add']));
  });

  it("follows the setter's drawing", () => {
    const puzzle = puzzleOf('1.2');
    for (const count of [1, 2]) {
      expect(checkedRepair(puzzle, { bridges: [[0, 0, 0, 2, count]] })[0].solution).toEqual([[0, 0, 0, 2, count]]);
    }
  });

  it('keeps its promises on any small board, with any locks and symmetry', async () => {
    const symmetries = fc.constantFrom(undefined, ...SYMMETRIES);
    await fc.assert(
      fc.property(smallBoards(), fc.nat(), symmetries, (puzzle, mask, symmetry) => {
        const locked = puzzle.islands.filter((_, at) => ((mask >> (2 * at)) & 3) === 3);
        const options = { locked, symmetry, budget: 30_000 };
        const suggestions = checkedRepair(puzzle, options);
        for (const suggestion of suggestions) expect(bruteForce(suggestion.puzzle, { limit: 2 })).toHaveLength(1);
        expect(repair(puzzle, options)).toEqual(suggestions);
      }),
    );
  });

  it('finds a slip on a large board with a small part of its budget', () => {
    const spoilt = spoil(made({ level: 'normal', width: 40, height: 30 }), 'bare remove', 1)!;
    const [best] = repair(spoilt, { budget: 1_000_000 });
    expect([best.edits.length, solve(best.puzzle).verdict]).toEqual([1, 'unique']);
  });

  it('gives up on a hopeless board within its budget, pausing on the way', () => {
    const puzzle = puzzleOf(new Array<string>(20).fill('8'.repeat(20)));
    const task = repairing(puzzle, { locked: puzzle.islands.slice(0, 1), budget: 100_000 });
    let pauses = 0;
    let slice = task.next();
    for (; !slice.done; slice = task.next()) pauses++;
    expect(slice.value).toEqual([]);
    expect(pauses).toBeGreaterThan(10);
    expect(pauses).toBeLessThan(500);
  });

  it.each([{ level: 'medium' }, { ladder: 'rope' }, { symmetry: 'spiral' }, { limit: 0 }])('refuses %o', (options) => {
    expect(() => repair(puzzleOf('1.2'), options as RepairOptions)).toThrow(RangeError);
  });
});

it('puts repairs that make islands touch last, and says that they do', () => {
  const suggestions = repair(made({ level: 'normal', symmetry: 'half', seed: '3/0' }), { level: 'hard', limit: 15 });
  const touching = suggestions.map(({ puzzle }) => {
    const graph = buildGraph(puzzle);
    return graph.first.some((_, line) => isTouching(graph, line));
  });
  expect(new Set(touching).size).toBe(2);
  expect(touching).toEqual(touching.toSorted());
  expect(suggestions.map(({ edits }) => edits[0].text.endsWith('touching.'))).toEqual(touching);
});

it('finds a wrong clue on a large board within a small budget, where counting alone sees no mistake', () => {
  const read = readCode(readFileSync(new URL('../testing/hard-60x60.txt', import.meta.url), 'utf8'));
  if (!read.ok) throw new Error(read.error.message);
  const puzzle = read.value;
  for (const at of [300, 500, 700]) {
    const islands = puzzle.islands.map((island, index) =>
      index === at ? { ...island, clue: (island.clue! % 4) + 1 } : island,
    );
    expect(repair({ ...puzzle, islands }, { budget: 400_000, limit: 1 })[0]?.edits).toHaveLength(1);
  }
});
