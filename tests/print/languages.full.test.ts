import { existsSync, readFileSync } from 'node:fs';
import { LEVELS } from '@hashi-kit/engine';
import { printPanels, type PrintOptions, printPuzzles, type PrintSettings } from '@hashi-kit/print';
import { dictionaryOf, readWords } from '@hashi-kit/print/internal/settings';
import { expect, test } from 'vitest';
import { readPdf } from '../support/pdf.ts';
import { collisionsOn, entriesOf, printed, reportOn, valueOf } from './printing.ts';

const entries = entriesOf(5, [...LEVELS.standard], { width: 7, height: 7 }).map((entry, index) => ({
  ...entry,
  author: 'Ω',
  date: `2027-01-0${index + 4}`,
}));

/** Debian's fonts-noto-cjk. */
const JAPANESE_FONT = '/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc';

/** Every line of a book, its cover, a sheet with its walkthrough, and a panel. */
async function linesIn(settings: Pick<PrintSettings, 'lang' | 'words'>, options?: PrintOptions) {
  const common = { ...settings, dates: true, volume: 2, author: 'Ω', copyright: { year: 2027 } };
  const book = valueOf(
    await printPuzzles(entries, { ...common, printer: 'kdp', hints: true }, { ...options, cover: true, force: true }),
  );
  const sheet = valueOf(
    await printPuzzles(entries.slice(0, 1), { ...common, firstNumber: 5, walkthrough: true }, options),
  );
  const { panels } = valueOf(await printPanels(entries.slice(0, 2), { ...settings, width: '62mm' }, options));
  const codes = [...book.report.findings, ...sheet.report.findings].map(({ code }) => code);
  const lines: string[] = [];
  for (const bytes of [book.pdf!, book.cover!.pdf, sheet.pdf!, panels[1].bytes]) {
    lines.push(...(await readPdf(bytes)).pages.flatMap(({ words }) => words.map(({ text }) => text)));
  }
  expect(codes.filter((code) => code === 'missing-character' || code === 'text-shortened')).toEqual([]);
  return lines;
}

const ENGLISH =
  /\b(the|and|of|to|by|with|bridges?|islands?|puzzles?|answers?|hints?|steps?|row|column|easy|hard|contents|january|monday|copyright|set in)\b/i;

test('every word that is printed can be replaced', async () => {
  const inGreek = (text: string) => text.replace(/\{\w+\}|[a-z]/gi, (found) => (found.length > 1 ? found : 'ι'));
  const words = Object.fromEntries(
    Object.entries(dictionaryOf('en')).map(([key, message]) => [
      key,
      inGreek(typeof message === 'string' ? message : message.other),
    ]),
  );
  const lines = await linesIn({ words: { ...words, language: 'el' } });
  // A walkthrough names islands by letters, and lines by pairs of them.
  expect(lines.filter((line) => /[a-z]/i.test(line.replace(/Literata|Inter|\b[A-Z]{1,2}\b/g, '')))).toEqual([]);
  expect(lines.join(' ')).toContain('Ιανουαρίου');
});

test.each([
  { lang: 'de', sign: 'So wird gespielt' },
  { lang: 'fr', sign: 'Règles du jeu' },
  { lang: 'es', sign: 'Cómo se juega' },
] as const)('no English is left in $lang', async ({ lang, sign }) => {
  const lines = await linesIn({ lang });
  expect(lines).toContain(sign);
  expect(lines.filter((line) => ENGLISH.test(line))).toEqual([]);
});

test.runIf(existsSync(JAPANESE_FONT))(
  'Japanese has no English, starts no line with closing punctuation, and keeps a title’s words whole',
  async () => {
    const font = readFileSync(JAPANESE_FONT);
    const lines = await linesIn({ lang: 'ja' }, { font });
    expect(lines).toContain('ルール');
    expect(lines.filter((line) => ENGLISH.test(line) || /^[。、」）ーっゃゅょ]/.test(line))).toEqual([]);
    const { pages } = await printed(entries, { lang: 'ja', trim: '5x8', title: '橋をかけろ 傑作選集' }, { font });
    expect(pages[0].words.map(({ text }) => text)).toEqual(['橋をかけろ', '傑作選集']);
  },
);

test('Japanese with no font says that it needs one', async () => {
  const refusal = { ok: false, error: { code: 'font-needed', message: expect.stringContaining('Noto Sans JP') } };
  expect(await printPuzzles(entries, { lang: 'ja' })).toMatchObject(refusal);
  expect(await printPanels(entries, { lang: 'ja', width: '62mm' })).toMatchObject(refusal);
});

test.each([
  { trim: '5x8', perPage: 2, design: 'classic' },
  { trim: '6x9', perPage: 4, design: 'modern', qr: 'https://example.com/' },
  { trim: 'a4', perPage: 2, design: 'playful', largePrint: true, qr: 'https://example.com/{code}' },
] as const)('long German words stay in their boxes in a $design $trim book', async (shape) => {
  const word = 'Donaudampfschifffahrtsgesellschaft';
  const named = entries.map((entry) => ({ ...entry, name: word }));
  const { pages, report } = await printed(named, {
    ...shape,
    lang: 'de',
    printer: 'ingram',
    hints: true,
    title: word,
    before: [{ text: `# ${word}\n\n${word.repeat(5)}` }],
  });
  expect(report.findings.filter(({ code }) => code === 'margin')).toEqual([]);
  expect(pages.flatMap(collisionsOn)).toEqual([]);
  if (shape.trim === '5x8') expect(pages.map(({ text }) => text).join(' ')).toMatch(/Donaudampf(schiff)?- /);
});

test('level names and plural forms are replaced, and a wrong replacement is refused by name', async () => {
  const words = { 'level.easy': 'Gentle', 'book.answers': { one: 'Key', other: 'Keys' } };
  const { bookmarks } = await printed(entries, { words });
  expect(bookmarks.map(({ title }) => title)).toEqual(expect.arrayContaining(['Gentle', 'Normal', 'Keys']));
  await expect(reportOn(entries, { words: { 'level.esay': 'x' } })).rejects.toThrow(
    '“level.esay” in “words” is not one of the book’s words.',
  );
  await expect(reportOn(entries, { words: { 'book.page': '{seite}' } })).rejects.toThrow(
    'has {seite}, but can have only {page}',
  );
  await expect(reportOn(entries, { words: { language: 'Dutch!' } })).rejects.toThrow('must be a language tag');
});

test('a whole file of words that an earlier release saved still opens', () => {
  const saved = readWords(readFileSync(new URL('../fixtures/words-1.json', import.meta.url), 'utf8'));
  expect(valueOf(saved)).toMatchObject({ 'rules.title': 'How to play', 'section.new': 'New at this level' });
});
