import { expect, it } from 'vitest';
import { keyNames, type KeyPress, matches } from './keys.ts';

const PLAIN = { code: '', ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

it.each<[string, Partial<KeyPress> & { key: string }, boolean]>([
  ['Mod+Z', { key: 'z', ctrlKey: true }, true],
  ['Mod+Z', { key: 'z', metaKey: true }, true],
  ['Mod+Z', { key: 'Z', ctrlKey: true, shiftKey: true }, false],
  ['Mod+Z', { key: 'я', code: 'KeyZ', ctrlKey: true }, true],
  ['Mod+Z', { key: 'y', code: 'KeyZ', ctrlKey: true }, false],
  ['T', { key: 'T' }, true],
  ['T', { key: 't', ctrlKey: true }, false],
  ['1–8', { key: '4', shiftKey: true }, true],
  ['1–8', { key: '4', altKey: true }, false],
  ['1–8', { key: '4', ctrlKey: true }, false],
  ['Alt+2', { key: '™', code: 'Digit2', altKey: true }, true],
  ['>', { key: '>', ctrlKey: true, altKey: true }, true],
  ['+', { key: '+', shiftKey: true }, true],
  ['+', { key: '+', ctrlKey: true }, false],
  ['Shift+Arrow', { key: 'ArrowUp', shiftKey: true }, true],
  ['Arrow', { key: 'ArrowUp', shiftKey: true }, false],
  ['Space', { key: ' ' }, true],
])('%s against %j is %s', (shortcut, press, expected) => {
  expect(matches(shortcut, { ...PLAIN, ...press })).toBe(expected);
});

it('names the plus key', () => {
  expect([keyNames('+'), keyNames('Shift+T')]).toEqual([['+'], ['Shift', 'T']]);
});
