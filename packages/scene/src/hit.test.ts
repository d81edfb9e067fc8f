import { buildGraph, findLine, isTouching, puzzleOf } from '@hashi-kit/engine/internal/rules';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hitTest } from './hit.ts';
import { CELL, centreOf, layOut } from './layout.ts';
import { anyPuzzle } from './testing/puzzles.ts';

const plus = puzzleOf('.1./1.1/.1.');
const across = findLine(buildGraph(plus), [1, 0, 1, 2]);
const down = findLine(buildGraph(plus), [0, 1, 2, 1]);

function tap(rows: string, row: number, col: number, { dx = 0, dy = 0, turned = false, counts = [0, 0] } = {}) {
  const layout = layOut(puzzleOf(rows), { turned });
  const { x, y } = centreOf(layout, { row, col });
  return hitTest(layout, { x: x + dx, y: y + dy }, counts);
}

describe('hitTest', () => {
  it('gives an island its whole cell', () => {
    expect(tap('1.1', 0, 2, { dx: -19, dy: 19 })).toEqual({ kind: 'island', island: 1, cell: { row: 0, col: 2 } });
  });

  it('tells bare water from a line, and both from off the board', () => {
    expect(tap('1.1.', 0, 1)).toMatchObject({ kind: 'line', line: 0 });
    expect(tap('1.1.', 0, 3)).toEqual({ kind: 'water', cell: { row: 0, col: 3 } });
    expect(tap('1.1.', 0, 3, { dx: CELL })).toBeUndefined();
  });

  it('takes the nearer of two lines that share a cell, as the board is shown', () => {
    expect(tap('.1./1.1/.1.', 1, 1, { dx: 12, dy: 3 })).toMatchObject({ line: across });
    expect(tap('.1./1.1/.1.', 1, 1, { dx: 3, dy: -12 })).toMatchObject({ line: down });
    expect(tap('.1./1.1/.1.', 1, 1, { dx: 12, dy: 3, turned: true })).toMatchObject({ line: down });
  });

  it('takes the line that has a bridge, though the other is nearer', () => {
    const counts = [0, 0];
    counts[down] = 1;
    expect(tap('.1./1.1/.1.', 1, 1, { dx: 15, counts })).toMatchObject({ line: down });
  });

  it('gives the very middle of a shared cell to the shorter line', () => {
    const rows = '.1../1..1/.1..';
    expect(tap(rows, 1, 1)).toMatchObject({ line: findLine(buildGraph(puzzleOf(rows)), [0, 1, 2, 1]) });
  });

  it('lets every line be tapped, through its water or the gap between touching islands', async () => {
    await fc.assert(
      fc.property(anyPuzzle, fc.boolean(), fc.boolean(), (puzzle, turned, labels) => {
        const layout = layOut(puzzle, { turned, labels });
        const { graph } = layout;
        for (let line = 0; line < graph.lineCount; line++) {
          const [a, b] = [graph.first[line], graph.second[line]].map((end) => centreOf(layout, puzzle.islands[end]));
          const reach = isTouching(graph, line) ? CELL / 2 : CELL * 0.75;
          const point = { x: a.x + Math.sign(b.x - a.x) * reach, y: a.y + Math.sign(b.y - a.y) * reach };
          expect(hitTest(layout, point)).toMatchObject({ kind: 'line', line });
          expect(hitTest(layout, a)).toMatchObject({ kind: 'island', island: graph.first[line] });
        }
      }),
    );
  });
});
