import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeRows } from '../../rules/rows.ts';
import { readPuzzles } from '../../read/read.ts';
import { usualPuzzle } from '../testing/arbitrary.ts';
import { anyStyle, cellsOf, saved } from '../testing/grid-styles.ts';
import { EXAMPLE, gridsIn, read, refusalOf } from '../testing/outcomes.ts';

describe('one grid', () => {
  test.each(
    Object.entries({
      dots: '3..2\n....\n2.1.\n',
      zeros: '3002\n0000\n2010',
      dashes: '3--2\n----\n2-1-',
      'stars and spaces': '3 * * 2\n* * * *\n2 * 1 *\n+',
      underscores: '3 _ _ 2\n_ _ _ _\n2 _ 1 _',
      'spaces as water': '3  2\n    \n2 1 ',
      'spaces as water, trimmed': '\n3  2\n\n2 1\n\n',
      'spaces as water, with trailing spaces': '3  2   \n \n2 1    ',
      slashes: '3..2/..../2.1.',
      'a slash after each row': '3..2/\n..../\n2.1./',
      'slashes in quotes': '"3 0 0 2 / 0 0 0 0 / 2 0 1 0"',
      commas: '3,0,0,2\n0,0,0,0\n2,0,1,0',
      'a comma after each row': '3, 0, 0, 2,\n0, 0, 0, 0,\n2, 0, 1, 0,',
      'a semicolon after each row': '3 0 0 2;\n0 0 0 0;\n2 0 1 0;',
      'commas and a closing semicolon': '3,0,0,2\n0,0,0,0\n2,0,1,0;',
      'empty cells': '3,,,2\n,,,\n2,,1,',
      'empty cells, trimmed': '3;;;2\n\n2;;1',
      tabs: '3\t\t\t2\n\t\t\t\n2\t\t1\t',
      'tabs and dots': '3\t.\t.\t2\n.\t.\t.\t.\n2\t.\t1\t.',
      'indented by tabs': '\t3..2\n\t....\n\t2.1.',
      'quoted cells': '"3","","","2"\n"","","",""\n"2","","1",""',
      'quoted rows': '  "3..2",\n  "....",\n  "2.1."',
      'one column of a spreadsheet': '3..2,,\n....,,\n2.1.,,',
      'decimal points': '3.0,,,2.0\n,,,\n2.0,,1.0,',
      'decimal commas': '3,0;0,0;0,0;2,0\n0,0;0,0;0,0;0,0\n2,0;0,0;1,0;0,0',
      exponents: '3.0e+00 0.0e+00 0.0e+00 2.0e+00\n0.0e+00 0.0e+00 0.0e+00 0.0e+00\n2.0e+00 0.0e+00 1.0e+00 0.0e+00',
      'away from the corner of a sheet': ',,,,,\n,3,0,0,2,\n,0,0,0,0,\n,2,0,1,0,\n,,,,,',
      'zeros, and a column of empty cells': '3,,0,2\n0,,0,0\n2,,1,0',
      'full-width characters': '３．．２\n・・・・\n２．１．',
      'full-width spaces as water': '３\u3000\u3000２\n\n２\u3000１',
      "a word processor's ellipsis": '3..2\n….\n2.1.',
      'double spacing': '3..2\n\n....\n\n2.1.',
      'double spacing under a size': '3 4\n\n3..2\n\n....\n\n2.1.',
      'a Markdown table':
        '| A | B | C | D |\n|---|---|---|---|\n| 3 | . | . | 2 |\n| . | . | . | . |\n| 2 | . | 1 | . |',
      'a ruled box': '+-+-+-+-+\n|3| | |2|\n+-+-+-+-+\n| | | | |\n+-+-+-+-+\n|2| |1| |\n+-+-+-+-+',
      'a Markdown fence': '```text\n3..2\n....\n2.1.\n```',
      'an underlined title': 'Tiny\n----\n3..2\n....\n2.1.',
      'a date above': '2027-01-31\n3..2\n....\n2.1.',
      'a link above': 'Source: https://puzz.link/p?hashi/4/3/3h2j2g1g\n3..2\n....\n2.1.',
      'a footer': '3..2\n....\n2.1.\nSet on a train',
      'a title and a spacer in a sheet': 'Tiny,,,\n,,,\n3,,,2\n,,,\n2,,1,',
      "Excel's hint": 'sep=;\n3;0;0;2\n0;0;0;0\n2;0;1;0',
      'a data frame': ',0,1,2,3\n0,3,0,0,2\n1,0,0,0,0\n2,2,0,1,0',
      'a data frame with empty cells': ',0,1,2,3\n0,3.0,,,2.0\n1,,,,\n2,2.0,,1.0,',
      'lettered columns and numbered rows': ',A,B,C,D\n1,3,,,2\n2,,,,\n3,2,,1,',
      'numbered packed rows': '  1234\n1 3..2\n2 ....\n3 2.1.',
      'rows, then columns': '3 4\n3..2\n....\n2.1.',
      'columns, then rows': '4,3\n3002\n0000\n2010',
      'a size with an x, a line above': 'Tiny\n4x3\n\n3..2\n....\n2.1.',
      'a size on two lines': '3\n4\n3 . . 2\n. . . .\n2 . 1 .',
      'a size and a count': '3 4 4\n 3  0  0  2\n 0  0  0  0\n 2  0  1  0',
      'a size in a sheet': '3,4,,\n3,0,0,2\n0,0,0,0\n2,0,1,0',
      'a solved drawing': '3--2\nH...\n2.1.',
      'a solved drawing with spaces as water': '3==2\n"\n2 1',
      'a spread drawing': '3 = = 2\n$\n2 - 1',
      'a spread drawing with long bridges': '3=====2\n| . . .\n2---1 .',
      'a drawing in box characters': '3══2\n│\n2─1',
      'a drawing in a sheet': '3,=,=,2\n||,,,\n2,-,1,',
    }),
  )('%s', (_, text) => {
    expect(gridsIn(text)).toEqual([EXAMPLE]);
  });

  test('a size adds the water that was trimmed away', () => {
    expect(gridsIn('# 5:4 (plain)\n\n 1 1\n\n\n')).toEqual(['...../.1.1./...../.....']);
    expect(gridsIn('3 6\n2  2\n\n2  2')).toEqual(['2..2../....../2..2..']);
  });

  test('a top row that looks like a size is a row', () => {
    expect(gridsIn('2 2\n\n2 2')).toEqual(['2.2/.../2.2']);
    expect(gridsIn('202\n000\n202')).toEqual(['2.2/.../2.2']);
    expect(gridsIn('2 3 2\n0 0 0\n1 1 1')).toEqual(['232/.../111']);
  });

  test('a title or a comment is the name', () => {
    const nameIn = (text: string) => read(text).entries[0].name;
    expect(nameIn('No. 12\n3..2\n....\n2.1.')).toBe('No. 12');
    expect(nameIn('# 橋をかけろ\n\n1.1')).toBe('橋をかけろ');
    expect(nameIn('"Tiny, but fair",,\n1,0,1')).toBe('Tiny, but fair');
    expect(nameIn('A,B,C\n1,0,1')).toBeUndefined();
  });

  test.each([
    ['3 3 4\n2 0 2\n0 0 0\n2 0 2', 'Line 1 fits as the size'],
    ['0,1,2,3,4\n1,0,0,0,1\n0,0,0,0,0', 'Line 1 numbers the columns'],
    ['1,,1,\n,,,\n1,,1,', 'The last column is empty'],
    ['1,,1\n,,\n,,', 'Empty rows'],
    ['1,,1\n\n1,,1', 'Line 2 is blank'],
    ['3..2\n.0..\n2.1.', 'Line 2 mixes "0" into a grid whose water is "."'],
    ['3..2\n....\n2.1-', 'Line 3 mixes "-"'],
    ['3,0,0,2\n0,,0,0\n2,0,1,0', 'Line 2 mixes an empty cell'],
    ['1.2.2027\n3......2\n........\n2......2', 'taken as a title'],
    ['1 1 \n    \n1 1 ', 'Spaces at the ends'],
    ['2.2.2\n.....\n\n1...1\n.....', 'new puzzle'],
  ])('%j is read with a note', (text, words) => {
    expect(read(text).notes).toEqual([expect.stringContaining(words)]);
  });

  test('however it is saved, a usual grid is read as itself', async () => {
    await fc.assert(
      fc.property(usualPuzzle, anyStyle, (puzzle, style) => {
        expect(gridsIn(saved(cellsOf(puzzle), style))).toEqual([writeRows(puzzle).join('/')]);
      }),
    );
  });

  test('however it is saved, a grid with a spoilt cell is never read in silence', async () => {
    const slip = fc.constantFrom('9', 'x', 'O', 'l', 'é', '三', '!', '@', 'one', 'n/a', '#REF!', 'NaN');
    await fc.assert(
      fc.property(usualPuzzle, anyStyle, fc.nat(), fc.nat(), slip, (puzzle, style, row, col, character) => {
        const cells = cellsOf(puzzle);
        cells[row % puzzle.height][col % puzzle.width] = character;
        const reading = readPuzzles(saved(cells, style));
        expect(reading.ok ? [...reading.value.problems, ...reading.value.notes] : [reading.error]).not.toEqual([]);
      }),
    );
  });
});

