import { expect, test } from 'vitest';
import { puzzleOf } from '../../rules/rows.ts';
import { EXAMPLE, gridsIn, read, refusalOf } from '../testing/outcomes.ts';

const FILE = `[begin]
puzzle hashi
author Kim
solver Sam
rows 3
cols 4
[problem]
3 - - 2
- - - -
2 - 1 -
[solution]
- 2 2 -
1 - - -
- 1 - -
[moves]
Z;ba,2;
[end]
`;

test.each([
  FILE,
  FILE.replace(/[[\]]/g, ''),
  FILE.toUpperCase().replace('KIM', 'Kim'),
  `<!doctype html>\n<script type="application/x-janko">\n${FILE.replace(/^/gm, '      ')}</script>`,
])('only the problem is a puzzle: %#', (text) => {
  expect(read(text)).toMatchObject({ format: 'janko', entries: [{ puzzle: puzzleOf(EXAMPLE), author: 'Kim' }] });
});

test('a file may hold several', () => {
  const text = `${FILE}\n[begin]\nsize 3\n[problem]\n2 - 2\n- - -\n2 - 2\n[end]`;
  expect(gridsIn(text)).toEqual([EXAMPLE, '2.2/.../2.2']);
  expect(read(text).entries[1].author).toBeUndefined();
});

test.each([
  ['hashi', 'sudoku', 'not-hashi 7'],
  ['rows 3', 'rows 4', 'size-mismatch 7'],
  ['2 - 1 -', '2 - 12 -', 'bad-clue 10'],
  ['2 - 1 -', '2 - 1', 'ragged-rows 10'],
])('with %j changed to %j it is refused', (from, to, refusal) => {
  expect(refusalOf(FILE.replace(from, to))).toBe(refusal);
});
