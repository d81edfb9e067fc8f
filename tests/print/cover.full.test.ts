import { deflateSync, inflateSync } from 'node:zlib';
import { type PrintOptions, printPuzzles, type PrintSettings } from '@hashi-kit/print';
import { DESIGNS, PALETTE_NAMES } from '@hashi-kit/print/internal/settings';
import { describe, expect, test } from 'vitest';
import { readPdf } from '../support/pdf.ts';
import { plainPng } from './pictures.ts';
import { colourOperatorsIn, dissect, entriesOf, reportOn, valueOf } from './printing.ts';
import { hasPdfTools, inspect, rendered, scan } from './tools.ts';

const entries = entriesOf(100, ['easy', 'normal'], { width: 7, height: 7 });
const few = entries.slice(0, 4);
const BARE: PrintSettings = { perPage: 1, omit: ['rules', 'example', 'answers'] };
const isbn = '978-0-306-40615-7';

async function covered(given: typeof entries, settings: PrintSettings, options?: PrintOptions) {
  const { pdf, cover, report } = valueOf(
    await printPuzzles(given, { ...BARE, ...settings }, { cover: true, force: true, ...options }),
  );
  return { interior: pdf!, bytes: cover!.pdf, front: cover!.front, report };
}

/** What preflight finds, besides that the book is too short. */
async function findingsOn(settings: PrintSettings, files?: PrintOptions['files']) {
  const { findings } = await reportOn(few, { ...BARE, ...settings }, { cover: true, files });
  return findings.filter(({ code }) => code !== 'too-few-pages');
}

const faultsOn = async (...given: Parameters<typeof findingsOn>) =>
  (await findingsOn(...given)).filter(({ severity }) => severity === 'fault');
const boxOf = (bytes: Uint8Array, name: string) =>
  new RegExp(`/${name} \\[(.*?)\\]`)
    .exec(dissect(bytes).dictionaries)![1]
    .split(' ')
    .map((points) => Number(points) / 72);

/** The same file with its background, which it marks as artifacts, painted out. The streams keep their lengths. */
function withoutBackground(bytes: Uint8Array) {
  const file = Buffer.from(bytes).toString('latin1');
  let removed = '';
  const stripped = file.replace(/(\nstream\n)([^]*?)(\nendstream)/g, (whole, start, data, end) => {
    const text = inflateSync(Buffer.from(data, 'latin1')).toString('latin1');
    if (!text.includes('/Artifact BMC')) return whole;
    const kept = text.replace(/\/Artifact BMC[^]*?EMC/g, (artifact) => ((removed += artifact), ''));
    // On black, so that white and pale marks show too.
    const packed = deflateSync(Buffer.from(`0 g 0 0 9999 9999 re f\n${kept}`, 'latin1'), { level: 9 });
    return start + packed.toString('latin1').padEnd(data.length) + end;
  });
  return { removed, bytes: Buffer.from(stripped, 'latin1') };
}

test.each([
  { printer: 'kdp', paper: 'white', count: 20, spine: (pages: number) => pages * 0.002252 },
  { printer: 'kdp', paper: 'white', count: 100, spine: (pages: number) => pages * 0.002252 },
  { printer: 'kdp', paper: 'cream', count: 20, spine: (pages: number) => pages * 0.0025 },
  { printer: 'kdp', paper: 'cream', count: 60, spine: (pages: number) => pages * 0.0025 },
  { printer: 'lulu', paper: 'white', count: 30, spine: (pages: number) => pages / 444 + 0.06 },
  { printer: 'lulu', paper: 'cream', count: 100, spine: (pages: number) => pages / 444 + 0.06 },
  { printer: 'ingram', paper: 'cream', count: 60, spine: () => 0.171 },
] as const)(
  'a $printer cover for $count puzzles on $paper paper has the size of the printer’s formula',
  async ({ printer, paper, count, spine }) => {
    const cover = { spine: printer === 'ingram' ? 0.171 : undefined };
    const { interior, bytes, report } = await covered(entries.slice(0, count), {
      printer,
      paper,
      cover,
      trim: '5.5x8.5',
    });
    const pages = dissect(interior).dictionaries.match(/\/Type \/Page\b/g)!.length;
    const width = 2 * (0.125 + 5.5) + spine(pages);
    expect(report.passed).toBe(true);
    expect(boxOf(bytes, 'MediaBox')).toEqual([0, 0, expect.closeTo(width, 5), 8.75]);
    expect(boxOf(bytes, 'TrimBox')).toEqual([0.125, 0.125, expect.closeTo(width - 0.125, 5), 8.625]);
    expect(report.cover).toMatchObject({
      width: expect.closeTo(width, 3),
      height: 8.75,
      spine: expect.closeTo(spine(pages), 3),
    });
  },
);

