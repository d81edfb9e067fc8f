import { describe, expect, test } from 'vitest';
import { writeRows } from '../rules/rows.ts';
import { readPuzzleFile, readPuzzles } from './read.ts';
import { workbookOf } from '../import/testing/packed-files.ts';
import { gridsIn, read } from '../import/testing/outcomes.ts';

const EIGHT = '2..4..../.1...3.2/......../......../.3.5.5.3';
const FIVE = '3..2./...../..4.4/...../3.6.4';
const OTHER = '2...3/...../...2./....2/2..3.';

const packed = (grid: string, water = '.') => grid.replaceAll('.', water).replaceAll('/', '\n');
const sheet = (grid: string, water = '') =>
  grid
    .split('/')
    .map((row) => [...row].map((character) => (character === '.' ? water : character)).join())
    .join('\n');

const beside = (left: string, gap: string, right: string) =>
  left
    .split('/')
    .map((row, index) => row + gap + right.split('/')[index])
    .join('/');
const spoilt = (grid: string) => grid.replace(/\d/, '8');

/** The text is read as one grid, a note offers these instead, and the option takes them. */
function expectOffer(text: string, grids: readonly string[], words: string) {
  const { entries, notes, otherReadings } = read(text);
  expect(entries).toHaveLength(1);
  expect(notes.filter((note) => note.includes('--other-reading'))).toEqual([expect.stringContaining(words)]);
  const taken = readPuzzles(text, { otherReading: true });
  expect(taken.ok && taken.value.entries.map(({ puzzle }) => writeRows(puzzle).join('/'))).toEqual(grids);
  expect(otherReadings).toMatchObject([{ written: entries[0], entries: taken.ok && taken.value.entries }]);
}

describe('what may be a label stays in the grid, and the grid without it is offered', () => {
  test.each([
    ['a date as wide as the grid', `11.12.27\n${packed(EIGHT)}`, 'without row 1'],
    ['the same below', `${packed(EIGHT)}\n11.12.27`, 'without row 6'],
    ['a date among zeros', `20270104\n${packed(EIGHT, '0')}`, 'without row 1'],
    ['a number where water is spaces', `12\n${packed(EIGHT, ' ')}`, 'without row 1'],
    ['a number in A1', `3,,,,,,,\n${sheet(EIGHT)}`, 'the 3 at row 1, column 1'],
    ['a number in A1 over an empty row', `2,,,,,,,\n,,,,,,,\n${sheet(EIGHT)}`, 'the 2 at row 1, column 1'],
    ['a number in the middle of the top', `,,,4,,,,\n${sheet(EIGHT)}`, 'the 4 at row 1, column 4'],
    ['a number under a sheet', `${sheet(EIGHT)}\n,,,,,,,\n,,,,,,,1`, 'the 1 at row 7, column 8'],
    ['a number at the left', sheet(beside('7/./././.', '', EIGHT)), 'the 7 at row 1, column 1'],
  ])('%s', (_, text, words) => {
    expectOffer(text, [EIGHT], words);
  });

  test('where both are sound', () => {
    expectOffer(
      sheet('2..../...../3...3/...../.2..5/...../2...3'),
      ['3...3/...../.2..5/...../2...3'],
      'sound as written, but would also be',
    );
  });

  test('nothing is offered where the puzzle needs its lone island, or is unsound either way', () => {
    for (const grid of ['1..../...../3.3.1/...../1.1..', `3......./${spoilt(EIGHT)}`]) {
      expect([gridsIn(sheet(grid)), read(sheet(grid)).notes]).toEqual([[grid], []]);
    }
  });

  test('a lone digit among dots is no label', () => {
    expect(read(packed(`3......./${EIGHT}`)).notes).toEqual([]);
  });

  test('a row such as 2.1. is not taken for a date or a label', () => {
    expect(read('2.1./..../3..2/..../2.1.'.replaceAll('/', '\n')).notes).toEqual([]);
  });
});

describe('a sheet stays one grid, and the puzzles in it are offered', () => {
  const GAP = '/...../';

  test.each([
    ['one empty row', FIVE + GAP + OTHER, 'empty row 6'],
    ['two empty rows', `${FIVE}${GAP}...../${OTHER}`, '2 sound puzzles of 5×5 if it were cut at its empty rows 6 to 7'],
    ['empty rows and their numbers', `1..../${FIVE}${GAP}2..../${OTHER}`, 'empty row 7'],
    ['an empty column', beside(FIVE, '.', OTHER), 'empty column 6'],
  ])('parted by %s', (_, grid, words) => {
    expectOffer(sheet(grid), [FIVE, OTHER], words);
  });

  test('both beside and under one another', () => {
    const grid = `${beside(FIVE, '.', OTHER)}/.........../${beside(OTHER, '.', FIVE)}`;
    expectOffer(sheet(grid), [FIVE, OTHER, OTHER, FIVE], '4 sound puzzles');
  });

  test('with a faulty one among them', () => {
    const grids = [FIVE, spoilt(OTHER), FIVE];
    expectOffer(sheet(grids.join(`${GAP}...../`)), grids, '3 puzzles, 2 of them sound');
  });

  test.each(['', '0'])('however flat they are, with %j for water', (water) => {
    const halves = ['2...2...1/........./1........', '1....../......./2.2.2.1'];
    expectOffer(sheet(`${halves[0]}/........./.1......./........./.2.2.2.1.`, water), halves, 'no solution as written');
  });

  test('in a workbook, whose sheet is named and gives its name', async () => {
    const rows = `${FIVE}${GAP}${OTHER}`.split('/').map((row) => [...row].map((cell) => Number(cell) || null));
    expect(await readPuzzleFile(await workbookOf({ May: rows }), { otherReading: true })).toMatchObject({
      value: { entries: [{ name: 'May 1' }, { name: 'May 2' }], notes: [expect.stringMatching(/^Sheet "May": /)] },
    });
  });
});
