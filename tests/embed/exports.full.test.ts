import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Puzzle, writeRows } from '@hashi-kit/engine';
import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import type { BrowserContext } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { axeViolations } from '../support/editor.ts';
import { islandsInPng } from './testing/picture.ts';
import { OTHER, PATIENTLY, playToWin, puzzleOn, SMALL, whenShown } from './testing/play.ts';
import { useSite } from './testing/site.ts';

const site = useSite();

describe('each export is played to a win', () => {
  it.each(['snippet-script.html', 'snippet-paste.html'])('%s', async (file) => {
    const page = await site.host(site.embed([{ puzzle: SMALL }]).read(file));
    await playToWin(page.locator('hashi-board'));
  });

  it('the standalone page, from a disk and offline', async () => {
    const { folder } = site.embed([{ puzzle: SMALL, name: 'Small' }]);
    const page = await site.visit(pathToFileURL(join(folder, 'standalone.html')).href, { offline: true });
    await whenShown(page.locator('hashi-board'));
    expect(await axeViolations(page)).toEqual([]);
    await playToWin(page.locator('hashi-board'));
  });

  it.each(['allow-scripts allow-same-origin', 'allow-scripts'])(
    'the frame with sandbox="%s", which tells its parent its height and events',
    async (sandbox) => {
      const snippet = site.embed([{ puzzle: SMALL }], '--height', '450').read('snippet-iframe.html');
      const head = '<script>heard = []; onmessage = ({ data }) => heard.push(data)</script>';
      const page = await site.host(snippet.replace(/sandbox="[^"]*"/, `sandbox="${sandbox}"`), { head });
      const frame = page.frameLocator('iframe');
      await playToWin(frame.locator('hashi-board'));

      const heard = (type: string) =>
        page.evaluate<unknown[]>(`heard.filter(({ type }) => type === '${type}').map(({ detail }) => detail)`);
      await expect.poll(() => heard('hashi-end'), PATIENTLY).toMatchObject([{ result: 'won', code: '4x3:3b2d2a1a' }]);
      expect(await heard('hashi-ready')).toHaveLength(1);
      expect(await heard('hashi-start')).toHaveLength(1);
      expect((await heard('hashi-change')).length).toBeGreaterThan(2);
      expect((await heard('hashi-resize')).at(-1)).toEqual({ height: 450 });
      expect(await frame.locator('html').evaluate((root) => root.scrollHeight - root.clientHeight)).toBe(0);
    },
  );

  it('the picture, by its link', async () => {
    const page = await site.host(site.embed([{ puzzle: SMALL, name: 'Small' }]).read('snippet-picture.html'));
    await page.getByRole('link', { name: /^Small: 4×3 Hashi \(Bridges\) puzzle with 4 islands/ }).click();
    await playToWin(page.locator('hashi-board'));
  });
});

it('the picture reads back as its puzzle', () => {
  const glyphsOf = (puzzle: Puzzle) =>
    islandsInPng(readFileSync(join(site.embed([{ puzzle }]).folder, 'puzzle.png')), puzzle);
  const alphabet = glyphsOf(puzzleOf('12345678')).map(({ glyph }) => glyph);
  expect(new Set(alphabet).size).toBe(8);
  const islands = glyphsOf(OTHER).map(({ row, col, glyph }) => ({ row, col, clue: alphabet.indexOf(glyph) + 1 }));
  expect(writeRows({ ...OTHER, islands })).toEqual(writeRows(OTHER));
});

describe('a dated collection is a daily puzzle', () => {
  const days = [
    { puzzle: SMALL, date: '2030-01-01' },
    { puzzle: OTHER, date: '2030-01-02' },
    { puzzle: puzzleOf('1.1'), date: '2030-01-03' },
  ];
  // It is the 2nd in Tokyo, and still the 1st where the reader is.
  const reader = {
    timezoneId: 'UTC',
    prepare: ({ clock }: BrowserContext) => clock.install({ time: '2030-01-01T20:00Z' }),
  };

  it.each(['script', 'paste', 'iframe'])('in snippet-%s.html', async (way) => {
    const page = await site.host(
      site.embed(days, '--timezone', 'Asia/Tokyo', '--until', 'all').read(`snippet-${way}.html`),
      reader,
    );
    const board = (way === 'iframe' ? page.frameLocator('iframe') : page).locator('hashi-board');
    expect(await puzzleOn(board)).toEqual(OTHER);
    await playToWin(board);
  });
});

it('a link to a day opens it on the exported page, and in a frame in an article', async () => {
  const days = [SMALL, OTHER].map((puzzle, day) => ({ puzzle, date: `2020-01-0${day + 1}` }));
  const kit = site.embed(days);
  const page = await site.visit(`${kit.path}index.html?date=2020-01-01`);
  expect(await puzzleOn(page.locator('hashi-board'))).toEqual(SMALL);
  site.serve('/article.html', kit.read('snippet-iframe.html'));
  for (const [query, puzzle] of [
    ['?date=2020-01-01', SMALL],
    ['', OTHER],
  ] as const) {
    const article = await site.visit(`/article.html${query}`);
    expect(await puzzleOn(article.frameLocator('iframe').locator('hashi-board'))).toEqual(puzzle);
  }
});

it.each(['script', 'paste', 'iframe'])(
  'the host’s own words are text on the results of snippet-%s.html',
  async (way) => {
    const words = '<b>Join</b> "us" & [save] {{50%}}';
    const kit = site.embed(
      [{ puzzle: SMALL }],
      '--results-text',
      words,
      '--results-link',
      'https://example.com/?a=1&b="2"',
    );
    const page = await site.host(kit.read(`snippet-${way}.html`), {
      prepare: (context) =>
        context.addInitScript(
          'addEventListener("click", (event) => event.target.href && (window.followed = event.target.href) && event.preventDefault())',
        ),
    });
    const board = await whenShown((way === 'iframe' ? page.frameLocator('iframe') : page).locator('hashi-board'));
    const link = board.getByRole('link', { name: words, exact: true });
    expect(await link.isVisible()).toBe(false);
    await playToWin(board);
    await link.click();
    expect(await board.evaluate(() => Reflect.get(window, 'followed'))).toBe('https://example.com/?a=1&b=%222%22');
    expect(await board.evaluate(() => document.fullscreenEnabled)).toBe(true);
  },
);

it('the page’s picture for a link has a full address, and shows no puzzle that is still to come', () => {
  const exported = (puzzles: Puzzle[]) =>
    site.embed(
      puzzles.map((puzzle, day) => ({ puzzle, name: `Secret ${day}`, date: `2999-01-0${day + 1}` })),
      '--until',
      'all',
      '--base-url',
      'https://example.com/daily',
    );
  const [one, other] = [exported([SMALL, OTHER]), exported([OTHER, SMALL])];
  expect(one.read('index.html')).toContain(
    '<meta property="og:image" content="https://example.com/daily/puzzle.png"/>',
  );
  for (const file of ['puzzle.png', 'puzzle.svg']) expect(one.read(file) === other.read(file)).toBe(true);
  for (const file of ['index.html', 'puzzle.svg', 'snippet-picture.html'])
    expect(one.read(file)).not.toContain('Secret');
});

it('a title and an author stay text in every snippet, page and SVG', async () => {
  const name = `</script></title></svg><b id="made">"Tom's" &amp; <!-- \${co}`;
  const author = `"><i id='made'>Zoë</i></hashi-board>`;
  const kit = site.embed([{ puzzle: SMALL, name, author }]);
  const labelled = [
    await site.host(kit.read('snippet-script.html')),
    await site.host(kit.read('snippet-paste.html')),
    await site.visit(`${kit.path}index.html`),
    await site.visit(`${kit.path}standalone.html`),
  ];
  for (const page of labelled) {
    const board = await whenShown(page.locator('hashi-board'));
    expect(await board.locator('.caption').textContent()).toContain(name);
    expect(await board.locator('.caption').textContent()).toContain(author);
    expect(await board.locator('> svg > title').textContent()).toContain(name);
  }
  for (const page of labelled.slice(2)) expect(await page.title()).toBe(name);

  const others = await site.host(kit.read('snippet-iframe.html') + kit.read('snippet-picture.html'));
  expect(await others.locator('iframe').getAttribute('title')).toBe(name);
  expect(await others.locator('img').getAttribute('alt')).toContain(`${name}: 4×3`);
  const svg = await site.visit(`${kit.path}puzzle.svg`);
  expect(await svg.locator('title').textContent()).toContain(author);
  const daily = site.embed(
    [1, 2].map((day) => ({ puzzle: SMALL, name, author, date: `2020-01-0${day}` })),
    '--title',
    name,
  );
  const dailyPage = await site.visit(`${daily.path}standalone.html`);
  expect(await (await whenShown(dailyPage.locator('hashi-board'))).locator('.caption').textContent()).toContain(name);
  for (const page of [...labelled, others, svg, dailyPage])
    expect(await page.locator('#made, parsererror').count()).toBe(0);
});