describe.runIf(hasPdfTools)('rendered', () => {
  const long = {
    title: 'The Very Big Book of Jolly Difficult Bridges',
    subtitle: 'Quite a long subtitle '.repeat(4),
    author: 'Ångström Quigley-Jolyon',
    volume: 12,
  };

  test.each([
    { design: 'classic', printer: 'kdp', trim: '5x8', margin: 0.25, clearance: 0.0625 },
    { design: 'modern', printer: 'lulu', trim: '8.5x8.5', margin: 0.5, clearance: 0.125 },
    { design: 'playful', printer: 'lulu', trim: '6x9', margin: 0.5, clearance: 0.125 },
  ] as const)(
    'a $design cover has only background outside the safe area and in the barcode’s',
    async ({ design, printer, trim, margin, clearance }) => {
      const files = { 'logo.png': plainPng(600, 300) };
      const cover = { logo: 'logo.png', spine: 0.6, barcode: false };
      const made = await covered(entries.slice(0, 80), { ...long, design, printer, trim, cover }, { files });
      expect(made.report).toMatchObject({ passed: true, cover: { spineText: true } });
      const { bytes, removed } = withoutBackground(made.bytes);
      expect(removed).toMatch(/ re f/);
      expect(removed).not.toContain('BT');

      const { crop } = rendered(bytes, 80);
      const isClear = (...edges: Parameters<typeof crop>) => crop(...edges).pixels.every((grey) => grey === 0);
      const [width, height] = trim.split('x').map(Number);
      const [fold, right, bottom] = [0.125 + width, 0.85 + 2 * width, height + 0.25];
      // Less one pixel, which a mark on the very edge would tint.
      const [edge, beside, onSpine] = [0.125 + margin, margin, clearance].map((inches) => inches - 1 / 80);
      expect({
        top: isClear(0, 0, right, edge),
        bottom: isClear(0, bottom - edge, right, bottom),
        left: isClear(0, 0, edge, bottom),
        right: isClear(right - edge, 0, right, bottom),
        backFold: isClear(fold - beside, 0, fold + onSpine, bottom),
        frontFold: isClear(fold + 0.6 - onSpine, 0, fold + 0.6 + beside, bottom),
        barcode: isClear(fold - 2.25, bottom - 1.575, fold - 0.25, bottom - 0.375),
        back: isClear(0, 0, fold, bottom),
        spine: isClear(fold, 0, fold + 0.6, bottom),
      }).toEqual({
        top: true,
        bottom: true,
        left: true,
        right: true,
        backFold: true,
        frontFold: true,
        barcode: true,
        back: false,
        spine: false,
      });
    },
  );

  test.each([
    { printer: 'lulu', typed: isbn },
    { printer: 'ingram', typed: 'ISBN 0-306-40615-2' },
  ] as const)('the barcode of $typed for $printer scans as its ISBN-13', async ({ printer, typed }) => {
    const { bytes } = await covered(few, { printer, copyright: { isbn: typed } });
    expect(scan(rendered(bytes, 200).crop(3.6, 7.4, 5.9, 8.9), 'EAN_13')).toBe('9780306406157');
  });

  test('a cover says what the book is, and the user’s text stays text', async () => {
    const markup = '<b>"Q"</b> & (x) \\)';
    const settings = {
      title: markup,
      subtitle: 'Sub',
      author: 'Me',
      volume: 3,
      cover: { backText: `# Hello\n\nSo **bold** <i>x</i>` },
    };
    const { bytes, front } = await covered(few, settings);
    const text = (await readPdf(bytes)).pages.map((page) => page.text.replace(/\s/g, '')).join('');
    for (const words of [
      markup,
      'Sub',
      'VOLUME 3',
      '4 PUZZLES · EASY TO NORMAL',
      'Hello So bold <i>x</i>',
      'Grids of 7 × 7',
    ]) {
      expect(text).toContain(words.replace(/\s/g, ''));
    }
    expect(front).not.toContain('<b>');
    expect(inspect(bytes, 'qpdf', '--check')).toContain('No syntax or stream encoding errors');
  });
});

test('KDP adds its own barcode, and allows text on the spine from 80 pages', async () => {
  const reportFor = async (count: number) =>
    reportOn(entries.slice(0, count), { ...BARE, printer: 'kdp', copyright: { isbn } }, { cover: true });
  expect(await reportFor(70)).toMatchObject({
    pages: 78,
    cover: { barcode: null, spineText: false },
    findings: [{ code: 'spine', severity: 'note' }],
  });
  expect(await reportFor(72)).toMatchObject({ pages: 80, cover: { barcode: null, spineText: true }, findings: [] });
});

