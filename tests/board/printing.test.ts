import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { EIGHT } from '../../packages/board/src/testing/puzzles.ts';

import { choose, island, SCRIPT, tap, useSite } from './site.ts';

const { open, serve } = useSite();

const BOARD = `<hashi-board puzzle="${EIGHT}" heading="Harbour <No. 1>" author="A. Setter"></hashi-board>`;
const CLUES = '33333111';
const WIDE = { viewport: { width: 900, height: 700 } };

/** The text of each printed page, with no white space, since a browser may set each letter by itself. */
async function printed(page: Page, landscape = false) {
  const loading = getDocument({ data: new Uint8Array(await page.pdf({ format: 'A4', landscape })) });
  const pdf = await loading.promise;
  const texts = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const { items } = await (await pdf.getPage(number)).getTextContent();
    texts.push(items.map((item) => ('str' in item ? item.str : '')).join(''));
  }
  await loading.destroy();
  return texts.map((text) => text.replace(/\s/g, ''));
}

function expectPuzzle(text: string) {
  expect(text).toContain(`Harbour<No.1>Normal·byA.Setter${CLUES}Jointheislands`);
  expect(text).toContain('formonenetwork.');
  expect(text).not.toMatch(/Undo|Hint|Menu|0:0\d|mistake/);
}

describe('printing the host page', () => {
  it('gives the page’s text and the puzzle, from the first time, and leaves the game as it was', async () => {
    const page = await open(`<p>Before</p>${BOARD}<p>After</p>${SCRIPT}`, WIDE);
    await tap(page, 'AB');
    const before = await island(page, 'H').boundingBox();
    for (let time = 0; time < 2; time++) {
      const pages = await printed(page);
      expect(pages).toEqual([expect.stringMatching(/^HostBefore.*After/)]);
      expectPuzzle(pages[0]);
    }
    await expect.poll(() => island(page, 'H').boundingBox()).toEqual(before);
    await tap(page, 'BC');
    expect(await page.locator('[part=board] [part~=bridge]').count()).toBe(2);
  });

  it.each([
    ['a bare tag', BOARD],
    ['a board with a height of its own', BOARD.replace(' ', ' style="height: 200px" ')],
    [
      'a board with a fallback picture',
      BOARD.replace('></', '><svg width="300" height="500"><text y="20">Old</text></svg></'),
    ],
  ])('keeps %s whole near a page break', async (_, board) => {
    const page = await open(`<div style="height: 225mm">Before</div>${board}${SCRIPT}`, WIDE);
    await island(page, 'A').waitFor();
    const pages = await printed(page);
    expect([pages.length, pages[0]]).toEqual([2, 'HostBefore']);
    expectPuzzle(pages[1]);
    expect(pages[1]).not.toContain('Old');
  });

  it.each([false, true])('fits a tall puzzle on one sheet (landscape: %s)', async (landscape) => {
    const page = await open(`<hashi-board puzzle="3x40:2a1${'z'.repeat(4)}j1b"></hashi-board>${SCRIPT}`, WIDE);
    await island(page, 'A').waitFor();
    expect((await printed(page, landscape)).at(-1)).toMatch(/Hashi\w*211Join.*network\.$/);
  });

  it('is black on white under a dark theme', async () => {
    const page = await open(BOARD.replace(' ', ' theme="dark" ') + SCRIPT, WIDE);
    await page.emulateMedia({ media: 'print' });
    const { data } = PNG.sync.read(await page.locator('.printout svg').screenshot());
    const pixels = Array.from({ length: data.length / 4 }, (_, index) => data.subarray(4 * index, 4 * index + 3));
    const shareOf = (level: number) =>
      pixels.filter((pixel) => pixel.every((part) => part === level)).length / pixels.length;
    expect(shareOf(255)).toBeGreaterThan(0.85);
    expect(shareOf(0)).toBeGreaterThan(0.005);
  });

  it('prints a board in a frame whole', async () => {
    serve('/framed.html', `<!doctype html><html lang="en"><body style="margin: 0">${BOARD}${SCRIPT}`);
    const page = await open('<iframe src="/framed.html" width="500" height="420"></iframe>', WIDE);
    await page.frameLocator('iframe').locator('[part~=island]').first().waitFor();
    expectPuzzle((await printed(page))[0]);
  });
});

describe('Print, in the menu', () => {
  it('prints that puzzle alone under a strict policy, tells the page, and then leaves no trace', async () => {
    const other = '<hashi-board puzzle="3x1:2a2" heading="Other"></hashi-board>';
    const page = await open(`<p>Before</p>${BOARD}${other}${SCRIPT}`, WIDE, async (tab) => {
      await tab.route('**/host.html', async (route) =>
        route.fulfill({
          response: await route.fetch(),
          headers: { 'content-type': 'text/html', 'content-security-policy': "default-src 'self'" },
        }),
      );
      // The dialog cannot be driven, so the call is noted and the page is printed in its place.
      await tab.addInitScript(() => {
        const heard: string[] = [];
        Object.assign(window, { heard, print: () => heard.push('print()') });
        addEventListener('hashi-print', (event) => heard.push((event as CustomEvent).detail.code));
      });
    });
    const markup = await page.content();
    await page.getByRole('button', { name: 'Menu' }).first().click();
    await choose(page, 'Print');
    expect(await page.evaluate('heard')).toEqual([EIGHT, 'print()']);
    const [alone, ...rest] = await printed(page);
    expectPuzzle(alone);
    expect([alone.match(/Host|Before|Other/), rest]).toEqual([null, []]);

    expect(await page.content()).toBe(markup);
    expect((await printed(page)).join('')).toMatch(/^HostBefore.*Other/);
  });
});
