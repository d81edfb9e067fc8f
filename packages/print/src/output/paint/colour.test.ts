import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { PALETTES } from '../../input/settings/cover.ts';
import { cmykOf, contrast, rgbOf, separate } from '../../layout/colour.ts';
import { inCmyk } from './pixels.ts';

const channel = fc.integer({ min: 0, max: 255 });

test('no colour and no pixel is separated into more than 240% ink', async () => {
  await fc.assert(
    fc.property(fc.tuple(channel, channel, channel), (rgb) => {
      const { data } = inCmyk({ width: 1, height: 1, channels: 3, data: Uint8Array.from(rgb) }, '#ffffff');
      expect(separate(rgb).reduce((sum, ink) => sum + ink)).toBeLessThanOrEqual(2.4);
      expect(data.reduce((sum, ink) => sum + ink) / 255).toBeLessThanOrEqual(2.4);
    }),
  );
});

test.each(Object.entries(PALETTES))('the background of %s prints much as it looks on a screen', (_, { background }) => {
  const printed = rgbOf(
    `cmyk(${cmykOf(background)
      .map((ink) => Math.round(ink * 100))
      .join(' ')})`,
  );
  rgbOf(background).forEach((wanted, index) => expect(Math.abs(printed[index] - wanted)).toBeLessThan(16));
});

test('contrast is WCAG’s', () => {
  expect(contrast('#000000', 0)).toBeCloseTo(21);
  expect(contrast('#767676', '#ffffff')).toBeCloseTo(4.54, 2);
});
