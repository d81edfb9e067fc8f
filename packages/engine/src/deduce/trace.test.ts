import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generate } from '../compose/generate/generate.ts';
import { countsOf } from '../rules/bridges.ts';
import { buildGraph, findLine, type Graph, islandAt } from '../rules/graph.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import { puzzleOf } from '../rules/rows.ts';
import { finish } from '../rules/task.ts';
import { smallBoards } from '../rules/testing/boards.ts';
import { bruteForce } from '../rules/testing/brute-force.ts';
import { Bounds } from './bounds.ts';
import { type Ladder, LEVELS, RUNGS } from './ladder.ts';
import { type Narrows, supposition } from './replay.ts';
import { shortForm } from './short-form.ts';
import { countLine } from './techniques/counting.ts';
import { METHODS } from './techniques/methods.ts';
import { tracing } from './trace.ts';

const LADDERS: Ladder[] = ['standard', 'classic'];
const WORKED_EXAMPLE = puzzleOf('3.2..1/....../4....3/....../2.2..1/......');
const traceOf = (puzzle: Puzzle, ladder: Ladder) => finish(tracing(buildGraph(puzzle), ladder));

const generated = fc.tuple(fc.constantFrom(...LEVELS.standard), fc.nat()).map(([level, seed]) => {
  const made = generate({ level, seed, width: 9 });
  if (!made.ok) throw new Error(made.error.message);
  return made.value;
});

function replayed(graph: Graph, steps: readonly Narrows[]) {
  const bounds = new Bounds(graph);
  for (const { line, min, max } of steps.flatMap((step) => step.changes))
    bounds.narrow(findLine(graph, line), min, max);
  return bounds;
}

describe('the worked example', () => {
  const { steps, level } = traceOf(WORKED_EXAMPLE, 'classic');

  test('is classic hard in 20 steps: crossing at 9, look-ahead at 12, and counting otherwise', () => {
    const expected = new Array(20).fill('counting').with(8, 'crossing').with(11, 'look-ahead');
    expect(steps.map((step) => step.technique)).toEqual(expected);
    expect(level).toBe('hard');
  });

  test('has its evidence', () => {
    expect(steps[0]).toMatchObject({
      changes: [{ line: [0, 0, 0, 2], min: 1, max: 2 }],
      evidence: { kind: 'floor', othersMax: 2 },
    });
    expect(steps[8]).toMatchObject({
      changes: [{ line: [0, 2, 4, 2], min: 0, max: 0 }],
      evidence: { blocker: [2, 0, 2, 5] },
    });
    expect(steps[11]).toMatchObject({
      changes: [{ line: [0, 0, 0, 2], min: 2, max: 2 }],
      evidence: { supposed: 1, contradiction: { kind: 'sealed' } },
    });
  });

  test('has a short form', () => {
    const counting = (from: number, to: number) => ({
      kind: 'summary',
      from,
      to,
      counts: [{ technique: 'counting', count: to - from }],
    });
    const step = (index: number) => ({ kind: 'step', index });
    expect(shortForm(steps)).toEqual([step(0), counting(1, 8), step(8), counting(9, 11), step(11), counting(12, 20)]);
  });
});

describe.each(LADDERS)('on the %s ladder', (ladder) => {
  test('no step excludes a solution', async () => {
    await fc.assert(
      fc.property(smallBoards(), (puzzle) => {
        const graph = buildGraph(puzzle);
        const solutions = bruteForce(puzzle, { limit: 200 }).map((bridges) => countsOf(graph, bridges));
        const changes = traceOf(puzzle, ladder).steps.flatMap((step) => step.changes);
        const excluding = changes.filter(({ line, min, max }) =>
          solutions.some((counts) => counts[findLine(graph, line)] < min || counts[findLine(graph, line)] > max),
        );
        expect(excluding).toEqual([]);
      }),
      { numRuns: 1500 },
    );
  });

  test('each step is the one that a fresh look at the whole board would take', async () => {
    await fc.assert(
      fc.property(generated, (puzzle) => {
        const graph = buildGraph(puzzle);
        const { steps } = traceOf(puzzle, ladder);
        steps.forEach(({ technique, changes }, index) => {
          const bounds = replayed(graph, steps.slice(0, index));
          for (const rung of RUNGS[ladder]) {
            const method = METHODS[rung.technique];
            const look = method.scan(bounds);
            const findings = Array.from({ length: method.places(graph) }, (_, place) => look(place) ?? []).flat();
            if (findings.length === 0) continue;
            if (ladder === 'standard') findings.sort((a, b) => (a.length ?? 0) - (b.length ?? 0));
            const taken = changes.map(({ line, min, max }) => [findLine(graph, line), min, max]);
            return expect([technique, taken]).toEqual([rung.technique, findings[0].narrowings]);
          }
          expect.unreachable();
        });
      }),
      { numRuns: 60 },
    );
  });

  test("a look-ahead's chain follows link by link, and reaches its contradiction", async () => {
    let chains = 0;
    await fc.assert(
      fc.property(generated, (puzzle) => {
        const graph = buildGraph(puzzle);
        const { steps } = traceOf(puzzle, ladder);
        steps.forEach((step, index) => {
          if (step.technique !== 'look-ahead') return;
          chains++;
          const bounds = replayed(graph, [...steps.slice(0, index), supposition(step)]);
          for (const link of step.evidence.chain) {
            const { min, max } = link.changes[0];
            const line = findLine(graph, link.changes[0].line);
            if (link.technique === 'crossing')
              expect(bounds.min[findLine(graph, link.evidence.blocker)]).toBeGreaterThan(0);
            else if (link.technique !== 'counting') expect.unreachable();
            else
              expect(countLine(bounds, islandAt(puzzle, link.evidence.island), line)?.narrowings).toEqual([
                [line, min, max],
              ]);
            bounds.narrow(line, min, max);
          }
          const end = step.evidence.contradiction;
          if (end.kind === 'crossed')
            expect(end.lines.map((line) => bounds.min[findLine(graph, line)])).not.toContain(0);
          else if (end.kind === 'sealed')
            expect(bounds.sealedGroup(islandAt(puzzle, end.group[0]))).toHaveLength(end.group.length);
          else expect(bounds.fails(islandAt(puzzle, end.island))).toBe(true);
        });
      }),
    );
    expect(chains).toBeGreaterThan(20);
  });
});
