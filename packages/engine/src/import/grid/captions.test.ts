import { describe, expect, test } from 'vitest';
import { gridsIn, read } from '../testing/outcomes.ts';

const EIGHT = '2..4..../.1...3.2/......../......../.3.5.5.3';
const FIVE = '3..2./...../..4.4/...../3.6.4';
const OTHER = '2...3/...../...2./....2/2..3.';

const packed = (grid: string, water = '.') => grid.replaceAll('.', water).replaceAll('/', '\n');

describe('a date or a number beside a grid', () => {
  test.each([
    '1.2.2027',
    '01.02.2029',
    '2027.1.4',
    '4-1-2027',
    '2027/01/04',
    '4/1/27',
    '3.1.27',
    '12.',
    '(3)',
    '12/365',
    '007',
    '2027',
    '1',
  ])('%s above is its name', (caption) => {
    for (const grid of [packed(EIGHT), packed(EIGHT, '0')]) {
      expect(gridsIn(`${caption}\n${grid}`)).toEqual([EIGHT]);
      expect(read(`${caption}\n${grid}`).entries[0].name).toBe(caption);
    }
  });

  test.each(['.', '0', ' '])('one of so many is a title over rows of its own length, with %j for water', (water) => {
    const text = `12/36\n${packed(OTHER, water)}`;
    expect([gridsIn(text), read(text).entries[0].name]).toEqual([[OTHER], '12/36']);
  });

  test.each(['N.\nGRID\n\n', 'N.\n\nGRID\n\n', 'N.\nGRID\n', 'N\nGRID\n\n', '(N)\nGRID\n'])(
    'numbers the list %j',
    (form) => {
      const grids = [FIVE, OTHER, FIVE, OTHER, FIVE, OTHER];
      expect(
        gridsIn(
          grids.map((grid, index) => form.replace('N', String(index + 1)).replace('GRID', packed(grid))).join(''),
        ),
      ).toEqual(grids);
    },
  );
});

test('numbers as long as the rows are titles when they count on from one that cannot be a row', () => {
  expect(gridsIn('10.\n2.2\n...\n2.2\n\n11.\n2.1\n...\n1..')).toEqual(['2.2/.../2.2', '2.1/.../1..']);
});

test('a blank line near the top of a tall grid is pointed out', () => {
  const text = packed('2.2/...//3.3/.../2.2');
  expect(read(text).notes).toEqual([expect.stringContaining('The gap above line 4')]);
});

test.each([
  ['quoted rows of zeros', '"0010",\n"3002",\n"2010",', '..1./3..2/2.1.'],
  ['a solved drawing', '1\n|  2-3\n2----3', '1...../...2.3/2....3'],
  ['a sheet that it would fit as a size', '3,,\n2,,2\n,,\n2,,2', '3../2.2/.../2.2'],
  ['the same, away from the corner', '  3\n2 2\n\n2 2', '..3/2.2/.../2.2'],
])('a number is the top row of %s', (_, text, grid) => {
  expect(gridsIn(text)).toEqual([grid]);
});
