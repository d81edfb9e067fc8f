// FUZZ_RUNS=1000000 makes these long.
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCode } from '../formats/code.ts';
import { readCollection } from '../formats/collection.ts';
import type { Reading } from '../formats/reading.ts';
import { readRows } from '../formats/rows.ts';
import { createPuzzle } from '../rules/puzzle.ts';
import type { Problem, Result } from '../rules/result.ts';
import { readPuzzleFile, readPuzzles } from '../read/read.ts';
import { PENPA_LINES, penpaLink, withSheetXml, workbookOf } from './testing/packed-files.ts';

const SEEDS = [
  '4x3:3b2d2a1a\nTwo,3x3m2:2a2c2a2\n2a2c2a2',
  'https://puzz.link/p?type=editor&hashi/4/3/3h2j2g.g',
  'pzprv3\nhashikake\n3\n4\n3 . . 2 \n. . . . \n2 . - . \n0 0 0',
  'pzprv3/hashikake/3/4/3 . . 2 /. . . . /2 . 1 . /',
  'SAVEFILE:41:x\nGAME    :7:Bridges\nCPARAMS :5:4x3m2\nDESC    :8:3b2d2a1a',
  'Title\n-----\n3 4 4\n3 . . 2\n. . . .\n2 . 1 .\n+\n\n2.2\n...\n2.2',
  '# 4:3 (plain)\n3  2\n\n2 1',
  '3\n4\n3==2\nH  \n2-1',
  ',0,1,2\n0,"2",,2.0\n1,,,\n2,2,,2',
  '| 1 | . | 1 |\n|---|---|---|\n| . | . | . |',
  '3..2/..../2.1.',
  '# 4:3 (xy)\n0,0,3\n3,0,2',
  'row;col;clue\n1;1;1\n1;3;1',
  '{"format":"hashi/1","title":"t","puzzles":[{"name":"n","date":"2027-01-01","rows":["1.1"]}]}',
  '{"rows":["1.1"]}\n{"code":"3x1:2a2"}\n[[1,0,1,0]]',
  '{"size":{"width":3,"height":1},"islands":[{"x":0,"y":0,"value":1},{"x":2,"y":0,"value":null}]}',
  '<Hashi_Puzzle Width="3" Height="1"><!-- a --><Island Number="1" X="0" Y="0"/></Hashi_Puzzle>',
  'Spring\nName;Date;Code;Level\n"One; two";13/01/2027;3x1:1a1;easy\n;14 Jan 2027;2.2/.../2.2;',
  '3x1:1a1,Monday,2027-01-04\n3x1:2a2,"Tuesday, late",2027-01-05',
  '[begin]\npuzzle hashi\nauthor Me\nsize 3\n[problem]\n2 - 1\n- - -\n1 - -\n[solution]\n- 1 -\n[end]',
  '2\n3\n1 . 1 \n. . . \n0 0 0 \n0 0 0 ',
  'http://www.kanpen.net/hashi.html?problem=1/3/1_._1_//',
  `See ${penpaLink(PENPA_LINES)}.`,
  '1.\n2.2\n...\n2.2\n-\n2.\n1.1\n...',
  '4,,\n2,,2\n,,\n2,,2\n,,\n,,\n2,,1\n,,\n1,,',
  '{"dimension":3,"cells":[2,0,1,0,0,0,1,0,0],"links":[[0,1],[0,2]],"date":"4 May 2027"}',
];
const PIECES = [
  ...'\n\n\n ,;\t"/|#.0129?-=+:x[]{}<>%\\ａ\u202e\ud800',
  '99999',
  '-1',
  '1e999',
  'null',
  '[]',
  '""',
  '\n\n',
];

const edit = fc.record({
  at: fc.nat(400),
  cut: fc.constantFrom(0, 0, 1, 1, 2, 9, 400),
  add: fc.constantFrom('', ...PIECES, ...SEEDS.slice(0, 6)),
});
const damaged = (seeds: string[]) =>
  fc.tuple(fc.constantFrom(...seeds), fc.array(edit, { maxLength: 5 })).map(([seed, edits]) =>
    edits.reduce((text, { at, cut, add }) => {
      const start = at % (text.length + 1);
      return text.slice(0, start) + add + text.slice(start + cut);
    }, seed),
  );
