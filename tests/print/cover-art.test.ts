import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type PrintOptions, printPuzzles, type PrintSettings } from '@hashi-kit/print';
import { loadFonts, proofing, supervise } from '@hashi-kit/print/internal';
import { DESIGNS } from '@hashi-kit/print/internal/settings';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { hashi, scratchFolder } from '../support/cli.ts';
import { readPdf } from '../support/pdf.ts';
import { plainPng } from './pictures.ts';
import { entriesOf, valueOf } from './printing.ts';

const entries = entriesOf(2, ['easy']);
const BOOK: PrintSettings = { trim: '6x9', title: 'Island Hopping', omit: ['rules', 'example'] };
/** At 20 pixels an inch, with a spine of half an inch. */
const [WRAP, FRONT] = [
  [255, 185],
  [123, 185],
];

async function coverWith(cover: PrintSettings['cover'], art?: Uint8Array) {
  const options: PrintOptions = { cover: true, force: true, files: art && { 'art.png': art } };
  const settings = { ...BOOK, cover: { spine: 0.5, ...(art && { art: 'art.png' }), ...cover } };
  const { cover: made, report } = valueOf(await printPuzzles(entries, settings, options));
  const [page] = (await readPdf(made!.pdf)).pages;
  return { ...made!, page, codes: report.findings.map(({ code }) => code), findings: report.findings };
}

function stripes(width: number, height: number) {
  const png = new PNG({ width, height });
  for (let at = 0; at < width * height; at++) png.data.writeUInt32BE((at % width) % 8 < 4 ? 0xffffffff : 0xff, 4 * at);
  return PNG.sync.write(png);
}

