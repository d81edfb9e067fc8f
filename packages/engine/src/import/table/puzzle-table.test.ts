import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writePuzzles } from '../../formats/write.ts';
import { puzzleOf } from '../../rules/rows.ts';
import { read, refusalOf } from '../testing/outcomes.ts';

const ENTRIES = [
  { puzzle: puzzleOf('1.1'), name: 'First', date: '2027-01-12' },
  { puzzle: puzzleOf('2.2/.../2.2'), name: 'Second, late', date: '2027-01-13' },
];
const [ONE, TWO] = ['3x1:1a1', '3x3:2a2c2a2'];
const dated = (...dates: string[]) => `date;code\n${dates.map((date) => `${date};${ONE}\n`).join('')}`;

test.each(
  Object.entries({
    commas: `name,date,code\nFirst,2027-01-12,${ONE}\n"Second, late",2027-01-13,${TWO}`,
    'semicolons and capitals': `sep=;\r\nCODE;NAME;DATE\r\n${ONE};First;2027-01-12\r\n${TWO};Second, late;2027-01-13\r\n`,
    'tabs and other words': `Publish date\tTitle\tPuzzle\n2027-01-12\tFirst\t${ONE}\n2027-01-13\tSecond, late\t${TWO}`,
    'a space after each comma': `date, name, code\n2027-01-12, First, ${ONE}\n"2027-01-13", "Second, late", "${TWO}"`,
    German: `Datum;Titel;Rätsel\n12.01.2027;First;${ONE}\n13.01.2027;Second, late;${TWO}`,
    'a title, a margin and empty rows': `,January,,\n,,,\n,name,date,code\n,First,2027-01-12,${ONE}\n\n,,,\n,"Second, late",2027-01-13,${TWO}\n,,,`,
    Markdown: `| Name | Date | Code |\n|---|---|---|\n| First | 2027-01-12 | ${ONE} |\n| Second, late | 2027-01-13 | ${TWO} |`,
    'names under "puzzle", beside links': `Puzzle;Date;Link\nFirst;2027-01-12;puzz.link/p?hashi/3/1/1g1\nSecond, late;2027-01-13;${TWO}`,
    'a code and a link': `name;date;code;link\nFirst;2027-01-12;${ONE};hashi/3/1/1g1\nSecond, late;2027-01-13;;${TWO}`,
    'a grid in a cell': `name;date;puzzle\nFirst;2027-01-12;${ONE}\nSecond, late;2027-01-13;"2.2\n...\n2.2"`,
    'dates under any heading': `name;when;code\nFirst;2027-01-12;${ONE}\nSecond, late;2027-01-13;${TWO}`,
    'no header': `2027-01-12,First,${ONE}\n2027-01-13,"Second, late",${TWO}`,
    'no header, and numbered rows': `1\t${ONE}\tFirst\t1/12/2027\n2\t${TWO}\tSecond, late\t1/13/2027`,
  }),
)('a table with %s', (_, text) => {
  const { format, entries, problems } = read(text);
  expect({ format, entries, problems }).toEqual({ format: 'table', entries: ENTRIES, problems: [] });
});

test('the title, authors and unknown columns are kept', () => {
  expect(read(`May\nSetter,Level,Code,Name\nKim,easy,${ONE},#1`)).toMatchObject({
    title: 'May',
    entries: [{ name: '#1', author: 'Kim', extra: { Level: 'easy' } }],
  });
});

test('a list of links with commas in their names is no table', () => {
  expect(read(`Small, but fair, ${ONE}\nBig, bad, ${TWO}`).entries[0].name).toBe('Small, but fair');
});

