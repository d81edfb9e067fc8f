import { existsSync, readFileSync } from 'node:fs';
import { LEVELS } from '@hashi-kit/engine';
import type { PrintSettings } from '@hashi-kit/print';
import { DESIGNS, LANGUAGES, TRIMS } from '@hashi-kit/print/internal/settings';
import { expect, test } from 'vitest';
import { collisionsOn, entriesOf, printed, reportOn } from './printing.ts';

/** Debian's fonts-noto-cjk. */
const JAPANESE_FONT = '/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc';
const font = existsSync(JAPANESE_FONT) ? readFileSync(JAPANESE_FONT) : undefined;
const languages = LANGUAGES.filter((lang) => font || lang !== 'ja');

const entries = entriesOf(5, [...LEVELS.standard], { width: 7, height: 7 });
const BOOK: PrintSettings = {
  printer: 'ingram',
  title: 'My Very First Big Book of Bridges',
  subtitle: 'Island puzzles for young builders, aged six to nine',
  author: 'Harbour Press',
  copyright: { isbn: '978-0-306-40615-7' },
  volume: 2,
  hints: true,
  cover: { spine: 0.09 },
};

test.each(TRIMS.flatMap((trim, index) => [false, true].map((largePrint) => ({ trim, largePrint, index }))))(
  'a children’s book and its cover pass preflight in $trim, with large print $largePrint',
  async ({ trim, largePrint, index }) => {
    const lang = languages[index % languages.length];
    const settings = { ...BOOK, design: 'children', trim, largePrint, lang } as const;
    const { findings } = await reportOn(entries, settings, { cover: true, font });
    expect(findings.filter(({ code }) => code !== 'spine')).toEqual([]);
  },
);

test.each(
  languages.flatMap((lang, index) =>
    [0, 1].map((turn) => ({ lang, design: DESIGNS[(index + 2 * turn + 1) % DESIGNS.length] })),
  ),
)(
  'nothing in the teaching chapter or the hints prints over anything else, in $lang and $design',
  async ({ lang, design }) => {
    const { pages, report } = await printed(entries, { ...BOOK, lang, design, trim: '5x8' }, { font });
    expect(report.findings).toEqual([]);
    expect(pages.flatMap(collisionsOn)).toEqual([]);
  },
);
