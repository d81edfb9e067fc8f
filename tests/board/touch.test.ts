import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { EIGHT } from '../../packages/board/src/testing/puzzles.ts';
import { centreOf, island, onBoard, SCRIPT, useSite, water } from './site.ts';

type Spot = { x: number; y: number };

const site = useSite();

async function openOnPhone(code = EIGHT) {
  const body = `<hashi-board puzzle="${code}"></hashi-board><div style="height: 3000px"></div>${SCRIPT}`;
  const page = await site.open(body, { hasTouch: true, isMobile: true });
  const session = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', touchPoints: Spot[] = []) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });

  /** Each finger goes from its first spot to its second. */
  async function swipe(...fingers: [Spot, Spot][]) {
    const at = (share: number) =>
      fingers.map(([a, b]) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }));
    await touch('touchStart', at(0));
    for (let step = 1; step <= 8; step++) await touch('touchMove', at(step / 8));
    await touch('touchEnd');
  }
  return { page, touch, swipe };
}

const bridges = (page: Page) => onBoard(page, (board) => board.bridges);
const scrolled = (page: Page) => page.evaluate(() => scrollY);

describe('a touch screen', () => {
  it('builds by a tap on the water, and by a tap on each island', async () => {
    const { page } = await openOnPhone();
    for (const { x, y } of [await water(page, 'AD'), await centreOf(page, 'A'), await centreOf(page, 'D')]) {
      await page.touchscreen.tap(x, y);
    }
    expect(await bridges(page)).toEqual([[0, 0, 2, 0, 2]]);
  });

  it('builds by a drag from an island, and does not scroll', async () => {
    const { page, swipe } = await openOnPhone();
    await swipe([await centreOf(page, 'G'), await centreOf(page, 'B')]);
    expect([await bridges(page), await scrolled(page)]).toEqual([[[0, 2, 4, 2, 1]], 0]);
  });

  it('scrolls the page by a swipe that starts on water, and builds nothing', async () => {
    const { page, swipe } = await openOnPhone();
    await swipe([await water(page, 'GB'), await centreOf(page, 'B')]);
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
    expect(await bridges(page)).toEqual([]);
  });

  it('marks a line by a long press, and builds nothing on letting go', async () => {
    const { page, touch } = await openOnPhone();
    await touch('touchStart', [await water(page, 'DE')]);
    await page.locator('.cross').first().waitFor();
    await touch('touchEnd');
    expect([await bridges(page), await page.locator('.cross').count()]).toEqual([[], 2]);
  });

  it('zooms a dense board by a pinch, and pans it by a swipe', async () => {
    const { page, swipe } = await openOnPhone(`40x40:1a1${'z'.repeat(61)}k`);
    const before = (await island(page, 'A').boundingBox())!;
    const y = 300;
    await swipe([{ x: 160, y }, { x: 80, y }], [{ x: 200, y }, { x: 280, y }]); // prettier-ignore
    await expect.poll(async () => (await island(page, 'A').boundingBox())!.width / before.width).toBeGreaterThan(3);
    const { x } = await centreOf(page, 'A');
    await swipe([{ x: 100, y }, { x: 250, y }]); // prettier-ignore
    await expect.poll(async () => (await centreOf(page, 'A')).x - x).toBeGreaterThan(100);
    expect(await page.evaluate(() => visualViewport!.scale)).toBe(1);
  });
});
