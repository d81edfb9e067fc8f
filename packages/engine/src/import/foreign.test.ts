import { expect, test } from 'vitest';
import { readPuzzles } from '../read/read.ts';
import { read } from './testing/outcomes.ts';

test.each([
  ['BOARD\n5 x 5 | 3\n\nNODES\n[ 0; 0 -> 2 ]\n[ 4; 0 -> 3 ]\n[ 4; 4 -> 1 ]', 'a list of islands'],
  ['size(5).\nisland(0,0,2).\nisland(4,0,3).\nisland(4,4,1).', 'a list of islands'],
  ['(0, 0): 2\n(4, 0): 3\n\n(4, 4): 1', 'a list of islands'],
  ['int main() {\n  x = 1;\n}\n\nint other() {\n  y = 2;\n}', 'a program'],
  ['Dear Sam,\n1) so\nsee you soon\n\n2) at 9\nwith best wishes', 'plain words'],
])('%j gets one error, which calls it %s', (text, kind) => {
  expect(readPuzzles(text)).toMatchObject({ error: { code: 'no-puzzle', message: expect.stringContaining(kind) } });
});

test('grids that are all mistyped are not taken for another format', () => {
  expect(readPuzzles('One\n2.x\n...\n2.2\n\nTwo\n2.2\n...\n2.x')).toMatchObject({
    error: { code: 'bad-character', line: 2 },
  });
});

test('a paragraph among links is one error', () => {
  const { entries, problems } = read('3x1:1a1\nThat was easy.\nThe next one\nis no harder.\n3x1:2a2');
  expect([entries.length, problems.map(({ line }) => line)]).toEqual([2, [2]]);
});
