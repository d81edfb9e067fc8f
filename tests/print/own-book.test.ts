import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { type Entry, writeCode, writeRows } from '@hashi-kit/engine';
import { printPuzzles, type PrintSettings } from '@hashi-kit/print';
import { DESIGNS } from '@hashi-kit/print/internal/settings';
import { expect, test } from 'vitest';
import { plainPng } from './pictures.ts';
import { collisionsOn, dissect, entriesOf, printed, reportOn, valueOf } from './printing.ts';
import { hasPdfTools, rendered, scan } from './tools.ts';

const small = entriesOf(3, ['easy'], { width: 7, height: 7 });
const entries = [...entriesOf(2, ['normal'], { width: 9, height: 9 }), ...small];
const BARE: PrintSettings = { omit: ['rules', 'example', 'answers'] };
const fontsIn = (bytes: Uint8Array) =>
  [...new Set(dissect(bytes).dictionaries.match(/(?<=\+)[A-Z][a-z][A-Za-z]+/g))].sort();

test('own pages come before and after, are listed in the contents, and keep markup as text', async () => {
  const introduction =
    '# Introduction\r\n\r\nA *fine* <b>book</b> from [us](https://example.com/).\r\n\r\n1. One\r\n2. Two\r\n\r\n![](me.png "Myself")';
  const files = { 'text/intro.md': Buffer.from(`\ufeff${introduction}`, 'utf16le'), 'text/me.png': plainPng(600, 300) };
  const after = [{ text: `# Introduction\n\n${'More words. '.repeat(900)}\n\n# Also in this series\n\n- Volume 1` }];
  const { pages, bookmarks, bytes } = await printed(
    entries,
    { ...BARE, before: [{ text: 'For Ada' }, { file: 'text/intro.md' }], after },
    { files },
  );
  expect(bookmarks.map(({ title }) => title)).toEqual([
    'Contents',
    'Introduction',
    'Easy',
    'Normal',
    'Introduction',
    'Also in this series',
  ]);
  expect(pages[1].links.map(({ page }) => page)).toEqual(bookmarks.slice(1).map(({ page }) => page));
  expect(pages[2].text).toBe('For Ada 3');
  expect(pages[3].text.replace(/ +/g, ' ')).toBe(
    'Introduction A fine <b>book</b> from us (example.com). 1. One 2. Two Myself 4',
  );
  expect(
    pages
      .map(({ text }) => text)
      .join(' ')
      .match(/More/g),
  ).toHaveLength(900);
  expect(pages.slice(4).flatMap(collisionsOn)).toEqual([]);
  expect(dissect(bytes).dictionaries).toMatch(/\/Width 600\s+\/Height 300\s+\/ColorSpace \/DeviceGray/);
});

test.each([
  { settings: { titlePicture: 'none.png' }, code: 'missing-file', message: '“none.png”: This file was not supplied.' },
  {
    settings: { before: [{ text: '![](https://example.com/a.png)' }] },
    code: 'missing-file',
    message: /Nothing is downloaded/,
  },
  { settings: { titlePicture: 'text.txt' }, code: 'bad-picture', message: /“text\.txt”: .* PNG or JPEG/ },
  { settings: { titlePicture: 'cut.png' }, code: 'bad-picture', message: /“cut\.png”: .*damaged/ },
  { settings: { fonts: { body: 'text.txt' } }, code: 'bad-font', message: /“text\.txt”/ },
  { settings: { after: [{ file: 'empty.md' }] }, code: 'empty', message: '“empty.md”: It holds no text.' },
  { settings: { qr: 'example.com' }, code: 'bad-settings', message: /starts with https/ },
  { settings: { qr: 'https://example.com/{id}' }, code: 'bad-settings', message: /only \{number\}/ },
  { settings: { qr: 'https://example.com/{date}' }, code: 'bad-settings', message: /puzzle 1 has no date/ },
])('$settings is refused with its cause', async ({ settings, code, message }) => {
  const files = {
    'empty.md': Buffer.from('\n'),
    'text.txt': Buffer.from('Hello'),
    'cut.png': plainPng(50, 50).subarray(0, 60),
  };
  expect(await printPuzzles(small, settings, { files })).toMatchObject({
    ok: false,
    error: { code, message: expect.stringMatching(message) },
  });
});

