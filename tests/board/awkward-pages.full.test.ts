// Printing is in printing.test.ts, and a page in another encoding in tests/embed.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { EIGHT } from '../../packages/board/src/testing/puzzles.ts';
import { centreOf, choose, island, onBoard, SCRIPT, tap, useSite } from './site.ts';

const { open, serve } = useSite();

const BOARD = `<hashi-board puzzle="${EIGHT}"></hashi-board>`;
const [AB, AD] = [
  [0, 0, 0, 2, 1],
  [0, 0, 2, 0, 1],
];
const TOUCH = { hasTouch: true, isMobile: true };

type Point = { x: number; y: number };

const bridges = (page: Page) => onBoard(page, (board) => board.bridges);

async function drag(page: Page, from: Point, to: Point, isTouch = false) {
  if (!isTouch) {
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 8 });
    return page.mouse.up();
  }
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 8; step++) {
    const touchPoints = [{ x: from.x + ((to.x - from.x) * step) / 8, y: from.y + ((to.y - from.y) * step) / 8 }];
    await session.send('Input.dispatchTouchEvent', { type: step ? 'touchMove' : 'touchStart', touchPoints });
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

describe('in a Swiper carousel', () => {
  it.each([false, true])(
    'a drag between islands builds, and one beside the board turns the slide (touch: %s)',
    async (isTouch) => {
      for (const file of ['swiper-bundle.min.js', 'swiper-bundle.min.css']) {
        serve(`/${file}`, readFileSync(new URL(`../node_modules/swiper/${file}`, import.meta.url), 'utf8'));
      }
      const page = await open(
        `<link rel="stylesheet" href="/swiper-bundle.min.css">
      <div class="swiper"><div class="swiper-wrapper">
        <div class="swiper-slide">First</div>
        <div class="swiper-slide"><p>Today’s puzzle</p>${BOARD}</div>
        <div class="swiper-slide">Last</div>
      </div></div>
      ${SCRIPT}<script src="/swiper-bundle.min.js"></script>
      <script>carousel = new Swiper('.swiper', { initialSlide: 1, speed: 0, longSwipesRatio: 0.1 })</script>`,
        isTouch ? TOUCH : {},
      );
      await drag(page, await centreOf(page, 'B'), await centreOf(page, 'A'), isTouch);
      await expect.poll(() => bridges(page)).toEqual([AB]);
      expect(await page.evaluate('carousel.activeIndex')).toBe(1);

      const { y } = (await page.getByText('Today’s puzzle').boundingBox())!;
      await drag(page, { x: 320, y: y + 5 }, { x: 40, y: y + 5 }, isTouch);
      await expect.poll(() => page.evaluate('carousel.activeIndex')).toBe(2);
    },
  );
});

describe('a board plays', () => {
  it.each([
    ['in vertical text', 'writing-mode: vertical-rl'],
    ['under an ancestor turned a quarter', 'width: 340px; rotate: 90deg'],
    ['under an ancestor turned over and scaled', 'transform: rotate(180deg) scale(0.8)'],
  ])('%s', async (_, style) => {
    const page = await open(`<div style="${style}">${BOARD}</div>${SCRIPT}`, { viewport: { width: 800, height: 800 } });
    expect((await island(page, 'A').boundingBox())!.width).toBeGreaterThan(30);
    await drag(page, await centreOf(page, 'A'), await centreOf(page, 'B'));
    await tap(page, 'AD');
    expect(await bridges(page)).toEqual([AB, AD]);
  });

  it('in vertical text on a phone, within the screen', async () => {
    const page = await open(`<style>html { writing-mode: vertical-rl } h1 { display: none }</style>${BOARD}${SCRIPT}`);
    const { width, height } = (await page.locator('hashi-board').boundingBox())!;
    expect([width > 250 && width <= 360, height > 300 && height <= 700]).toEqual([true, true]);
  });
});

describe('the clock', () => {
  it.each([
    ['in a closed dialog', 'holder.close()', 'holder.show()'],
    ['under display: none', 'holder.style.display = "none"', 'holder.style.display = ""'],
  ])('stands still %s', async (_, hide, show) => {
    const page = await open(`<dialog id="holder" open style="width: 300px">${BOARD}</dialog>${SCRIPT}`);
    const isRunning = () =>
      onBoard(page, async (board) => {
        const before = board.elapsed;
        await new Promise((resolve) => setTimeout(resolve, 50));
        return board.elapsed > before;
      });
    await tap(page, 'AB');
    expect(await isRunning()).toBe(true);
    await page.evaluate(hide);
    await expect.poll(isRunning).toBe(false);
    await page.evaluate(show);
    await expect.poll(isRunning).toBe(true);
  });

  it('and the mistakes go on counting after a translator has replaced the text nodes', async () => {
    const page = await open(BOARD + SCRIPT);
    await tap(page, 'AB');
    await onBoard(page, (board) => {
      const walker = document.createTreeWalker(board.shadowRoot!, NodeFilter.SHOW_TEXT);
      const texts: Text[] = [];
      while (walker.nextNode()) texts.push(walker.currentNode as Text);
      for (const text of texts) {
        const parent = text.parentElement!;
        if (!text.data.trim() || !(parent instanceof HTMLElement) || !parent.translate) continue;
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: text.data }));
      }
    });
    await tap(page, 'FG', 'FG', 'BC');
    const status = () => page.locator('[part=status]').innerText();
    await expect.poll(status).toMatch(/0:(0[2-9]|[1-5]\d)[^]*1 mistake/);
  });
});