describe('several grids', () => {
  test.each([
    '3..2\n....\n2.1.\n\n\n2.2\n...\n2.2',
    'One\n3..2\n....\n2.1.\nTwo\n2.2\n...\n2.2',
    '3 4\n3002\n0000\n2010\n\n3 3\n202\n000\n202',
    '3 4\n3..2\n....\n2.1.\n3 3\n2.2\n...\n2.2',
    '4x3\n3002\n0000\n2010\n3\n202\n000\n202',
    '3 4 4\n3 0 0 2\n0 0 0 0\n2 0 1 0\n3 3\n2 0 2\n0 0 0\n2 0 2',
    '3\n4\n3..2\n....\n2.1.\n3\n3\n2.2\n...\n2.2',
    '3,4,,\n3,0,0,2\n0,0,0,0\n2,0,1,0\n3,3,,\n2,0,2,\n0,0,0,\n2,0,2,',
    '3..2/..../2.1.\n2.2/.../2.2',
    '# one\n3  2\n\n2 1\n\n# two\n2 2\n\n2 2',
    '3..2\n....\n2.1.\n\n3x3:2a2c2a2',
  ])('%j', (text) => {
    expect(gridsIn(text)).toEqual([EXAMPLE, '2.2/.../2.2']);
  });

  test.each(['5 5\nGRID\n', '5\nGRID\n\n'])('sizes part grids whose water is spaces: %j', (form) => {
    const grid = '2...2/...../...../...../2...2';
    const text = form.replace('GRID', grid.replaceAll('.', ' ').replaceAll('/', '\n'));
    expect(gridsIn(text + text)).toEqual([grid, grid]);
  });

  test('a bad one is reported, and the rest are read', () => {
    const { entries, problems } = read('2.2\n...\n2.2\n\n2.9\n...\n2.2\n\n1.1\n...');
    expect(entries).toHaveLength(2);
    expect(problems).toMatchObject([{ code: 'bad-clue', line: 5, column: 3 }]);
  });
});

