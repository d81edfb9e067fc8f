import type { HashiBoard } from '@hashi-kit/board';
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { indexOf } from '../../packages/board/src/testing/puzzles.ts';
import { launchChromium } from '../support/chromium.ts';
import { serveFolder } from '../support/serve-folder.ts';

export const SCRIPT = '<script src="/hashi-board.js"></script>';

/** Gives a test file a browser and pages that hold the built element. A test fails if one of its pages throws. */
export function useSite() {
  let browser: Browser;
  let site: Awaited<ReturnType<typeof serveFolder>>;
  const errors: string[] = [];

  beforeAll(async () => {
    [browser, site] = await Promise.all([launchChromium(), serveFolder()]);
  });
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    site.close();
  });

  function serve(path: string, text: string) {
    site.pages.set(path, text);
  }

  /** A page on a phone-sized screen, in a fresh profile. `prepare` runs before it loads. */
  async function open(body: string, options: BrowserContextOptions = {}, prepare?: (page: Page) => unknown) {
    const context = await browser.newContext({ viewport: { width: 360, height: 700 }, ...options });
    context.on('weberror', (error) => errors.push(String(error.error().stack)));
    const head = '<meta name="viewport" content="width=device-width"><title>Host</title>';
    serve('/host.html', `<!doctype html><html lang="en">${head}<main><h1>Host</h1>${body}</main>`);
    const page = await context.newPage();
    await prepare?.(page);
    await page.goto(`${site.origin}/host.html`);
    return page;
  }

  return { open, serve };
}

export function onBoard<T>(page: Page, job: (board: HashiBoard) => T | Promise<T>) {
  return page.locator('hashi-board').evaluate<T, HashiBoard>(job);
}

export function island(page: Page, letter: string) {
  return page.locator('[part=board] [part~=island]').nth(indexOf(letter));
}

export async function centreOf(page: Page, letter: string) {
  const { x, y, width, height } = (await island(page, letter).boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** The water between two islands, by default clear of any line that crosses in the middle. */
export async function water(page: Page, [from, to]: string, share = 0.35) {
  const [a, b] = [await centreOf(page, from), await centreOf(page, to)];
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

export async function tap(page: Page, ...lines: string[]) {
  for (const line of lines) {
    const { x, y } = await water(page, line);
    await page.mouse.click(x, y);
  }
}

export async function choose(page: Page, ...names: (string | RegExp)[]) {
  for (const name of names) await page.getByRole('button', { name, exact: true }).click();
}
