import { expect, test } from 'vitest';
import { generate } from '../compose/generate/generate.ts';
import { LEVELS, RUNGS } from '../deduce/ladder.ts';
import { buildGraph, endsOf } from '../rules/graph.ts';
import { puzzleOf } from '../rules/rows.ts';
import { finish } from '../rules/task.ts';
import { solving } from '../solve/verdict.ts';
import { findingHint } from './hint.ts';

test.each(LEVELS.standard)('hints alone solve %s puzzles, with no technique above the level', (level) => {
  const allowed = RUNGS.standard.slice(0, RUNGS.standard.findLastIndex((rung) => rung.level === level) + 1);
  for (let seed = 0; seed < 10; seed++) {
    const made = generate({ level, seed });
    if (!made.ok) throw new Error(made.error.message);
    const graph = buildGraph(made.value);
    const [solution] = finish(solving(graph)).solutions;
    const counts = solution.map(() => 0);
    for (let hint; (hint = finish(findingHint(graph, counts, solution))); counts[hint.line] = hint.count) {
      expect(hint.kind).toBe('deduction');
      expect(hint.count).toBeGreaterThan(counts[hint.line]);
      expect(hint.trace!.at(-1)?.changes).toContainEqual(
        expect.objectContaining({ line: endsOf(graph, hint.line), min: hint.count }),
      );
      for (const { technique } of hint.trace!) expect(allowed.map((rung) => rung.technique)).toContain(technique);
    }
    expect(counts).toEqual(solution);
  }
});

test('a wrong bridge comes first', () => {
  const graph = buildGraph(puzzleOf('2.2/.../2.2'));
  expect(finish(findingHint(graph, [0, 2, 0, 0], [1, 1, 1, 1]))).toEqual({ kind: 'wrong', line: 1, count: 1 });
});

test('where no technique applies, one bridge of the solution is revealed', () => {
  const graph = buildGraph(puzzleOf('3.3/.../3.3'));
  expect(finish(findingHint(graph, [1, 1, 1, 1], [1, 2, 2, 1]))).toEqual({ kind: 'reveal', line: 1, count: 2 });
});