test.each([
  ['3..2\n...\n2.1.', 'ragged-rows 2:3'],
  ['3..2.\n....\n2.1.', 'ragged-rows 1:5'],
  ['3..x\n....\n2.1.', 'bad-character 1:4'],
  ['3..2\n....\n2.l.', 'bad-character 3:3'],
  ['3..2/..../2.9.', 'bad-clue 1:13'],
  ['3 . 10\n. . .', 'bad-clue 1:5'],
  ['3,0,three,2\n0,0,0,0\n2,0,1,0', 'bad-character 1:5'],
  ['about 3,0,0,2\n0,0,0,0\n2,0,1,0', 'bad-character 1:1'],
  ['#REF!,0,0,2\n0,0,0,0\n2,0,1,0', 'bad-character 1:1'],
  ['3,0,0,2\n0,0,0,0\n2,0,one,0', 'bad-character 3:5'],
  ['3..2  top row\n....\n2.1.', 'bad-character 1:7'],
  ['3--2\n#...\n2.1.', 'bad-character 2:1'],
  ['3..2\n.H..\n2.1.', 'bad-character 2:2'],
  ['7 7\n3..2\n....\n2.1.', 'size-mismatch 1'],
  ['7 7\n3  2\n\n2 1', 'size-mismatch 1'],
  ['3 4\n2,,2\n,1,\n2,,2', 'size-mismatch 1'],
  ['3..2\n....\n2.one.', 'bad-character 3:3'],
  ['3,,,2\nNaN,,,\n2,,1,', 'bad-character 2:1'],
  ['3 4 5\n3..2\n....\n2.1.', 'size-mismatch 1'],
  ['3..2\n\n....\n2.1.', 'ambiguous 2'],
  ['3,0,0,2\n,,,\n2,0,1,0', 'ambiguous 2'],
  ['0,0,3\n3,0,2\n0,2,2\n2,2,1', 'ambiguous 1'],
  ['Dear Sam,\nsee you soon.', 'no-puzzle 1:1'],
])('%j is refused as %s', (text, refusal) => {
  expect(refusalOf(text)).toBe(refusal);
});

