import { grade, isSolution } from '@hashi-kit/engine';
import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { describe, expect, test } from 'vitest';
import { spearman } from '../../bench/spearman.ts';
import { hasSharedPuzzles, readSharedLines } from '../support/shared-puzzles.ts';

describe.runIf(hasSharedPuzzles)("other people's puzzles", () => {
  test.each(['published.jsonl', 'labelled.jsonl', 'large.jsonl'])(
    '%s gets its verdicts, solutions and levels',
    (file) => {
      const entries = readSharedLines(file);
      expect(entries.length).toBeGreaterThan(100);
      for (const { name, rows, verdict, solution, level, classic } of entries) {
        const puzzle = puzzleOf(rows);
        const report = grade(puzzle);
        expect(report, name).toMatchObject(level ? { verdict, level, classic } : { verdict });
        if (solution) expect(report.solutions, name).toEqual([solution]);
        for (const bridges of report.solutions) expect(isSolution(puzzle, bridges), name).toBe(true);
      }
    },
  );

  test('the score ranks puzzles of one size as their publisher does', () => {
    const entries = readSharedLines('labelled.jsonl').filter(({ rows }) => rows.length === 13);
    const labels = entries.map(({ label }) => ['Easy', 'Medium', 'MediumPlus', 'Hard'].indexOf(label));
    expect(
      spearman(
        entries.map(({ rows }) => grade(puzzleOf(rows)).score!),
        labels,
      ),
    ).toBeGreaterThan(0.93);
  });
});