test('each design has its own fonts, names them, and prints the same puzzles', async () => {
  const books = await Promise.all(
    DESIGNS.filter((design) => design !== 'children').map((design) =>
      printed(small, { ...BARE, design, author: 'Me' }),
    ),
  );
  expect(books.map(({ bytes }) => fontsIn(bytes))).toEqual([
    ['Inter', 'Literata'],
    ['Inter', 'Outfit'],
    ['Fraunces', 'Inter', 'Literata'],
  ]);
  expect(books.map(({ pages }) => /Set in .*/.exec(pages[1].text)![0])).toEqual([
    'Set in Literata and Inter.',
    'Set in Inter and Outfit.',
    'Set in Literata, Fraunces and Inter.',
  ]);
  for (const { pages } of books) {
    expect(
      pages
        .slice(1)
        .flatMap(({ boards }) => boards.map(({ rows }) => rows))
        .sort(),
    ).toEqual(small.map(({ puzzle }) => writeRows(puzzle)).sort());
  }
});

test('the user’s fonts take the place of ours, but for the clues and labels', async () => {
  const pdfjs = dirname(createRequire(import.meta.url).resolve('pdfjs-dist/package.json'));
  const files = { 'own.ttf': readFileSync(join(pdfjs, 'standard_fonts/LiberationSans-Regular.ttf')) };
  const { bytes } = await printed(small, { ...BARE, fonts: { body: 'own.ttf', heading: 'own.ttf' } }, { files });
  expect(fontsIn(bytes)).toEqual(['Inter', 'LiberationSans']);
});

const BARS = readFileSync(new URL('../fixtures/variable-bars.ttf', import.meta.url));

test.runIf(hasPdfTools)(
  'a variable font whose default is thin prints regular in text and bold in headings',
  async () => {
    // The font's one letter is a bar, 0.02 em wide at its default weight of 100, 0.14 at 400 and 0.26 at 700.
    const omit = ['title', 'contents', 'rules', 'example', 'answers', 'heads', 'page-numbers'] as const;
    const settings = {
      omit,
      fonts: { body: 'bars.ttf', heading: 'bars.ttf' },
      before: [{ text: 'I\n\n**I**\n\n## I' }],
    };
    const { bytes, pages } = await printed(small, settings, { files: { 'bars.ttf': BARS } });
    const { crop } = rendered(bytes, 400);
    const widths = pages[0].words.map(({ x, y, size }) => {
      const { pixels } = crop(x / 72, (y - 2) / 72, (x + size) / 72, (y - 2) / 72 + 1 / 400);
      return pixels.reduce((ink, grey) => ink + 1 - grey / 255, 0) / 400 / (size / 72);
    });
    expect(widths).toEqual([0.14, 0.26, 0.26].map((width) => expect.closeTo(width, 1.3)));
  },
);

test.each([
  { fsType: 0x0002, found: ['font-licence'] },
  { fsType: 0x0200, found: ['font-licence'] },
  { fsType: 0x0004, found: [] },
])('a font whose embedding flags are $fsType gives $found', async ({ fsType, found }) => {
  const font = Buffer.from(BARS);
  font.writeUInt16BE(fsType, font.readUInt32BE(font.indexOf('OS/2') + 8) + 8);
  const { report } = await printed(
    small,
    { ...BARE, title: 'I', fonts: { heading: 'own.ttf' } },
    { files: { 'own.ttf': font } },
  );
  expect(report.findings.map(({ code }) => code)).toEqual(found);
});

test('a long list keeps its numbers whole', async () => {
  const { pages, report } = await printed(small, { ...BARE, after: [{ text: '999. a\n1000. b' }] });
  expect([pages.at(-1)!.text, report.findings]).toEqual([expect.stringContaining('999. a 1000. b'), []]);
});

const labelled = (...labels: Partial<Entry>[]) => labels.map((label, index) => ({ ...small[index], ...label }));

