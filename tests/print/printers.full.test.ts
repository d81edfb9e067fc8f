import { LEVELS } from '@hashi-kit/engine';
import { printPuzzles, type PrintSettings } from '@hashi-kit/print';
import { beforeAll, describe, expect, test } from 'vitest';
import { dissect, entriesOf, printed, reportOn, valueOf } from './printing.ts';
import { hasPdfTools, inspect, renderedMargins } from './tools.ts';

const entries = entriesOf(50, [...LEVELS.standard]);

describe.each(['kdp', 'ingram', 'lulu'] as const)('an interior for %s', (printer) => {
  let book: Awaited<ReturnType<typeof printed>>;
  beforeAll(async () => {
    book = await printed(entries, { printer, title: 'Bridges', author: 'A. Setter' });
  });

  test('passes, at 6 by 9 inches, with the page count and spine that the report gives', () => {
    expect(book.report).toMatchObject({ passed: true, findings: [], pages: book.pages.length });
    expect(book.report.spine).toBeCloseTo(
      printer === 'lulu' ? book.pages.length / 444 + 0.06 : book.pages.length * 0.002252,
      3,
    );
    expect(new Set(book.pages.map(({ width, height }) => `${width}x${height}`))).toEqual(new Set(['432x648']));
  });

  test('ends on a blank left-hand page, and has no two blank pages together', () => {
    const blanks = book.pages.filter(({ isBlank }) => isBlank).map(({ number }) => number);
    expect(blanks.at(-1)).toBe(book.pages.length);
    expect(blanks.filter((number) => number % 2 === 1)).toEqual([]);
  });

  test('has no type under 7 pt and no line under 0.75 pt', () => {
    expect(Math.min(...book.pages.map(({ smallestType }) => smallestType))).toBeGreaterThanOrEqual(7);
    expect(Math.min(...book.pages.map(({ thinnestLine }) => thinnestLine))).toBeGreaterThanOrEqual(0.75);
  });

  test('has no bookmarks, annotations, metadata, encryption, transparency, images or bleed, but for what PDF/X needs', () => {
    const { dictionaries } = dissect(book.bytes);
    const forbidden =
      'Outlines Annots Metadata Title Author Producer Creator CreationDate Encrypt ExtGState SMask Group Image ICCBased OutputIntents BleedBox';
    const neededByPdfX = printer === 'ingram' ? ['Title', 'Creator', 'CreationDate', 'OutputIntents', 'BleedBox'] : [];
    expect(forbidden.split(' ').filter((key) => new RegExp(`/${key}\\b`).test(dictionaries))).toEqual(neededByPdfX);
    expect(dictionaries.match(/\/TrimBox \[0 0 432 648\]/g)).toHaveLength(book.pages.length);
  });

  test('is drawn in DeviceGray alone, with no tint under 10%', () => {
    const { drawings } = dissect(book.bytes);
    expect(drawings.length).toBeGreaterThanOrEqual(book.pages.length);
    const operators = drawings.join('\n').replace(/<[\da-f]*>|\/\w+/g, '');
    expect(
      [...new Set(operators.match(/[A-Za-z]+/g))].filter((name) => /^(rg|k|cs|scn?|gs|sh|bi)$/i.test(name)),
    ).toEqual([]);
    const greys = [...operators.matchAll(/([\d.]+) [gG] /g)].map(([, grey]) => Number(grey));
    expect(greys).toContain(0);
    expect(greys.filter((grey) => grey > 0.9 && grey < 1)).toEqual([]);
  });

  test('embeds every font', () => {
    const { dictionaries } = dissect(book.bytes);
    expect(['/Subtype /Type0', '/FontFile2'].map((key) => dictionaries.split(key).length - 1)).toEqual([4, 4]);
    expect(dictionaries).not.toMatch(/\/Subtype \/(Type1|Type3|TrueType)\b/);
  });

  test.runIf(hasPdfTools)('satisfies qpdf and poppler', () => {
    expect(inspect(book.bytes, 'qpdf', '--check')).toContain('No syntax or stream encoding errors');
    const fonts = inspect(book.bytes, 'pdffonts').trim().split('\n').slice(2);
    expect(fonts.map((line) => / yes +yes +yes /.test(line))).toEqual([true, true, true, true]);
  });
});

describe.runIf(hasPdfTools)('rendered pages', () => {
  const easy = entriesOf(150, ['easy']);
  /** The number of puzzles, one to a page, with which a book has so many pages or the fewest over. */
  const countFor = async (pages: number, settings: PrintSettings) => {
    let count = pages - 20;
    while ((await reportOn(easy.slice(0, count), settings)).pages < pages) count++;
    return count;
  };

  test.each([
    { printer: 'kdp', pages: 150, needed: 0.375, gutter: 0.625 },
    { printer: 'kdp', pages: 151, needed: 0.5, gutter: 0.75 },
    { printer: 'lulu', pages: 150, needed: 0.625, gutter: 0.875 },
    { printer: 'lulu', pages: 151, needed: 1, gutter: 1 },
  ] as const)(
    'of a $printer book from $pages pages have no ink in the margins',
    async ({ printer, pages, needed, gutter }) => {
      const settings = { printer, perPage: 1 } as const;
      const { pdf, report } = valueOf(await printPuzzles(easy.slice(0, await countFor(pages, settings)), settings));
      expect([report.gutter, report.pages > 150]).toEqual([gutter, pages > 150]);
      const margins = renderedMargins(pdf!);
      expect(margins).toHaveLength(report.pages);
      const least = (pick: (sides: NonNullable<(typeof margins)[number]>, isRight: boolean) => number) =>
        Math.min(...margins.map((sides, index) => (sides ? pick(sides, index % 2 === 0) : Infinity)));
      const inside = least(({ left, right }, isRight) => (isRight ? left : right));
      expect(inside).toBeGreaterThanOrEqual(Math.max(needed, gutter));
      expect(inside).toBeLessThan(gutter + 0.05);
      expect(
        least(({ left, right, top, bottom }, isRight) => Math.min(isRight ? right : left, top, bottom)),
      ).toBeGreaterThanOrEqual(0.5);
    },
  );

  test('of a home book with links and a walkthrough satisfy qpdf', async () => {
    const { pdf } = valueOf(await printPuzzles(entries.slice(0, 2), { hints: true, walkthrough: true }));
    expect(inspect(pdf!, 'qpdf', '--check')).toContain('No syntax or stream encoding errors');
  });
});

test('the same input gives the same bytes, whatever was printed in between', async () => {
  const settings: PrintSettings = { title: 'Twice', hints: true, recipe: [{ level: 'normal', count: 5 }] };
  const bytesOf = async (given: PrintSettings) =>
    Buffer.from(valueOf(await printPuzzles(entries.slice(0, 5), given)).pdf!);
  const first = await bytesOf(settings);
  expect(first.equals(await bytesOf({ ...settings, seed: 2 }))).toBe(false);
  expect(first.equals(await bytesOf(settings))).toBe(true);
  expect(dissect(first).dictionaries).not.toContain('Date');
});
