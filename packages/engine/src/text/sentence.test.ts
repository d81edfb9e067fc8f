import { expect, test } from 'vitest';
import { generate } from '../compose/generate/generate.ts';
import { grade } from '../grade/report.ts';
import { puzzleOf } from '../rules/rows.ts';
import { CLOCKWISE, orientCell } from '../rules/transform.ts';
import { translator } from './message.ts';
import type { Cell } from '../rules/puzzle.ts';
import { describeStep, inEnglish, lineName, summarySentence } from './sentence.ts';

const example = puzzleOf('3.2..1/....../4....3/....../2.2..1/......');
const { steps } = grade(example, { ladder: 'classic' });

test.each([
  [
    1,
    'The 3 at row 1, column 1 can get at most 2 bridges from its other lines: at least one bridge to the 2 at row 1, column 3.',
  ],
  [
    3,
    'The 2 at row 1, column 3 already has 1 bridge on its other lines: at most one bridge to the 1 at row 1, column 6.',
  ],
  [9, 'The bridge in row 3 from column 1 to 6 is in the way, so column 3 from row 1 to 5 stays empty.'],
  [14, 'The 2 at row 1, column 3 has all its bridges: no bridge to the 1 at row 1, column 6.'],
  [
    15,
    'The 1 at row 1, column 6 has only one partner that it can reach: exactly one bridge to the 3 at row 3, column 6.',
  ],
])('step %i of the worked example', (number, sentence) => {
  expect(describeStep(steps[number - 1], example)).toBe(sentence);
});

test('an island that needs all doubles says so', () => {
  const puzzle = puzzleOf('4.2/.../2..');
  expect(describeStep(grade(puzzle).steps[0], puzzle)).toMatch(
    /^The 4 at row 1, column 1 needs a double on every line/,
  );
});

test('places follow a turned board', () => {
  const turned = (cell: Cell) => orientCell(example, cell, CLOCKWISE);
  expect(lineName(steps[8].changes[0].line, inEnglish, turned)).toBe('row 3 from column 2 to 6');
});

test('every technique has whole sentences', () => {
  const techniques = new Set();
  for (let seed = 0; seed < 20; seed++) {
    const made = generate({ level: 'fiendish', seed });
    if (!made.ok) throw new Error(made.error.message);
    for (const step of grade(made.value).steps) {
      techniques.add(step.technique);
      expect(describeStep(step, made.value)).toMatch(/^(?!.*(undefined|NaN))[A-Z][^{}]+\.$/);
    }
  }
  expect(techniques.size).toBe(6);
});

test('plurals follow the language, and a value is not read as a slot', () => {
  const t = translator({ bridges: { one: '{count} pont {who}', other: '{count} ponts' } }, 'fr');
  expect([t('bridges', { count: 0, who: '{count}' }), t('bridges', { count: 2 })]).toEqual([
    '0 pont {count}',
    '2 ponts',
  ]);
});

test('a summary tallies each technique', () => {
  expect(
    summarySentence([
      { technique: 'counting', count: 7 },
      { technique: 'crossing', count: 1 },
    ]),
  ).toBe('7 more counting steps and 1 more crossing step.');
});
