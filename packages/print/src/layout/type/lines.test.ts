import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { inVisualOrder } from './direction.ts';
import { loadFonts } from '../../input/fonts.ts';
import { tidy, wrap, wrapEvenly } from './lines.ts';
import { Typesetter } from './typesetter.ts';

const fonts = await loadFonts();
if (!fonts.ok) throw new Error(fonts.error.message);
const type = new Typesetter(fonts.value);
const style = { face: 'roman', size: 10, leading: 14 } as const;

test('wrapping keeps every line within its width, and loses no text unless it says so', async () => {
  const text = fc.oneof(fc.lorem({ maxCount: 40 }), fc.string({ unit: 'grapheme', maxLength: 80 }));
  await fc.assert(
    fc.property(text, fc.integer({ min: 50, max: 300 }), fc.integer({ min: 1, max: 6 }), (given, width, most) => {
      const { lines, shortened } = wrap(type, given, style, width, most);
      expect(lines.length).toBeLessThanOrEqual(most);
      for (const line of lines) expect(type.widthOf(line, style)).toBeLessThanOrEqual(width);
      if (shortened) expect(lines.at(-1)).toMatch(/…$/);
      else expect(lines.join('').replace(/\s/g, '')).toBe(tidy(given).replace(/\s/g, ''));
    }),
  );
});

test('a number stays with the word before it', () => {
  const width = type.widthOf('the island at row ', style);
  expect(wrap(type, 'the island at row 12, left', style, width).lines).toEqual(['the island at', 'row 12, left']);
});

test('a heading is broken evenly', () => {
  const width = type.widthOf('The Big Book of B', style);
  expect(wrapEvenly(type, 'The Big Book of Bridges', style, width, 3).lines).toEqual(['The Big Book', 'of Bridges']);
});

test('the words of a right-to-left phrase are turned round, with their brackets, and the others are not', () => {
  const [one, two] = ['\u05d0\u05d1', '\u05d2\u05d3'];
  expect(inVisualOrder(`by ${one} 12 ${two} and me`)).toBe(`by ${two} 12 ${one} and me`);
  expect(inVisualOrder(`${one} (${two}), 2027!`)).toBe(`!2027 ,(${two}) ${one}`);
  expect(inVisualOrder(`${one} (Big \u{1f600} Book)`)).toBe(`(Big \u{1f600} Book) ${one}`);
});
