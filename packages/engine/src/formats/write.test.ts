import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyPuzzle, usualPuzzle } from '../import/testing/arbitrary.ts';
import { read } from '../import/testing/outcomes.ts';
import { puzzleOf } from '../rules/rows.ts';
import { type TextFormat, writePuzzles } from './write.ts';

function roundTrip(collection: Parameters<typeof writePuzzles>[0], format: TextFormat) {
  const text = writePuzzles(collection, format);
  if (!text.ok) throw new Error(text.error.message);
  return read(text.value);
}

test.each([
  ['grid', anyPuzzle],
  ['code', anyPuzzle],
  ['json', anyPuzzle],
  ['puzzlink', anyPuzzle],
  ['tatham', usualPuzzle],
] as const)('puzzles written as %s are read back', async (format, puzzle) => {
  await fc.assert(
    fc.property(fc.array(puzzle, { minLength: 1, maxLength: 3 }), (puzzles) => {
      const entries = puzzles.map((each) => ({ puzzle: each }));
      expect(roundTrip({ entries }, format)).toMatchObject({ entries, problems: [] });
    }),
  );
});

test('any title, labels and extra fields survive in a collection file', async () => {
  const text = fc.string({ unit: 'binary' });
  const extra = fc.jsonValue({ maxDepth: 3 }).map((value) => ({ more: JSON.parse(JSON.stringify(value)) }));
  const entry = fc.record({ puzzle: anyPuzzle, name: text, author: text, extra }, { noNullPrototype: true });
  await fc.assert(
    fc.property(text, fc.array(entry, { maxLength: 2 }), extra, (title, entries, more) => {
      const collection = { title, entries, extra: more };
      expect(roundTrip(collection, 'json')).toEqual({ ...collection, format: 'collection', problems: [], notes: [] });
    }),
  );
});

test('no name can spoil a list of grids', async () => {
  const name = fc.oneof(fc.string({ unit: 'binary' }), fc.constantFrom('1.1', 'a\n1.1', 'x y clue', '4:3 (xy)'));
  await fc.assert(
    fc.property(fc.array(fc.record({ puzzle: anyPuzzle, name }), { minLength: 2, maxLength: 3 }), (entries) => {
      expect(roundTrip({ entries }, 'grid').entries.map(({ puzzle }) => puzzle)).toEqual(
        entries.map(({ puzzle }) => puzzle),
      );
    }),
  );
});

test('a puzzle that the format cannot hold is named', () => {
  const entries = ['1.1/.../...', '?.1/.../...'].map((rows) => ({ puzzle: puzzleOf(rows) }));
  expect(writePuzzles({ entries }, 'tatham')).toMatchObject({
    error: { message: expect.stringMatching(/^Puzzle 2: /) },
  });
});
