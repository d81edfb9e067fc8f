import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { puzzleOf } from '../../rules/rows.ts';
import { readPuzzleFile } from '../../read/read.ts';
import { EXAMPLE } from '../testing/outcomes.ts';
import { withSheetXml, workbookOf } from '../testing/packed-files.ts';

const GRID = [[3, null, null, 2], [], ['2', null, 1]];

test("a schedule is read with the spreadsheet's own dates, under a title", async () => {
  const bytes = await workbookOf({
    'Read me': [['Fill in a row a day.']],
    Plan: [
      ['Spring'],
      [],
      ['Date', 'Name', 'Code'],
      [new Date('2027-03-04'), 12, '3x1:1a1'],
      [],
      ['2027/3/5', 'Zoë, "late"', '3x1:2a2'],
    ],
  });
  expect(await readPuzzleFile(bytes)).toMatchObject({
    value: {
      format: 'workbook',
      title: 'Spring',
      entries: [
        { name: '12', date: '2027-03-04', puzzle: puzzleOf('1.1') },
        { name: 'Zoë, "late"', date: '2027-03-05', puzzle: puzzleOf('2.2') },
      ],
      problems: [],
      notes: expect.arrayContaining([expect.stringContaining('"Read me" holds no puzzle')]),
    },
  });
});

test('each sheet may hold a grid, anywhere on it, named by its title or its sheet', async () => {
  const reading = await readPuzzleFile(
    await workbookOf({
      Sheet1: GRID,
      Empty: [],
      Monday: [[], ...GRID.map((row) => [null, ...row])],
      Third: [['Tiny'], ...GRID],
    }),
  );
  const puzzle = puzzleOf(EXAMPLE);
  expect(reading.ok && reading.value.entries).toEqual([
    { puzzle },
    { puzzle, name: 'Monday' },
    { puzzle, name: 'Tiny' },
  ]);
});

test('an error in a cell is reported with its sheet and row, and is not water', async () => {
  const good = await workbookOf({ May: [[], ...GRID] });
  const bytes = withSheetXml(good, (xml) => xml.replace(/<c r="C4".*?<\/c>/, '<c r="C4" t="e"><v>#REF!</v></c>'));
  expect(await readPuzzleFile(bytes)).toMatchObject({
    error: { code: 'bad-character', line: 4, message: expect.stringMatching(/^Sheet "May": "#REF!"/) },
  });
});

test('what is too large, damaged or no workbook is refused', async () => {
  const good = await workbookOf({ May: GRID });
  const codeOf = async (bytes: Uint8Array) => {
    const reading = await readPuzzleFile(bytes);
    return reading.ok || reading.error.code;
  };
  const farCell = '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row></sheetData>';
  expect(await codeOf(withSheetXml(good, (xml) => xml + ' '.repeat(51_000_000)))).toBe('file-too-large');
  expect(await codeOf(withSheetXml(good, (xml) => xml.replace('</sheetData>', farCell)))).toBe('file-too-large');
  expect(await codeOf(withSheetXml(good, (xml) => xml.replace('r="A1"', '')))).toBe('bad-workbook');
  expect(await codeOf(zipSync({ 'content.xml': new Uint8Array(9) }))).toBe('not-text');
  expect(await codeOf(await workbookOf({ Notes: [['Nothing yet']] }))).toBe('no-puzzle');
});

const PLAN = [['name', 'date', 'code'], ...[1, 2].map((day) => [`No. ${day}`, `2027-01-0${day}`, `3x1:${day}a${day}`])];

test.each(['hidden', 'veryHidden'])('a %s sheet is left out, with a note', async (state) => {
  const good = await workbookOf({ Drafts: GRID, Plan: PLAN });
  const bytes = withSheetXml(good, (xml) => xml.replace('name="Drafts"', `$& state="${state}"`), 'xl/workbook.xml');
  expect(await readPuzzleFile(bytes)).toMatchObject({
    value: { entries: [{ name: 'No. 1' }, { name: 'No. 2' }], notes: [expect.stringContaining('"Drafts" is hidden')] },
  });
});

test("hidden rows are left out, and so are a grid's hidden columns, but not a table's", async () => {
  const hiding = (xml: string) =>
    xml
      .replace('<row r="2"', '$& hidden="1"')
      .replace('<sheetData', '<cols><col min="3" max="3" hidden="true"/></cols>$&');
  expect(await readPuzzleFile(withSheetXml(await workbookOf({ Plan: PLAN }), hiding))).toMatchObject({
    value: { entries: [{ name: 'No. 2' }], notes: [expect.stringContaining('1 hidden row')] },
  });
  const grid = [[2, null, 7, 2], [8], [null], [2, null, null, 2]];
  expect(await readPuzzleFile(withSheetXml(await workbookOf({ Sheet1: grid }), hiding))).toMatchObject({
    value: { entries: [{ puzzle: puzzleOf('2.2/.../2.2') }] },
  });
});

test('a chart on a sheet of its own is passed over', async () => {
  const asChart = (xml: string) => xml.replace('relationships/worksheet"', 'relationships/chartsheet"');
  const bytes = withSheetXml(await workbookOf({ Chart: GRID, Plan: PLAN }), asChart, 'xl/_rels/workbook.xml.rels');
  expect(await readPuzzleFile(bytes)).toMatchObject({ value: { entries: [{ name: 'No. 1' }, { name: 'No. 2' }] } });
});

test('a formula gives its stored value, and without one it is an error that names the cell', async () => {
  const good = await workbookOf({ Plan: PLAN });
  const withCell = (cell: string) => withSheetXml(good, (xml) => xml.replace(/<c r="B3".*?<\/c>/, cell));
  const stale = (xml: string) => xml.replace('</workbook>', '<calcPr fullCalcOnLoad="1"/>$&');
  for (const bytes of [
    withCell('<c r="B3"><f>B2+1</f><v/></c>'),
    withCell('<c r="B3"><f t="shared" si="0"/></c>'),
    withSheetXml(withCell('<c r="B3"><f>B2+1</f><v>0</v></c>'), stale, 'xl/workbook.xml'),
  ]) {
    expect(await readPuzzleFile(bytes)).toMatchObject({ error: { line: 3, message: expect.stringContaining('B3') } });
  }
  expect(await readPuzzleFile(withCell('<c r="B3"><f>B2+1</f><v>46389</v></c>'))).toMatchObject({
    value: { entries: [{}, { date: '2027-01-02' }] },
  });
});