describe('words in the middle of a grid', () => {
  const rows = ['2.3.1', '.....', '2.4.2', '.....', '..2.2'];

  test.each([1, 2, 3, 4])('are pointed out below row %i, since they split it', (count) => {
    for (const spell of [(row: string) => row, (row: string) => [...row].join(',')]) {
      const text = rows.map(spell).toSpliced(count, 0, '# check this').join('\n');
      expect(read(text).notes).toEqual([expect.stringContaining(`Line ${count + 1}, "# check this"`)]);
    }
  });

  test('need no note between whole grids', () => {
    expect(read([...rows, 'Second', ...rows].join('\n')).notes).toEqual([]);
  });
});

describe('a divider', () => {
  const grids = [EXAMPLE, '2..2/..../2..2'];

  test.each(['====', '----', '\n----------\n', '\n==========', '——————'])('parts two grids: %j', (divider) => {
    expect(gridsIn(grids.join(`/${divider}/`).replaceAll('/', '\n'))).toEqual(grids);
  });

  test('parts grids whose water is dashes, unless it could be one of their rows', () => {
    const dashed = (divider: string) => grids.join(`/${divider}/`).replaceAll('/', '\n').replaceAll('.', '-');
    expect(gridsIn(dashed('\n------------\n'))).toEqual(grids);
    expect(gridsIn(dashed('----'))).toEqual([grids.join('/..../')]);
    expect(refusalOf(dashed('---'))).toMatch(/^ragged-rows 4/);
  });
});

test.each(['3040200\n0000000\nOO2OOO1', '3040200\n0000000\noo2ooo1'])(
  'letters for noughts are reported: %j',
  (text) => {
    expect(refusalOf(text)).toBe('bad-character 3:1');
  },
);

test('each grid gets its own title, and not the file’s or the footer of the one before', () => {
  const text =
    'January\n\nMonday\n1.1\nFirst of many\n\nTuesday\n2.2\nThe second\n\n1.2\n...\n..1\n\nThursday\n\n2.4.2';
  expect(read(text).entries.map(({ name }) => name)).toEqual(['Monday', 'Tuesday', undefined, 'Thursday']);
});

test.each(['-', '--', '=', '+', '* * *', '~~~~~~', '___'])(
  '%j parts two grids whose water is another character',
  (line) => {
    expect(gridsIn(`3 0 0 2\n0 0 0 0\n2 0 1 0\n${line}\n2 0 0 2\n0 0 0 0\n2 0 0 2`)).toEqual([
      EXAMPLE,
      '2..2/..../2..2',
    ]);
  },
);

test.each(['\n', 'a\n', 'a\r\n\r\n', '1\n\n'])('a long file of %j is given up early', (line) => {
  expect(readPuzzles(`${line.repeat(300_000)}x`)).toMatchObject({
    error: { message: expect.stringContaining('100,000') },
  });
});

test('a million empty rows after a grid are no part of it', () => {
  expect(gridsIn(`3,,,2\n,,,\n2,,1,\n${',,,\n'.repeat(1_000_000)}`)).toEqual([EXAMPLE]);
});