test('bad rows are reported by line, and a day with no puzzle yet gets a note', () => {
  const rows = [`"Two\nlines",2027-01-01,${ONE}`, 'B,2027-01-02,3x1:1a9', `C,2027-02-30,${ONE}`, 'D,2027-01-04,'];
  const text = ['name,date,code', ...rows, `E, late,2027-01-05,${ONE}`, `F,,${ONE}`, `"G,,${ONE}`].join('\n');
  const { entries, problems, notes } = read(text);
  expect(entries.map(({ name }) => name)).toEqual(['Two\nlines', 'F']);
  expect(problems.map(({ code, line }) => `${code} ${line}`)).toEqual([
    'bad-clue 4',
    'bad-date 5',
    'bad-entry 7',
    'bad-entry 9',
  ]);
  expect(notes).toEqual([expect.stringContaining('Line 6')]);
  expect(refusalOf(`code,link\n${ONE},${TWO}`)).toBe('ambiguous 2');
  expect(refusalOf(`name,code\n${`A,${ONE}\n`.repeat(100_001)}`)).toBe('too-many-puzzles');
});

test('a planned row keeps its cells, and so do columns with the same heading or none', () => {
  const text = `name,date,code,notes,notes,\nA,2027-01-01,${ONE},x,y,z\nB,2 Jan 2027,,Kim owes it,,\nC,soon,,,https://example.org,`;
  const { entries, extra } = read(text);
  expect(entries[0].extra).toEqual({ notes: 'x', 'notes 5': 'y', 'column 6': 'z' });
  expect(extra).toEqual({
    planned: [
      { name: 'B', date: '2027-01-02', notes: 'Kim owes it' },
      { name: 'C', when: 'soon', 'notes 5': 'https://example.org' },
    ],
  });
});

describe('dates', () => {
  test.each(['3 Feb', 'February 3rd', 'Wed 3 Feb', '3/2', '3.2.', '2月3日'])(
    '%s has no year, and that is said',
    (day) => {
      expect(read(`name,Runs on,code\nA,${day},${ONE}`).notes).toEqual([expect.stringMatching(/"Runs on".*no year/)]);
      expect(read(`${dated('2027-01-04', day)}`).problems).toMatchObject([
        { message: expect.stringContaining('no year') },
      ]);
    },
  );

  test.each([
    '2027/1/4',
    '2027.01.04',
    '20270104',
    '2027-01-04 00:00:00',
    '2027-01-04T09:00:00Z',
    '2027年1月4日',
    '4 Jan 2027',
    '04-JAN-27',
    'Monday, January 4th, 2027',
    '4. Januar 2027',
    '4 de enero de 2027',
    '46391',
  ])('%s', (date) => {
    expect(read(dated(date)).entries[0].date).toBe('2027-01-04');
  });

  test('the column settles whether the day or the month is first', () => {
    const first = (...dates: string[]) => read(dated(...dates)).entries[0].date;
    expect(first('4/1/2027', '13/1/2027')).toBe('2027-01-04');
    expect(first('4/1/27', '4/13/27')).toBe('2027-04-01');
    expect(first('4.4.2027')).toBe('2027-04-04');
  });

  test.each([[['4/1/2027', '5/1/2027']], [['13/1/2027', '1/14/2027']], [['27/01/04', '27/01/05']]])(
    '%j is ambiguous',
    (dates) => {
      expect(refusalOf(dated(...dates))).toBe('ambiguous 2');
    },
  );
});

describe('writing', () => {
  const csvOf = (...entries: Parameters<typeof writePuzzles>[0]['entries']) => {
    const text = writePuzzles({ entries }, 'csv');
    return text.ok ? text.value : '';
  };

  test("users' text cannot become a formula", () => {
    expect(csvOf({ ...ENTRIES[0], name: '=1+1\nx', author: '@me' }, ENTRIES[1])).toBe(
      `\uFEFFname,author,date,code\n"'=1+1\nx","'@me",2027-01-12,${ONE}\n"Second, late",,2027-01-13,${TWO}\n`,
    );
  });

  test('any name and author are read back', async () => {
    const awkward = fc.array(fc.constantFrom(...'=+-@\'",;#|\nxé', ONE, '2027-01-01', 'name', 'x,y'), { maxLength: 6 });
    const label = awkward.map((pieces) => pieces.join('').trim() || undefined);
    await fc.assert(
      fc.property(fc.array(fc.record({ name: label, author: label }), { minLength: 1, maxLength: 3 }), (labels) => {
        const entries = labels.map((each) => ({ puzzle: puzzleOf('2.2'), ...each }));
        expect(read(csvOf(...entries)).entries).toEqual(entries);
      }),
    );
  });
});
