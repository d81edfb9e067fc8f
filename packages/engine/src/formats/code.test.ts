import { expect, test } from 'vitest';
import { EXAMPLE } from '../import/testing/outcomes.ts';
import { puzzleOf } from '../rules/rows.ts';
import { readCode, writeCode } from './code.ts';

test('water runs on across rows', () => {
  expect(readCode(' 4x3:3b2d2a1a\n')).toEqual({ ok: true, value: puzzleOf(EXAMPLE) });
  expect(writeCode(puzzleOf(EXAMPLE))).toBe('4x3:3b2d2a1a');
});

test('it is written with the fewest letters, z first', () => {
  expect(writeCode(puzzleOf([`?${'.'.repeat(53)}1${'.'.repeat(26)}`]))).toBe('81x1:_zza1z');
});

test.each([
  ['3b2d2a1a', 'bad-code', 1],
  ['4x3:3b2d2a1', 'size-mismatch', 12],
  ['4x3:3b2d2a1b', 'size-mismatch', 12],
  ['4x3:3b9d2a1a', 'bad-clue', 7],
  ['4x3:3b2d!a1a', 'bad-character', 9],
  ['0x3:', 'bad-size', undefined],
  ['99999x99999:a', 'board-too-large', undefined],
  [`101x100:${'1'.repeat(10_100)}`, 'too-many-islands', undefined],
])('bad code %#', (text, code, column) => {
  expect(readCode(text)).toMatchObject({ ok: false, error: { code, ...(column && { column }) } });
});
