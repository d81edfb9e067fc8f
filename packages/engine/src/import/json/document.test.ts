import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { scanJson, skipSpace } from '../../formats/json.ts';
import { puzzleOf } from '../../rules/rows.ts';
import { EXAMPLE, gridsIn, read, refusalOf } from '../testing/outcomes.ts';

const MATRIX = '[[3,0,0,2],[0,0,0,0],[2,0,1,0]]';
const ISLANDS = '[{"x":0,"y":0,"n":3},{"y":0,"x":3,"n":2},{"x":0,"y":2,"n":2},{"x":2,"y":2,"n":1}]';

test.each([
  MATRIX,
  '[["3",null,"","2"],[".",".",".","."],[2,0,1.0,0]]',
  `{"width": 4, "height": 3, "grid": ${MATRIX}, "solution": [[0,0,0,3,2]]}`,
  `{"data": {"board": ${MATRIX}}}`,
  `\`\`\`json\n${MATRIX}\n\`\`\``,
  ISLANDS,
  `{"rows": 3, "cols": 4, "islands": ${ISLANDS}, "bridges": []}`,
  JSON.stringify(puzzleOf(EXAMPLE)),
  '{"numCols": 4, "numRows": 3, "cells": [3,0,0,2,0,0,0,0,2,0,1,0]}',
  '{"dimensions": {"x": 4, "y": 3}, "data": {"values": "300200002010"}}',
  '{"puzzle": "3..2/..../2.1."}',
  `{"nodes": ${ISLANDS}, "links": [[0,1],[0,2],[2,3]]}`,
  `{"n": 5, "puzzle": {"grid": ${MATRIX}}}`,
  `{"anything": ${MATRIX}}`,
  '["3..2", "....", "2.1."]',
  '{"rows": ["3..2", "....", "2.1."]}',
  '{"name": "One", "code": "4x3:3b2d2a1a", "solutions": []}',
])('%s', (text) => {
  expect(gridsIn(text)).toEqual([EXAMPLE]);
});

test.each([
  '{"rows": ["1.1"]}\n\n{"rows": ["2.2"]}\n',
  '{\n "rows": ["1.1"]\n}\n{\n "rows": ["2.2"]\n}',
  '[{"rows": ["1.1"]}, [[2,0,2]]]',
  '["3x1:1a1", "3x1:2a2"]',
  '{"puzzles": [{"grid": [[1,0,1]]}, {"grid": [[2,0,2]]}]}',
])('the list %j', (text) => {
  expect(gridsIn(text)).toEqual(['1.1', '2.2']);
});

test('a bad line of JSON Lines is reported, even the first, and the rest are read', () => {
  const { entries, problems } = read(
    '{"rows": ["1.1"\n{"rows": ["2.2"]}\n{"rows": 5}\n{"rows": ["1.1"], "date": "soon"}',
  );
  expect(entries).toHaveLength(1);
  expect(problems).toMatchObject([
    { code: 'bad-json', line: 1, column: 16 },
    { code: 'no-puzzle', line: 3 },
    { code: 'bad-date', line: 4 },
  ]);
});

test.each([
  ['{\n "rows": ["1.1",]\n}', 'bad-json 2:17'],
  ['{"puzzles": [\n{"rows": ["1.1"]}\n{"rows": ["1.1"]}]}', 'bad-json 3:1'],
  ['{"rows": ["1.1"], "rows": ["2.2"]}', 'ambiguous 1:19'],
  [`{"a": ${MATRIX}, "b": ${MATRIX}}`, 'ambiguous 1'],
  ['{"islands": [[0,0,1],[0,2,1]]}', 'ambiguous 1'],
  ['[[0,0,1],[0,2,1]]', 'ambiguous 1'],
  ['[{"x":0,"y":0,"a":1,"b":2}]', 'ambiguous 1'],
  [`{"size": 7, "grid": ${MATRIX}}`, 'size-mismatch 1'],
  [`{"maxBridges": 3, "grid": ${MATRIX}}`, 'variant-rules 1'],
  ['[[1,0,1],[0,0]]', 'ragged-rows 1'],
  ['[[1,0,12,0]]', 'bad-clue 1'],
  ['{"edges": [[0,1],[1,2],[2,3]]}', 'no-puzzle 1'],
  ['[[0,1],[1,2]]', 'no-puzzle 1'],
  ['[[0,1],[0,2],[1,3]]', 'no-puzzle 1'],
  ['[[0,0,0,3,2],[0,0,2,0,1],[2,0,2,2,1]]', 'no-puzzle 1'],
  ['[[0,1,0,0,0,0],[1,0,0,0,0,2],[0,0,0,0,1,0],[0,0,0,0,0,0],[0,0,1,0,0,0],[0,2,0,0,0,0]]', 'no-puzzle 1'],
  ['{"scores": [[3,5,2,8,1,1],[4,4,7,1,2,6]]}', 'no-puzzle 1'],
  ['{"versions": ["1.2", "1.3"]}', 'no-puzzle 1'],
  ['{"ids": [1,2,3,4]}', 'no-puzzle 1'],
  ['{"size": 3, "grid": [2,0,1,0,0,0]}', 'size-mismatch 1'],
  ['{"hello": "world"}', 'no-puzzle 1'],
  ['['.repeat(100_000), 'too-deep 1:65'],
])('bad JSON %#', (text, refusal) => {
  expect(refusalOf(text)).toBe(refusal);
});

test.each(['"rowCount": 2, "colCount": 4', '"n_rows": 2, "n_columns": 4', '"sizeX": 4, "sizeY": 2'])(
  'the size %s keeps the water beyond the last island',
  (size) => {
    expect(gridsIn(`{${size}, "islands": [{"x":0,"y":0,"n":1},{"x":2,"y":0,"n":1}]}`)).toEqual(['1.1./....']);
  },
);

test('a board with no solution is read if it is named as one, or has the shape of one', () => {
  expect(gridsIn('{"grid": [[0,1],[0,2],[1,3]]}\n[[1,0,2],[0,0,0],[2,0,2]]')).toEqual(['.1/.2/13', '1.2/.../2.2']);
});

test('names, authors and dates are kept from any shape, or there is a note', () => {
  expect(read('{"Title": "One", "author": "Me", "date": "2027-01-04T00:00:00Z", "code": "3x1:1a1"}').entries).toEqual([
    { puzzle: puzzleOf('1.1'), name: 'One', author: 'Me', date: '2027-01-04' },
  ]);
  expect(read('{"rows": ["1.1"], "Date": "2027-01-04"}').notes).toEqual([expect.stringContaining('"Date"')]);
});

test('the scan accepts just what JSON.parse does', async () => {
  const damaged = fc
    .tuple(fc.json({ maxDepth: 3 }), fc.nat(), fc.nat(2), fc.constantFrom('', ...'"\\,:[]{}-.e0 \n\t'))
    .map(
      ([text, at, cut, character]) =>
        text.slice(0, at % text.length) + character + text.slice((at % text.length) + cut),
    );
  const parses = (text: string) => {
    try {
      return JSON.parse(text) !== undefined;
    } catch {
      return false;
    }
  };
  await fc.assert(
    fc.property(damaged, (text) => {
      const scan = scanJson(text, 0);
      fc.pre(!('problem' in scan && scan.problem.code === 'ambiguous'));
      expect('end' in scan && skipSpace(text, scan.end) === text.length).toBe(parses(text));
    }),
  );
});
