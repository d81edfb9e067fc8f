import { expect, test } from 'vitest';
import { buildGraph, endsOf, findLine, islandAt, isTouching, NONE } from './graph.ts';
import { puzzleOf } from './rows.ts';

const graph = buildGraph(puzzleOf('.12./1..?/.2.1'));
const lines = graph.first.map((_, line) => endsOf(graph, line));

test('lines are ordered by their first island, right before down', () => {
  expect(lines).toEqual([
    [0, 1, 0, 2],
    [0, 1, 2, 1],
    [1, 0, 1, 3],
    [1, 3, 2, 3],
    [2, 1, 2, 3],
  ]);
});

test('an island lists its lines up, left, right, down', () => {
  const cross = buildGraph(puzzleOf('.1./141/.1.'));
  expect(cross.linesAt[2].map((line) => endsOf(cross, line))).toEqual([
    [0, 1, 1, 1],
    [1, 0, 1, 1],
    [1, 1, 1, 2],
    [1, 1, 2, 1],
  ]);
});

test('lines cross only over water', () => {
  expect(graph.crossings).toEqual([[], [2], [1], [], []]);
});

test('touching islands have a line', () => {
  expect(lines.map((_, line) => isTouching(graph, line))).toEqual([true, false, false, true, false]);
});

test('cells and ends are looked up, or not found', () => {
  expect(islandAt(graph.puzzle, { row: 1, col: 3 })).toBe(3);
  expect(islandAt(graph.puzzle, { row: 1, col: 1 })).toBe(NONE);
  expect(findLine(graph, [1, 0, 1, 3])).toBe(2);
  expect(findLine(graph, [0, 2, 2, 1])).toBe(NONE);
  expect(findLine(graph, [9, 9, 0, 1])).toBe(NONE);
});
