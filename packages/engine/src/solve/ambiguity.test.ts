import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bridgesOf, countsOf } from '../rules/bridges.ts';
import { buildGraph, endsOf } from '../rules/graph.ts';
import { puzzleOf } from '../rules/rows.ts';
import { finish } from '../rules/task.ts';
import { smallBoards } from '../rules/testing/boards.ts';
import { bruteForce } from '../rules/testing/brute-force.ts';
import { findingAmbiguity } from './ambiguity.ts';

test('shared bridges and differing lines are those of all the solutions', async () => {
  await fc.assert(
    fc.property(smallBoards({ most: 9 }), (puzzle) => {
      const graph = buildGraph(puzzle);
      const all = bruteForce(puzzle).map((bridges) => countsOf(graph, bridges));
      fc.pre(all.length > 1);
      const counts = graph.first.map((_, line) => all.map((solution) => solution[line]));
      expect(finish(findingAmbiguity(graph, [all[0]]))).toEqual({
        shared: bridgesOf(
          graph,
          counts.map((each) => Math.min(...each)),
        ),
        differing: counts.flatMap((each, line) => (new Set(each).size > 1 ? [endsOf(graph, line)] : [])),
        complete: true,
      });
    }),
  );
});

test('out of budget, it claims nothing that it has not proved', () => {
  const graph = buildGraph(puzzleOf('3.3/.../3.3'));
  expect(finish(findingAmbiguity(graph, [[2, 1, 1, 2]], { budget: 0 }))).toEqual({
    shared: [],
    differing: [],
    complete: false,
  });
});