test.each([
  { kind: 'dates that have come', given: labelled({ date: '2027-01-01' }, { date: '2027-01-02' }), found: [] },
  { kind: 'a date to come', given: labelled({ date: '2027-01-02' }, { date: '2027-01-03' }), found: ['not-due fault'] },
  { kind: 'one name twice', given: labelled({ name: 'A' }, { name: 'A' }), found: ['qr-link note'] },
  {
    kind: 'one address twice',
    given: labelled({ name: 'A' }, { name: 'A' }),
    slot: '{name}',
    found: ['qr-link fault'],
  },
  {
    kind: 'other numbers',
    given: labelled({ name: 'No. 8' }, { name: 'No. 9' }),
    slot: '{number}',
    found: ['qr-link note'],
  },
])('QR codes of puzzles with $kind give $found', async ({ given, slot = '', found }) => {
  const { findings } = await reportOn(given, { ...BARE, qr: `https://example.com/${slot}` }, { today: '2027-01-02' });
  expect(findings.map(({ code, severity }) => `${code} ${severity}`)).toEqual(found);
});

test('sections go by size, or by the user’s list, and no puzzle is lost', async () => {
  const contentsOf = async (sections: PrintSettings['sections']) => {
    const { pages, report } = await printed(entries, { ...BARE, sections });
    return [
      pages[1].text.match(/\S[^]*?Puzzles? [\d–]+/g)!.map((row) => row.replace(/^\S+ /, '')),
      report.findings.map(({ code }) => code),
    ];
  };
  expect(await contentsOf('size')).toEqual([['7 × 7 Puzzles 1–3', '9 × 9 Puzzles 4–5'], []]);
  const own = [
    { title: 'Big', size: '9x9' },
    { title: 'None', level: 'hard' },
    { title: 'One', count: 1 },
  ] as const;
  expect(await contentsOf(own)).toEqual([
    ['Big Puzzles 1–2', 'One Puzzle 3', 'More puzzles Puzzles 4–5'],
    ['empty-section'],
  ]);
});

test('volumes differ in their title picture', async () => {
  const seen = new Set();
  for (const volume of [1, 2, 3]) {
    const { pages } = await printed(entries, { volume, omit: ['contents', 'rules', 'answers'] });
    expect(pages[0].text).toBe(`Hashi VOLUME ${volume}`);
    seen.add(pages[0].boards[0].rows.join());
  }
  expect(seen.size).toBe(3);
});

test.runIf(hasPdfTools).each([
  { qr: 'https://example.com/play/#board', perPage: 1, address: 'https://example.com/play/?date=No.%207#board' },
  {
    qr: 'https://example.com/{number}?p={code}',
    perPage: 2,
    address: `https://example.com/7?p=${writeCode(small[0].puzzle)}`,
  },
  {
    qr: 'https://example.com/{name}',
    name: 'Ä & B/?',
    layout: 'sheet',
    address: 'https://example.com/%C3%84%20%26%20B%2F%3F',
  },
] as const)(
  'a QR code for $qr scans as the puzzle’s address',
  async ({ address, name, ...settings }: PrintSettings & { address: string; name?: string }) => {
    const omit = ['contents', 'rules', 'example', 'sections', 'answers'] as const;
    const { bytes, pages } = await printed([{ ...small[0], name }], {
      layout: 'book',
      trim: '6x9',
      firstNumber: 7,
      omit,
      ...settings,
    });
    expect(scan(rendered(bytes, 200, pages.length), 'QR_CODE')).toBe(address);
  },
);

test('a sheet keeps its puzzles’ own numbers and dates', async () => {
  const daily = small.map((entry, index) => ({
    ...entry,
    name: `No. ${412 + 2 * index}`,
    date: `2027-03-0${index + 1}`,
  }));
  const settings = { layout: 'sheet', ownNumbers: true, dates: true, title: 'Daily' } as const;
  const { pages } = await printed(daily, settings);
  expect(pages[0].text).toMatch(/412 EASY.*1 March 2027.*414 EASY.*2 March 2027/);
  expect(pages.at(-1)!.text).toMatch(/412 Puzzle p\. 1 414 Puzzle p\. 1 416 Puzzle p\. 2/);
  expect((await printed(daily.slice(2), settings)).pages[0].text).toContain('Daily No. 416 · 3 March 2027');
});

test('the puzzles that come back print as the same book', async () => {
  const first = valueOf(
    await printPuzzles([], {
      recipe: [
        { level: 'normal', count: 3 },
        { level: 'easy', count: 2 },
      ],
    }),
  );
  expect(first.puzzles.map(({ name }) => name)).toEqual(['No. 1', 'No. 2', 'No. 3', 'No. 4', 'No. 5']);
  expect(Buffer.from(valueOf(await printPuzzles(first.puzzles)).pdf!).equals(first.pdf!)).toBe(true);
});