test('both of IngramSpark’s files are PDF/X-1a, with no RGB and no transparency', async () => {
  const files = { 'a.png': plainPng(1500, 1500), 'logo.png': plainPng(90, 90, [0, 0, 0, 128]) };
  const settings = {
    printer: 'ingram',
    title: 'Spring',
    titlePicture: 'logo.png',
    copyright: { isbn, year: 2027 },
  } as const;
  const { interior, bytes } = await covered(
    few,
    { ...settings, cover: { spine: 0.05, picture: 'a.png', logo: 'logo.png' } },
    { files },
  );
  for (const file of [interior, bytes]) {
    const { dictionaries } = dissect(file);
    expect((await readPdf(file)).info).toMatchObject({
      PDFFormatVersion: '1.3',
      Title: 'Spring',
      CreationDate: 'D:20270101000000Z',
      ModDate: 'D:20270101000000Z',
      Trapped: { name: 'False' },
      Custom: new Map([
        ['GTS_PDFXVersion', 'PDF/X-1:2001'],
        ['GTS_PDFXConformance', 'PDF/X-1a:2001'],
      ]),
    });
    expect(dictionaries).toMatch(/\/OutputIntents \[\d+ 0 R\]/);
    expect(dictionaries).toMatch(/\/S \/GTS_PDFX\s+\/OutputConditionIdentifier \(CGATS TR 001\)[^>]*\/RegistryName/);
    expect(dictionaries).toMatch(/\/ID \[</);
    const count = (key: string) => dictionaries.split(`/${key} [`).length;
    expect([count('TrimBox'), count('BleedBox')]).toEqual([count('MediaBox'), count('MediaBox')]);
    expect(dictionaries).not.toMatch(/RGB|ICCBased|SMask|ExtGState|Annots/);
  }
  expect([colourOperatorsIn(interior), colourOperatorsIn(bytes)]).toEqual([['g'], ['g', 'k']]);
  expect(dissect(interior).dictionaries).toContain('/ColorSpace /DeviceGray');
  expect(dissect(bytes).dictionaries).toContain('/ColorSpace /DeviceCMYK');
});

test.each(
  PALETTE_NAMES.map((colours, index) => ({ colours, trim: (['6x9', '8.5x8.5', '5x8', 'a4'] as const)[index % 4] })),
)('the palette $colours passes in every design, at $trim', async ({ colours, trim }) => {
  for (const design of DESIGNS)
    expect(await faultsOn({ printer: 'ingram', trim, author: 'Me', cover: { design, colours, spine: 0.05 } })).toEqual(
      [],
    );
});

test.each([
  { code: 'spine', message: /template generator.* for \d+ pages/, cover: { spine: undefined } },
  { code: 'contrast', message: /1\.\d to 1/, cover: { colours: { background: '#12395f', text: '#24486b' } } },
  { code: 'ink', message: /has 330% ink.* 240%/, cover: { colours: { background: 'cmyk(100 80 60 90)' } } },
  {
    code: 'picture-resolution',
    message: /“small\.png” has \d\d pixels.*at least \d{4} × \d+/,
    cover: { picture: 'small.png' },
  },
  { code: 'cover-text', message: /too long/, cover: { backText: 'Many words. '.repeat(700) } },
  { code: 'barcode', message: /no valid ISBN/, cover: { barcode: true } },
])('preflight finds the fault $code', async ({ code, message, cover }) => {
  const faults = await faultsOn(
    { printer: 'ingram', cover: { spine: 0.05, ...cover } },
    { 'small.png': plainPng(200, 200) },
  );
  expect(faults).toMatchObject([{ code, message: expect.stringMatching(message) }]);
});

test('a spine that is far from the page count’s is noted', async () => {
  expect(await findingsOn({ printer: 'kdp', cover: { spine: 1.2 } })).toMatchObject([
    { code: 'spine', message: expect.stringContaining('given as 1.2 in') },
  ]);
});

test('the same input gives the same cover, and another volume another', async () => {
  const frontOf = (volume: number) => covered(few, { volume, design: 'playful', printer: 'ingram' });
  const [first, second, again] = [await frontOf(1), await frontOf(2), await frontOf(1)];
  expect(Buffer.from(again.bytes).equals(first.bytes)).toBe(true);
  expect([first.front.includes('#0a7388'), second.front.includes('#0a7388')]).toEqual([true, false]);
});
