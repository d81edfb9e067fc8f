import { expect, test } from 'vitest';
import { readPuzzles } from '../read/read.ts';
import { read } from '../import/testing/outcomes.ts';
import { puzzleOf } from '../rules/rows.ts';
import { readCollection, writeCollection } from './collection.ts';

const fileOf = (...puzzles: unknown[]) => JSON.stringify({ format: 'hashi/1', puzzles }, null, 2);

test('unknown fields survive, whatever their names', () => {
  const text = `{"format": "hashi/1", "title": "May", "__proto__": {"a": 1}, "entries": 3,
    "puzzles": [{"rows": ["1.1"], "name": "One", "author": "Me", "date": "2028-02-29", "puzzle": [1], "tags": {"b": null}}]}`;
  const reading = readCollection(text);
  expect(reading).toEqual({ ok: true, value: read(text) });
  expect(JSON.parse(writeCollection(read(text)))).toEqual(JSON.parse(text));
});

test('an extra field cannot replace one of ours', () => {
  const entry = { puzzle: puzzleOf('1.1'), name: 'One', extra: { rows: [], name: 'Two' } };
  const text = writeCollection({ entries: [entry], extra: { format: 'x', puzzles: 1 } });
  expect(JSON.parse(text)).toEqual({ format: 'hashi/1', puzzles: [{ name: 'One', rows: ['1.1'] }] });
});

test('an empty collection is read and written', () => {
  expect(readCollection(writeCollection({ entries: [] }))).toMatchObject({ ok: true, value: { entries: [] } });
});

test('a bad entry is named, and the rest are read', () => {
  const text = fileOf({ rows: ['1.1'] }, { rows: ['1.1', '.'] }, { rows: ['2.2'], date: '2027-02-29' }, 7);
  const problems = [
    { code: 'ragged-rows', message: expect.stringMatching(/^Puzzle 2: Row 2/) },
    { code: 'bad-date', message: expect.stringMatching(/^Puzzle 3: "2027-02-29"/) },
    { code: 'bad-entry', message: expect.stringMatching(/^Puzzle 4/) },
  ];
  expect(readCollection(text)).toMatchObject({ value: { entries: [{ puzzle: puzzleOf('1.1') }], problems } });
  expect(read(text).problems.map(({ line }) => line)).toEqual([9, 15, 21]);
});

test.each([
  ['{"format": "hashi/2", "puzzles": []}', 'unsupported-version'],
  ['{"format": "hashi/1"}', 'bad-collection'],
  ['{"format": "hashi/1", "puzzles": [', 'bad-json'],
  [fileOf({ rows: ['9'] }), 'bad-clue'],
  [fileOf({ rows: ['1'], name: {} }), 'bad-entry'],
  [fileOf({ rows: ['.'.repeat(201)] }), 'board-too-large'],
  [`{"puzzles": [], "x": ${'['.repeat(100_000)}${']'.repeat(100_000)}}`, 'too-deep'],
  [`{"puzzles": [${'0,'.repeat(100_000)}0]}`, 'too-many-puzzles'],
])('bad file %#', (text, code) => {
  expect(readCollection(text)).toMatchObject({ ok: false, error: { code } });
});

test('brackets in a string are not nesting', () => {
  expect(readCollection(fileOf({ rows: ['1.1'], name: `"\\${'['.repeat(100)}` })).ok).toBe(true);
});

test('JSON Lines are a collection too, and a bad line spoils only itself', () => {
  expect(
    readCollection('\uFEFF{"name":"A","rows":["1.1"]}\r\n\r\n{"rows":\r\n{"name":"B","rows":["2.2"]}'),
  ).toMatchObject({
    value: { format: 'jsonl', entries: [{ name: 'A' }, { name: 'B' }], problems: [{ code: 'bad-json' }] },
  });
  expect(readCollection('{"rows":["1.1"]}\n'.repeat(100_001))).toMatchObject({ error: { code: 'too-many-puzzles' } });
});

test('both readers refuse a key that is given twice, since one value would hide the other', () => {
  const text = '{"puzzles": [{"rows": ["1.1"], "rows": ["2.2"]}]}';
  expect([readCollection(text), readPuzzles(text)]).toMatchObject(Array(2).fill({ error: { code: 'ambiguous' } }));
});
