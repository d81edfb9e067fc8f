import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { printPuzzles, type PrintSettings } from '@hashi-kit/print';
import { TRIMS } from '@hashi-kit/print/internal/settings';
import { expect, test } from 'vitest';
import { collisionsOn, dissect, entriesOf, printed, reportOn } from './printing.ts';

const MARKUP = `<b>"Q" & 'A'</b> (x) \\) [1] %s 9x12 -> fi`;
const entries = entriesOf(7, ['easy', 'fiendish']);

test('quotes, brackets and markup print as text', async () => {
  const named = entries.map((entry) => ({ ...entry, name: MARKUP }));
  const { pages, info } = await printed(named, {
    title: MARKUP,
    author: MARKUP,
    copyright: { text: MARKUP },
    perPage: 1,
  });
  expect(pages[0].text).toBe(`${MARKUP} ${MARKUP}`);
  expect(pages.filter(({ text }) => text.split(MARKUP).length === 3).length).toBeGreaterThan(7);
  expect(info.Title).toBe(MARKUP);
});

test('Latin, Greek and Cyrillic need no font, and control characters become spaces', async () => {
  const { pages, report } = await printed(entries, { title: 'Cầu Łódź\0Γέφυρες\nМости ★', subtitle: 'Cafe\u0301' });
  expect(report.findings).toEqual([]);
  expect(pages[0].text).toBe('Cầu Łódź Γέφυρες Мости ★ Café');
});

const LONG = ['W'.repeat(3000), 'ÅgjÇ a very long name '.repeat(200)];
const shapes = TRIMS.flatMap((trim, index): PrintSettings[] => [
  { trim, layout: 'book', perPage: ([2, 4, 6, 1] as const)[index % 4], hints: index % 2 === 0 },
  {
    trim,
    layout: index % 2 ? 'book' : 'sheet',
    perPage: ([4, 2, 2] as const)[index % 3],
    hints: true,
    largePrint: index % 4 !== 0,
  },
]);

test.each(shapes.map((shape, index) => ({ ...shape, index })))(
  'very long names stay in their boxes in a $trim $layout at $perPage to a page, large print $largePrint',
  async ({ index, ...shape }) => {
    const [one, other] = index % 3 ? LONG : LONG.toReversed();
    const named = entries.slice(0, 4).map((entry) => ({ ...entry, name: one, author: other }));
    const words = { title: other, subtitle: one, author: other, copyright: { holder: one, isbn: one } };
    const { pages, report } = await printed(named, { ...shape, ...words, printer: 'ingram', firstNumber: 99_990 });
    expect(report.findings.filter(({ code }) => code === 'margin')).toEqual([]);
    expect(report.findings.map(({ code }) => code)).toContain('text-shortened');
    expect(pages.flatMap(collisionsOn)).toEqual([]);
    const strays = pages.flatMap(({ words, width, height }) =>
      words.filter((line) => line.x < 36 || line.x + line.width > width - 36 || line.y < 36 || line.y > height - 36),
    );
    expect(strays).toEqual([]);
  },
);

// It comes with pdf.js, and has signs that our own fonts lack.
const pdfjs = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
const font = readFileSync(join(pdfjs, 'standard_fonts/LiberationSans-Regular.ttf'));

test('a character that no font has is a fault, until the user supplies a font', async () => {
  const settings = { title: 'Cards ♣♠' };
  const { findings } = await reportOn(entries, settings);
  expect(findings).toMatchObject([{ code: 'missing-character', message: expect.stringContaining('“♣” (U+2663)') }]);
  expect(findings[0].pages[0]).toBe(1);

  const { report, pages, bytes } = await printed(entries, settings, { font });
  expect(report.findings).toEqual([]);
  expect(pages[0].text).toBe('Cards ♣♠');
  expect(dissect(bytes).dictionaries).toContain('+LiberationSans');
});

test.each([new Uint8Array(), Buffer.from('not a font'), font.subarray(0, 2000)])(
  'a broken font is refused',
  async (bytes) => {
    expect(await printPuzzles(entries, {}, { font: bytes })).toMatchObject({ ok: false, error: { code: 'bad-font' } });
  },
);
