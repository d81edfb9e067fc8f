import type { Page } from 'playwright-core';

export type Spot = { x: number; y: number };

export const PHONE = { hasTouch: true, isMobile: true, viewport: { width: 360, height: 640 } };

/** Real touch input, which the browser turns into scrolling, pointer events and clicks as it would a finger's. */
export async function fingersOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  const touch = (type: 'touchStart' | 'touchMove' | 'touchEnd', touchPoints: Spot[] = [], timestamp?: number) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });

  /** Each finger follows its path, and they land one after another. */
  async function trace(...paths: Spot[][]) {
    const at = (step: number) => paths.map((path) => path[step]);
    for (let down = 1; down <= paths.length; down++) await touch('touchStart', at(0).slice(0, down));
    for (let step = 1; step < paths[0].length; step++) await touch('touchMove', at(step));
    await touch('touchEnd');
  }

  /** Each finger goes from its first spot to its second. */
  const swipe = (...fingers: [Spot, Spot][]) => trace(...fingers.map(([a, b]) => pathBetween(a, b, 8)));
  /** The finger comes to rest before it lifts, so that the page does not glide on under the next touch. */
  async function swipeAndRest([first, ...rest]: Spot[]) {
    await touch('touchStart', [first]);
    for (const spot of rest) await touch('touchMove', [spot]);
    await touch('touchEnd', [], Date.now() / 1000 + 0.2);
  }
  return { swipeAndRest, touch, trace, swipe, tap: (spot: Spot) => trace([spot]) };
}

export function pathBetween(a: Spot, b: Spot, steps: number): Spot[] {
  return Array.from({ length: steps + 1 }, (_, step) => ({
    x: a.x + ((b.x - a.x) * step) / steps,
    y: a.y + ((b.y - a.y) * step) / steps,
  }));
}

/** The middle of every island, in reading order. */
export function islandSpots(page: Page) {
  return page.locator('[part=board] [part~=island] text').evaluateAll((clues) =>
    clues.map((clue) => {
      const { x, y, width, height } = clue.previousElementSibling!.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    }),
  );
}
