import { describe, expect, test } from 'vitest';
import { gridsIn, read } from '../testing/outcomes.ts';

const EIGHT = '2..4..../.1...3.2/......../......../.3.5.5.3';
const FIVE = '3..2./...../..4.4/...../3.6.4';
const OTHER = '2...3/...../...2./....2/2..3.';

const packed = (grid: string, water = '.') => grid.replaceAll('.', water).replaceAll('/', '\n');
const sheet = (grid: string, water = '') =>
  grid
    .split('/')
    .map((row) => [...row].map((character) => (character === '.' ? water : character)).join())
    .join('\n');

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

  test.each([
    ['a date as wide as the grid', `11.12.27\n${packed(EIGHT)}`],
    ['the same below', `${packed(EIGHT)}\n11.12.27`],
    ['a date among zeros', `20270104\n${packed(EIGHT, '0')}`],
    ['a number where water is spaces', `12\n${packed(EIGHT, ' ')}`],
    ['a number in A1', `3,,,,,,,\n${sheet(EIGHT)}`],
    ['a number in A1 over an empty row', `2,,,,,,,\n,,,,,,,\n${sheet(EIGHT)}`],
    ['a number in the middle of the top', `,,,4,,,,\n${sheet(EIGHT)}`],
    ['a number under a sheet', `${sheet(EIGHT)}\n,,,,,,,\n,,,,,,,1`],
  ])('%s is left out, with a note', (_, text) => {
    expect([gridsIn(text), read(text).notes]).toEqual([[EIGHT], [expect.stringContaining('sound only without it')]]);
  });

  test.each(['.', '0', ' '])('one of so many is a title over rows of its own length, with %j for water', (water) => {
    const text = `12/36\n${packed(OTHER, water)}`;
    expect([gridsIn(text), read(text).entries[0].name]).toEqual([[OTHER], '12/36']);
  });

  test('one of so many that stands apart from any grid is pointed out', () => {
    expect(read(`12/365\nMonday\n${packed(FIVE)}`).notes).toEqual([expect.stringContaining('Line 1, "12/365"')]);
    expect(read(`1/1\nMonday\n${packed(FIVE)}`).notes).toEqual([]);
  });

  test('a lone island in the corner stays where the puzzle needs it', () => {
    const grid = '1..../...../3.3.1/...../1.1..';
    expect([gridsIn(sheet(grid)), read(sheet(grid)).notes]).toEqual([[grid], []]);
  });

  test('where no reading is sound, it stays and is pointed out', () => {
    const text = `3,,,,,,,\n${sheet(EIGHT.replace(/\d/, '8'))}`;
    expect(read(text)).toMatchObject({
      entries: [{ puzzle: { height: 6 } }],
      notes: expect.arrayContaining([expect.stringContaining('Line 1')]),
    });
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

describe('several grids in one sheet', () => {
  const GAP = '/...../';
  const sideBySide = FIVE.split('/').map((row, index) => `${row}.${OTHER.split('/')[index]}`);

  test.each([
    ['one empty row', FIVE + GAP + OTHER],
    ['two empty rows', `${FIVE}${GAP}...../${OTHER}`],
    ['empty rows and their numbers', `1..../${FIVE}${GAP}2..../${OTHER}`],
    ['an empty column', sideBySide.join('/')],
  ])('are parted by %s', (_, grid) => {
    expect([gridsIn(sheet(grid)), read(sheet(grid)).notes]).toEqual([
      [FIVE, OTHER],
      [expect.stringContaining('2 puzzles')],
    ]);
  });

  test('get a note where one is unsound, or where the gap is written as water', () => {
    expect(read(sheet(FIVE + GAP + OTHER.replace(/\d/, '8'))).notes).toEqual([expect.stringContaining('one puzzle')]);
    expect(read(sheet(FIVE + GAP + OTHER, '0')).notes).toEqual([expect.stringContaining('2 sound ones')]);
  });

  test.each(['', '0'])('get a note however flat they are, with %j for water', (water) => {
    const text = sheet('2...2...1/........./1......../........./.1......./........./.2.2.2.1.', water);
    expect(read(text).notes).toEqual([expect.stringContaining('one puzzle, which is not sound')]);
  });
});

test('a blank line near the top of a tall grid is pointed out', () => {
  const text = packed('2.2/...//3.3/.../2.2');
  expect(read(text).notes).toEqual([expect.stringContaining('The gap above line 4')]);
});
