import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { puzzleOf } from '../../rules/rows.ts';
import { readPuzzleFile } from '../read.ts';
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
