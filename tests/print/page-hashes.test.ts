// A hash of every page of some sample documents, so that no change to the code can change a page unseen. A page is
// hashed as its SVG, in which letters are outlines from our own fonts, so the hashes are the same on any machine.
//
// On a mismatch, the changed pages are written to .cache/changed-pages/. Look at them, and if they are right, run
//   npx vitest run --project built tests/print/page-hashes.test.ts --update
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Entry, readCode } from '@hashi-kit/engine';
import { type PanelSettings, printPanels, type PrintSettings } from '@hashi-kit/print';
import {
  coverToSvg,
  filesFrom,
  loadAssets,
  loadFonts,
  newMemory,
  pageToSvg,
  proofing,
  supervise,
} from '@hashi-kit/print/internal';
import { DESIGNS } from '@hashi-kit/print/internal/settings';
import { expect, test } from 'vitest';
import { plainPng } from './pictures.ts';
import { valueOf } from './printing.ts';

/** Written out, so that a change to the generator changes no page. They run from the easiest level to the hardest. */
const CODES = [
  '5x5:2a3a4a1a2a4a2a2e3b3a',
  '7x7:3a3a3a3a2a4a2a2e3d1b4b6a4e1a24b4a1a',
  '8x8:b1a5b32b2b2h2a3a2d2a1a4a3b3a2a2a32e1b1b2b2',
  '9x9:3c3a2a2a2a3a2a2a3g3a2b1a1b3b4a3b3a3d3b3g1a2d2b2b2a2a2a',
  '9x9:3c3a2a2a3a3a2a2a3g2a3b1a2b3b3a2b2a3d4b3g1a2d2b2b2a2a2a',
  '9x12:2b2a2b2b3a3b3d1a2c4a4a1c2c1a4a4b2b1c33i3a3a3a4a3c3a2a3a2a2c2e2d3a3c3a2',
];
const entries: Entry[] = CODES.map((code, index) => ({
  puzzle: valueOf(readCode(code)),
  name: index === 1 ? 'Harbour Lights' : `No. ${index + 1}`,
  author: index === 1 ? 'A Setter' : undefined,
  date: `2027-01-0${index + 1}`,
}));

const BOOK: PrintSettings = {
  printer: 'kdp',
  title: 'Large Print Hashi',
  subtitle: 'Bridges for a rainy day',
  author: 'Harbour Press',
  copyright: { year: 2027, isbn: '978-0-306-40615-7' },
};
const OWN_PAGES = '# Welcome\n\nSome *italic* and **bold** words.\n\n- One\n- Two\n\n![A picture](picture.png)';

const fonts = valueOf(await loadFonts());
const files = filesFrom({ 'picture.png': plainPng(60, 40) });
const memory = newMemory();

async function proofOf(settings: PrintSettings, puzzles = entries, cover = false) {
  const assets = valueOf(await loadAssets(settings, files, cover));
  return valueOf(await supervise(proofing(puzzles, settings, fonts, memory, { assets, cover })));
}

async function expectRecorded(kind: string, pictures: Map<string, string>) {
  const record = fileURLToPath(new URL(`page-hashes/${kind}.txt`, import.meta.url));
  const recorded = existsSync(record) ? readFileSync(record, 'utf8') : '';
  const changed = new URL(`../../.cache/changed-pages/${kind}/`, import.meta.url);
  rmSync(changed, { recursive: true, force: true });
  const lines = Array.from(pictures, ([name, svg]) => {
    // The last digits of a sine may differ from one version of Node to the next.
    const rounded = svg.replace(/-?\d+\.\d{5,}(e-\d+)?/g, (number) => String(Math.round(Number(number) * 1e4 + 0.01)));
    const line = `${name} ${createHash('sha256').update(rounded).digest('hex').slice(0, 16)}\n`;
    if (!recorded.includes(line)) {
      mkdirSync(changed, { recursive: true });
      writeFileSync(new URL(`${name}.svg`, changed), svg);
    }
    return line;
  });
  await expect(lines.join(''), `The changed pages are in ${fileURLToPath(changed)}`).toMatchFileSnapshot(record);
}

test('the pages of books, sheets and walkthroughs are as recorded', async () => {
  const samples: Record<string, [PrintSettings, Entry[]?]> = {
    'large-print': [{ ...BOOK, largePrint: true, trim: 'letter', lang: 'fr' }, entries.slice(0, 2)],
    'own-pages': [
      {
        perPage: 4,
        dates: true,
        qr: 'https://example.com/#{number}',
        before: [{ text: OWN_PAGES }],
        titlePicture: 'picture.png',
        lang: 'de',
        ladder: 'classic',
      },
    ],
    walkthrough: [{ layout: 'walkthrough' }, entries.slice(0, 1)],
  };
  for (const design of DESIGNS) {
    samples[`${design}-book`] = [{ ...BOOK, design, hints: true }];
    samples[`${design}-sheet`] = [{ design }, entries.slice(1, 2)];
    samples[`${design}-sheets`] = [{ design, layout: 'sheet', perPage: 6, lang: 'es' }];
  }
  const pictures = new Map<string, string>();
  for (const [name, [settings, puzzles]] of Object.entries(samples)) {
    const { plan, type } = await proofOf(settings, puzzles);
    for (const page of plan.pages) pictures.set(`${name}-${page.number}`, pageToSvg(plan, page, type));
  }
  await expectRecorded('books', pictures);
});

test('the covers are as recorded', async () => {
  const pictures = new Map<string, string>();
  for (const design of DESIGNS) {
    const samples: Record<string, PrintSettings> = {
      drawn: { ...BOOK, design, printer: 'lulu', volume: 2, cover: { spine: 0.5 } },
      art: { ...BOOK, design, cover: { art: 'picture.png', spine: 0.5 } },
      picture: { ...BOOK, design, trim: 'letter', cover: { picture: 'picture.png', logo: 'picture.png' } },
    };
    for (const [name, settings] of Object.entries(samples))
      pictures.set(`${design}-${name}`, coverToSvg((await proofOf(settings, entries, true)).cover!));
  }
  await expectRecorded('covers', pictures);
});

test('the panels are as recorded', async () => {
  const samples: Record<string, PanelSettings> = {
    wide: { width: '130mm', lang: 'fr' },
    square: { width: '96mm', height: '96mm' },
    strip: { width: '260mm', height: '60mm' },
    solution: { width: '40mm', omit: ['puzzle'] },
  };
  for (const design of DESIGNS) samples[design] = { width: '62mm', design };
  const pictures = new Map<string, string>();
  for (const [name, settings] of Object.entries(samples)) {
    const { panels } = valueOf(await printPanels(entries.slice(0, 2), { ...settings, to: 'svg' }));
    for (const { date, bytes } of panels) pictures.set(`${name}-${date}`, new TextDecoder().decode(bytes));
  }
  await expectRecorded('panels', pictures);
});
