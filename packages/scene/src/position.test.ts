import { buildGraph, puzzleOf } from '@hashi-kit/engine/internal/rules';
import { describe, expect, it } from 'vitest';
import { boundsPosition, bridgesPosition, highlight } from './position.ts';

const graph = buildGraph(puzzleOf('3..2/..../2.1.'));

describe('positions', () => {
  it('counts bridges by line', () => {
    expect(bridgesPosition(graph, [[0, 0, 0, 3, 2]]).lines?.map((look) => look?.count)).toEqual([2, 0, 0]);
  });

  it('dashes only a single bridge whose second is still open', () => {
    const { lines } = boundsPosition({ min: [1, 1, 2, 0], max: [2, 1, 2, 2] });
    expect(lines?.map((look) => look?.dashed)).toEqual([true, false, false, false]);
  });

  it('highlights a copy, and passes over what is not on the board', () => {
    const position = bridgesPosition(graph, [[0, 0, 0, 3, 2]]);
    const islands = [
      { row: 0, col: 3 },
      { row: 1, col: 1 },
    ];
    const lit = highlight(graph, position, { islands, lines: [[0, 0, 0, 3]] }, 'evidence');
    expect(lit.lines?.[0]).toEqual({ count: 2, halo: true, states: ['evidence'] });
    expect(Object.keys(lit.islands ?? [])).toEqual(['1']);
    expect(position.lines?.[0]).toEqual({ count: 2 });
  });
});