const titleInk = (front: string) => /<g fill="(#\w+)" transform="matrix\([3-9]\d/.exec(front)![1];
const plates = (front: string) => front.match(/<rect [^>]*rx="[1-9]/g)?.length ?? 0;

test('a home printer gets the front and the back as pages of its own paper, and a wrap only with a spine', async () => {
  const files = { 'art.png': plainPng(WRAP[0], WRAP[1]) };
  for (const cover of [{}, { art: 'art.png' }]) {
    const made = valueOf(
      await printPuzzles(entries, { ...BOOK, trim: 'letter', cover }, { cover: true, force: true, files }),
    );
    const { pages } = await readPdf(made.cover!.pdf);
    expect(pages).toMatchObject([
      { width: 612, height: 792, text: expect.stringContaining('Island Hopping') },
      { width: 612, height: 792, text: expect.stringMatching(/^Can you connect/) },
    ]);
    expect(pages.flatMap(({ words }) => words).filter(({ x, width }) => x < 18 || x + width > 594)).toEqual([]);
    expect(made.report.cover).toMatchObject({ width: 8.5, height: 11, spine: 0, spineText: false });
  }
  expect((await coverWith({})).findings).toContainEqual(
    expect.objectContaining({ message: expect.stringContaining('for a copy shop') }),
  );
});

test('art takes the wrap or the front by its shape, and can do without our lettering', async () => {
  expect((await coverWith({ lettering: false }, plainPng(WRAP[0], WRAP[1]))).page.text).toBe('');
  const front = await coverWith({ lettering: false }, plainPng(FRONT[0], FRONT[1]));
  expect(front.page.text).toMatch(/^Can you connect.*Island Hopping$/);
  expect(front.codes).not.toContain('cover-art');
  expect(front.front).toContain('<image');
});

test('our lettering takes a colour that can be read on the art, or a plate where none can', async () => {
  const [dark, pale, busy] = await Promise.all(
    [
      plainPng(WRAP[0], WRAP[1], [10, 20, 50, 255]),
      plainPng(WRAP[0], WRAP[1], [250, 240, 200, 255]),
      stripes(WRAP[0], WRAP[1]),
    ].map((art) => coverWith({}, art)),
  );
  expect(titleInk(dark.front)).toMatch(/^#f/);
  expect(titleInk(pale.front)).toMatch(/^#[0-3]/);
  expect([dark, pale, busy].map(({ front }) => plates(front))).toEqual([0, 0, 2]);
  for (const { codes, page } of [dark, pale, busy]) {
    expect(codes.filter((code) => code !== 'spine')).toEqual(['picture-resolution']);
    expect(page.text).toMatch(/Can you connect.*Island Hopping.*Island Hopping/);
  }
});

test('lettered art that was drawn for another spine is a fault, which gives the template’s size', async () => {
  const { findings, template } = await coverWith({ lettering: false, spine: 0.7 }, plainPng(WRAP[0], WRAP[1]));
  expect(findings).toContainEqual(
    expect.objectContaining({ code: 'cover-art', severity: 'fault', message: expect.stringContaining('3885 × 2775') }),
  );
  const [page] = (await readPdf(template)).pages;
  expect([page.width / 72, page.height / 72]).toEqual([expect.closeTo(12.95), 9.25]);
  expect(page.text).toMatch(/Barcode.*Spine: 0.7 in.*whole wrap: 3885 × 2775 pixels/);
});

test('the spine can have a shorter title', async () => {
  expect((await coverWith({ spineTitle: 'Hops' })).page.text).toMatch(/Hops .*Island Hopping/);
});

test.each(DESIGNS)('the lines of a %s title never touch, and the barcode has GS1’s height', async (design) => {
  const fonts = valueOf(await loadFonts());
  for (const title of ['Large Print Hashi', 'Jaggy Égypt Åland']) {
    const settings = { ...BOOK, design, title, copyright: { isbn: '978-0-306-40615-7' } };
    const { sides, type, barcode } = valueOf(
      await supervise(proofing(entries, settings, fonts, undefined, { cover: true })),
    ).cover!;
    const lines = sides.front
      .flatMap(({ marks }) => marks)
      .filter((mark) => mark.kind === 'text')
      .filter(({ text, over }) => over !== undefined && title.includes(text))
      .map(({ text, face, size, y }) => {
        const inks = type.shape(text, face).map(({ ink }) => ink);
        return {
          top: y - size * Math.max(...inks.map(({ maxY }) => maxY)),
          bottom: y - size * Math.min(...inks.map(({ minY }) => minY)),
        };
      });
    expect(lines.length).toBeGreaterThan(1);
    lines.slice(1).forEach(({ top }, index) => expect(top - lines[index].bottom).toBeGreaterThan(2));
    const bars = barcode!.marks.find((mark) => mark.kind === 'modules')!;
    // Bars of the nominal 0.33 mm are 22.85 mm high, and an EAN-13 is 95 of them wide.
    expect(bars.height / (bars.width / 95)).toBeCloseTo(22.85 / 0.33, 0);
  }
});

test('the command writes a template and sample pages, and keeps the art in saved settings', () => {
  const cwd = scratchFolder({ 'art.png': plainPng(1538, 2475) });
  const book = '--recipe easy:2 --seed a --trim 5x8 --omit rules,example --cover-art art.png --no-lettering'.split(' ');
  const outputs = '--cover-template blank.pdf --sample-pages shop --save-settings book.json --json'.split(' ');
  const { stdout, status } = hashi(['book', ...book, ...outputs], { cwd });
  expect(status).toBe(0);
  const { cover, samples } = JSON.parse(stdout);
  expect(cover.template).toBe('blank.pdf');
  expect(samples).toEqual(readdirSync(join(cwd, 'shop')).map((name) => join('shop', name)));
  expect(samples).toHaveLength(2);
  expect(PNG.sync.read(readFileSync(join(cwd, samples[0]))).width).toBe(1600);
  expect(JSON.parse(readFileSync(join(cwd, 'book.json'), 'utf8')).cover).toMatchObject({
    art: 'art.png',
    lettering: false,
  });
});
