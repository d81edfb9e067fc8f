import { expect, test } from 'vitest';
import { EXAMPLE, gridsIn, read, refusalOf } from './testing/outcomes.ts';

const xml = (islands: string, size = 'Width="4" Height="3"') =>
  `<?xml version="1.0"?>\n<Hashi_Puzzle ${size}>\n<Data>\n${islands}\n</Data>\n</Hashi_Puzzle>`;
const ISLANDS = `<Island Number="3" X="0" Y="0" /><Island Y='0' X='3' Number='2'></Island>
  <!-- <Island Number="8" X="1" Y="1" /> --><Island Number="2" X="0" Y="2"/><Island Number = "1" X="2" Y="2"/>`;

test.each([
  '# 4:3 (xy)\n0,0,3\n3,0,2\n0,2,2\n2,2,1',
  'x,y,clue\n0,0,3\n3,0,2\n\n0,2,2\n2,2,1',
  'Tiny\n"Id";"Value";"Row";"Column"\n1;3;0;0\n2;2;0;3\n3;2;2;0\n4;1;2;2',
  '# row col bridges\n1 1 3\n1 4 2\n3 1 2\n3 3 1',
  '4x3\nx\ty\tislandSize\n1\t1\t3\n4\t1\t2\n1\t3\t2\n3\t3\t1',
  'x,y,clue,note\n0,0,3,"top; left"\n3,0,2, "top, right"\n0,2,2,\n2,2,1,"a ""low"", late one"',
  xml(ISLANDS),
])('%j', (text) => {
  expect(gridsIn(text)).toEqual([EXAMPLE]);
});

test('a size or an origin that had to be assumed is noted', () => {
  expect(read('x,y,n\n1,1,1\n3,1,?').notes).toEqual([
    'Rows and columns were taken to count from 1.',
    'The list has no size, so 3×1 was assumed.',
  ]);
  expect(read('# 5:3 (xy)\n1,1,1\n3,1,1').notes).toEqual([]);
});

test.each([
  ['# 4:3 (xy)\n0,0,3\n4,0,2', 'island-off-board 3'],
  ['x,y,clue\n0,0,3\n2,0,1\n0,0,2', 'duplicate-island 4'],
  ['x,y,clue\n0,0,9', 'bad-clue 2'],
  ['x,y,clue\n0,0,1\n#DIV/0!,0,1', 'bad-entry 3'],
  ['x,y,clue\n0,0,2,0,1', 'bad-entry 2'],
  ['x,y\n0,0\n2,0', 'bad-entry 2'],
  ['x,y,a,b\n0,0,1,2', 'ambiguous 2'],
  ['x,y,clue', 'no-puzzle 1'],
  ['x,y,clue\n99999,0,1', 'board-too-large 1'],
  [xml('<Island Number="3" X="4" Y="0"/>'), 'island-off-board 4:1'],
  [xml('<Island X="0" Y="0"/>'), 'bad-xml 4:1'],
  [xml(ISLANDS, 'Width="4"'), 'bad-xml 2:1'],
  [xml(ISLANDS).slice(0, -30), 'bad-xml 2:1'],
  ['<html><p>3..2</p></html>', 'no-puzzle'],
])('%j is refused as %s', (text, refusal) => {
  expect(refusalOf(text)).toBe(refusal);
});
