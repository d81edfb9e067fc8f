import type { HashiBoard } from '@hashi-kit/board';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { EIGHT } from '../../packages/board/src/testing/puzzles.ts';
import { fingersOn, pathBetween, PHONE } from './phone.ts';
import { centreOf, choose, island, onBoard, SCRIPT, useSite, water } from './site.ts';

const site = useSite();

async function openOnPhone(code = EIGHT, before = '') {
  const body = `${before}<hashi-board puzzle="${code}"></hashi-board><div style="height: 3000px"></div>${SCRIPT}`;
  const page = await site.open(body, PHONE);
  return { page, ...(await fingersOn(page)) };
}

const DENSE = `40x40:1a1${'z'.repeat(61)}k`;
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
    await island(page, 'H').tap();
    await swipe([await centreOf(page, 'G'), await centreOf(page, 'B')]);
    expect([await bridges(page), await scrolled(page)]).toEqual([[[0, 2, 4, 2, 1]], 0]);
  });

  it('takes a sideways drag on a board not yet touched, but leaves an upward one to the page', async () => {
    const [passing, playing] = [await openOnPhone(), await openOnPhone()];
    await passing.swipe([await centreOf(passing.page, 'G'), await centreOf(passing.page, 'B')]);
    await expect.poll(() => scrolled(passing.page)).toBeGreaterThan(50);
    await playing.swipe([await centreOf(playing.page, 'A'), await centreOf(playing.page, 'B')]);
    expect([await bridges(passing.page), await bridges(playing.page)]).toEqual([[], [[0, 0, 0, 2, 1]]]);
  });

  it('takes an upward drag from Continue on, until the board has been scrolled away', async () => {
    const { page, swipeAndRest } = await openOnPhone('');
    await page.locator('hashi-board').evaluate((board: HashiBoard, code) => {
      board.restore({
        format: 'hashi-save/1',
        code,
        mode: 'unlimited',
        started: false,
        elapsed: 0,
        mistakes: 0,
        hints: 0,
        board: { lines: '0'.repeat(10), faults: '0'.repeat(10), past: '', future: '' },
      });
    }, EIGHT);
    await page.reload();
    await page.getByRole('button', { name: /^Continue/ }).tap();
    const dragUp = async () => swipeAndRest(pathBetween(await centreOf(page, 'D'), await centreOf(page, 'A'), 6));
    await dragUp();
    expect([await bridges(page), await scrolled(page)]).toEqual([[[0, 0, 2, 0, 1]], 0]);
    for (const y of [500, 0]) {
      await page.evaluate(
        (top) => (scrollTo(0, top), new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))),
        y,
      );
    }
    await dragUp();
    await expect.poll(() => scrolled(page)).toBeGreaterThan(50);
    expect(await bridges(page)).toEqual([[0, 0, 2, 0, 1]]);
  });

  it('shows the bridge of a drag until it overshoots, and builds nothing after that or after a detour', async () => {
    const { page, touch, trace } = await openOnPhone();
    const [a, b, c, d] = [
      await centreOf(page, 'A'),
      await centreOf(page, 'B'),
      await centreOf(page, 'C'),
      await centreOf(page, 'D'),
    ];
    await island(page, 'H').tap();
    await touch('touchStart', [a]);
    for (const [spot, shown] of [
      [b, 1],
      [c, 0],
    ] as const) {
      await touch('touchMove', [spot]);
      await expect.poll(() => page.locator('[part~=bridge]').count()).toBe(shown);
    }
    await touch('touchEnd');
    await trace([a, { x: b.x, y: d.y - 10 }, b]);
    expect(await bridges(page)).toEqual([]);
  });

  it('pans a zoomed board by a drag that has overshot', async () => {
    const { page, swipeAndRest } = await openOnPhone(`30x30:${'z'.repeat(17)}v1a1${'z'.repeat(16)}q`);
    await choose(page, 'Zoom in', 'Zoom in', 'Zoom in');
    const a = await centreOf(page, 'A');
    await swipeAndRest(pathBetween(a, { x: a.x + 180, y: a.y }, 12));
    expect([(await centreOf(page, 'A')).x - a.x > 30, await bridges(page)]).toEqual([true, []]);
  });

  it.each([
    { to: 'in view', water: 'd', length: 200, built: 1 },
    { to: 'out of view', water: 'j', length: 100, built: 1 },
    { to: 'out of view', water: 'j', length: 200, built: 0 },
  ])('builds $built by a drag of $length px to an island $to on a zoomed board', async ({ water, length, built }) => {
    const rest = { d: 'p', j: 'j' }[water];
    const { page, swipeAndRest } = await openOnPhone(`30x30:${'z'.repeat(17)}t2${water}2${'z'.repeat(16)}${rest}`);
    await choose(page, 'Zoom in', 'Zoom in', 'Zoom in');
    const a = await centreOf(page, 'A');
    await swipeAndRest(pathBetween(a, { x: a.x + length, y: a.y }, 12));
    const hasPanned = (await centreOf(page, 'A')).x > a.x + 10;
    expect([(await bridges(page)).length, hasPanned]).toEqual([built, !built]);
  });

  it('builds by a long drag on a board that the page has enlarged', async () => {
    const style = '<style>hashi-board { width: 230px; scale: 1.5; transform-origin: 0 0 }</style>';
    const { page, swipe } = await openOnPhone('7x7:2e2zp', style);
    await swipe([await centreOf(page, 'A'), await centreOf(page, 'B')]);
    expect(await bridges(page)).toEqual([[0, 0, 0, 6, 1]]);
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

  it('marks nothing when a finger rests and then moves', async () => {
    const { page, touch } = await openOnPhone();
    const { x, y } = await water(page, 'DE');
    await touch('touchStart', [{ x, y }]);
    await page.locator('.cross').first().waitFor();
    for (const rise of [20, 40, 60]) await touch('touchMove', [{ x, y: y - rise }]);
    await touch('touchEnd');
    await expect.poll(() => page.locator('.cross').count()).toBe(0);
    expect(await onBoard(page, ({ status }) => status)).toBe('idle');
  });

  it('zooms in where tiny cells are tapped or double-tapped, and only then builds', async () => {
    const { page, tap, touch } = await openOnPhone(DENSE);
    const spot = await water(page, 'AB', 0.5);
    const time = Date.now() / 1000;
    for (const offset of [0, 0.2]) {
      await touch('touchStart', [spot], time + offset);
      await touch('touchEnd', [], time + offset + 0.05);
    }
    expect((await island(page, 'A').boundingBox())!.width).toBeGreaterThan(24);
    expect(await bridges(page)).toEqual([]);
    await onBoard(page, ({ shadowRoot }) => shadowRoot!.querySelector('[part=board]')!.scrollTo(0, 0));
    await expect.poll(async () => (await tap(await water(page, 'AB', 0.5)), bridges(page))).toEqual([[0, 0, 0, 2, 1]]);
  });

  it.each([
    ['by the Fullscreen API', ''],
    [
      'where there is no such API',
      '<script>delete Document.prototype.fullscreenEnabled</script><style>main { transform: scale(1) }</style>',
    ],
    [
      'where there are no popovers either',
      '<script>delete Document.prototype.fullscreenEnabled; delete HTMLElement.prototype.showPopover</script>',
    ],
  ])('gives the board the whole display %s, and gives it back', async (_, browser) => {
    const { page } = await openOnPhone(DENSE, browser);
    const box = () => page.locator('[part=frame]').boundingBox();
    const before = await box();
    await page.getByRole('button', { name: 'Full screen' }).tap();
    await expect.poll(box).toEqual({ x: 0, y: 0, ...PHONE.viewport });
    await page.getByRole('button', { name: 'Leave full screen' }).tap();
    await expect.poll(box).toEqual(before);
  });

  it('zooms a dense board by a pinch, and pans it by a swipe', async () => {
    const { page, swipe } = await openOnPhone(DENSE);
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