const damagedText = damaged(SEEDS);
const soup = fc.array(fc.constantFrom(...PIECES), { maxLength: 30 }).map((pieces) => pieces.join(''));

const field = fc.constantFrom(
  'rows',
  'puzzles',
  'format',
  'name',
  'date',
  'x',
  'y',
  'n',
  'size',
  'islands',
  'toString',
);
const leaf = fc.constantFrom(0, 1, 2, -1, 0.5, 1e300, null, true, '', '1.1', '3x1:1a1', 'hashi/1');
const { anyJson } = fc.letrec((tie) => ({
  anyJson: fc.oneof(
    { maxDepth: 4 },
    leaf,
    fc.array(tie('anyJson'), { maxLength: 3 }),
    fc.dictionary(field, tie('anyJson'), { maxKeys: 4 }),
  ),
}));

function expectCoded({ code, message, line = 1, column = 1 }: Problem) {
  expect(code).toMatch(/^[a-z]+(-[a-z]+)*$/);
  expect(message).toMatch(/^\P{C}{10,500}$/u);
  expect([line, column].every((number) => Number.isInteger(number) && number > 0)).toBe(true);
}

function expectSound(reading: Result<Reading>) {
  if (!reading.ok) return expectCoded(reading.error);
  reading.value.problems.forEach(expectCoded);
  for (const { puzzle } of reading.value.entries) {
    expect(createPuzzle(puzzle.width, puzzle.height, puzzle.islands)).toEqual({ ok: true, value: puzzle });
  }
}

test('the texts that are damaged below are good to begin with', () => {
  for (const seed of SEEDS) expect(readPuzzles(seed), seed).toMatchObject({ ok: true, value: { problems: [] } });
});

test.each([
  ['damaged files', damagedText],
  ['Penpa+ links to damaged drawings', damaged([PENPA_LINES.join('\n')]).map((text) => penpaLink([text]))],
  ['a soup of characters', soup],
  ['JSON of any shape', anyJson.map((value) => JSON.stringify(value))],
])('%s give puzzles or a coded error', { timeout: 0 }, async (_, texts) => {
  await fc.assert(
    fc.property(texts, (text) => {
      expectSound(readPuzzles(text));
      expectSound(readCollection(text));
      for (const puzzle of [readCode(text), readRows(text.split('\n'))]) if (!puzzle.ok) expectCoded(puzzle.error);
    }),
    { numRuns: Math.max(3000, fc.readConfigureGlobal().numRuns ?? 0) },
  );
});

test('any bytes give puzzles or a coded error', { timeout: 0 }, async () => {
  await fc.assert(fc.property(fc.uint8Array(), (bytes) => expectSound(readPuzzles(bytes))));
});

test('any bytes in a chosen encoding give puzzles or a coded error', { timeout: 0 }, async () => {
  const encoding = fc.constantFrom('shift_jis', 'utf-16be', 'euc-kr', 'macintosh', 'nonsense');
  await fc.assert(
    fc.asyncProperty(fc.uint8Array(), encoding, async (bytes, encoding) =>
      expectSound(await readPuzzleFile(bytes, { encoding })),
    ),
  );
});

test('a workbook with damaged bytes or a damaged sheet gives puzzles or a coded error', { timeout: 0 }, async () => {
  const good = await workbookOf({
    Plan: [
      ['name', 'date', 'code'],
      ['One', new Date(0), '3x1:1a1'],
    ],
  });
  const change = fc.tuple(fc.nat(), fc.nat(9), fc.constantFrom(...PIECES, 'ZZZZ9999999'));
  await fc.assert(
    fc.asyncProperty(change, async ([at, cut, add]) => {
      const spoil = (xml: string) => xml.slice(0, at % xml.length) + add + xml.slice((at % xml.length) + cut);
      expectSound(await readPuzzleFile(withSheetXml(good, spoil)));
      expectSound(await readPuzzleFile(good.map((byte, index) => (index === at % good.length ? byte + cut : byte))));
      expectSound(await readPuzzleFile(good.slice(0, at % good.length)));
    }),
  );
});
