// The folder that `npm run site` writes, served from a sub-path as GitHub Pages serves it.
import { existsSync, globSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, it } from 'vitest';
import { gatherSite } from '../../scripts/build-site.ts';
import { buildStorybook, STORYBOOK } from '../../scripts/build-storybook.ts';
import { playToWin } from '../embed/testing/play.ts';
import { launchChromium } from '../support/chromium.ts';
import { axeViolations } from '../support/editor.ts';
import { DIST, serveFolder } from '../support/serve-folder.ts';

const host = mkdtempSync(join(tmpdir(), 'hashi-site-'));
const folder = join(host, 'some/kit');
const faults: string[] = [];
let server: Awaited<ReturnType<typeof serveFolder>>;
let browser: Browser;
let page: Page;
let root: string;

const ourPages = () => ['index.html', ...globSync('editor/**/*.html', { cwd: folder })];

beforeAll(async () => {
  // `npm run storybook:check` leaves a build behind, which saves a minute here.
  if (!existsSync(join(STORYBOOK, 'index.json'))) await buildStorybook();
  await gatherSite(folder, DIST);
  [server, browser] = await Promise.all([serveFolder(host), launchChromium()]);
  root = `${server.origin}/some/kit/`;
  page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('response', (response) => response.status() >= 400 && faults.push(`Missing: ${response.url()}`));
  await page.route(
    (url) => url.protocol.startsWith('http') && !url.href.startsWith(root),
    (route) => {
      faults.push(`Outside the site: ${route.request().url()}`);
      return route.abort();
    },
  );
}, 600_000);
afterEach(() => expect(faults.splice(0)).toEqual([]));
afterAll(async () => {
  await browser.close();
  server.close();
  rmSync(host, { recursive: true });
});

it('has no broken link, anchor or picture', async () => {
  for (const path of ourPages()) {
    const addresses = readFileSync(join(folder, path), 'utf8').matchAll(/<[^<>]* (?:href|src)="([^"]+)"/g);
    for (const [, address] of addresses) {
      if (URL.canParse(address)) continue;
      const { href, pathname, hash } = new URL(address, root + path);
      const file = join(host, pathname.replace(/\/$/, '/index.html'));
      const isThere = href.startsWith(root) && existsSync(file);
      if (!isThere || (hash && !readFileSync(file, 'utf8').includes(`id="${hash.slice(1)}"`)))
        faults.push(`${path}: ${address}`);
    }
  }
  expect(ourPages().length).toBeGreaterThan(20);
  await page.goto(root);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'one file' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe('hashi-editor.html');
});

it('lets a visitor play at once, and go on to the editor', async () => {
  await page.goto(root);
  await page.locator('[part~=board] [part~=island]').first().waitFor();
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    expect(await axeViolations(page)).toEqual([]);
  }
  await playToWin(page.locator('hashi-board'));
  await page.getByRole('link', { name: 'Open the editor' }).click();
  await page.getByText('One solution').first().waitFor();
  expect(await axeViolations(page)).toEqual([]);
});

it('shows a story that fetches its puzzles', async () => {
  const { entries } = JSON.parse(readFileSync(join(STORYBOOK, 'index.json'), 'utf8'));
  const id = Object.keys(entries).find((id) => id.startsWith('board-collections') && entries[id].type === 'story');
  await page.goto(`${root}storybook/?path=/story/${id}`);
  const island = page.frameLocator('#storybook-preview-iframe').locator('[part~=island]').first();
  await island.waitFor({ timeout: 90_000 });
  expect(await island.isVisible()).toBe(true);
});

it('has a manual that passes axe and fits a phone', async () => {
  await page.setViewportSize({ width: 360, height: 740 });
  for (const path of ourPages().filter((path) => path.includes('manual'))) {
    await page.goto(root + path);
    faults.push(...(await axeViolations(page)).map((violation) => `${path}: ${violation}`));
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(360);
  }
});