describe('a src', () => {
  const GOOD = JSON.stringify({ puzzles: [{ rows: ['1.1'] }] });

  it('that never answers ends in Try again, which works', async () => {
    let isDown = true;
    const page = await open(`<hashi-board src="/daily.json"></hashi-board>${SCRIPT}`, {}, async (tab) => {
      await tab.clock.install();
      await tab.route('**/daily.json', (route) => (isDown ? undefined : route.fulfill({ body: GOOD })));
    });
    await page.clock.runFor(10_000);
    expect(await onBoard(page, (board) => board.status)).toBe('idle');
    await page.clock.runFor(6000);
    await page.getByText('The server did not answer.').waitFor();
    isDown = false;
    await choose(page, 'Try again');
    await expect.poll(() => onBoard(page, (board) => board.code)).toBe('3x1:1a1');
  });

  it('that answers with a web page says so, and Try again works', async () => {
    serve('/daily.json', '<!doctype html><title>Please log in</title>');
    const page = await open(`<hashi-board src="/daily.json"></hashi-board>${SCRIPT}`);
    await page.getByText('The server sent a web page').waitFor();
    serve('/daily.json', GOOD);
    await choose(page, 'Try again');
    await expect.poll(() => onBoard(page, (board) => board.code)).toBe('3x1:1a1');
  });
});

describe('the fallback picture', () => {
  const WITH_PICTURE = BOARD.replace('></', '><svg width="300" height="420"><circle cx="50" cy="50" r="40" /></svg></');

  it.each([
    ['below the browser floor', 'CSS.supports = () => false'],
    ['if the element fails as it is connected', 'delete window.ResizeObserver'],
    ['if the element fails as it is first drawn', 'document.importNode = null'],
  ])('stays %s', async (_, sabotage) => {
    const page = await open(`${WITH_PICTURE}<script>${sabotage}</script>${SCRIPT}`);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    const shown = await page.evaluate(() => {
      const { x, y } = document.querySelector('circle')!.getBoundingClientRect();
      return document.elementFromPoint(x + 40, y + 40)?.localName;
    });
    expect(shown).toBe('circle');
  });

  it('gives way to the game where a custom state must start with two dashes', async () => {
    const strict = `const { add } = CustomStateSet.prototype;
      CustomStateSet.prototype.add = function (name) { if (!name.startsWith('--')) throw new SyntaxError(name); add.call(this, name); }`;
    const page = await open(`${WITH_PICTURE}<script>${strict}</script>${SCRIPT}`);
    await tap(page, 'AB');
    expect(await bridges(page)).toEqual([AB]);
  });
});
