import axe from 'axe-core';
import type { Browser, BrowserContext, BrowserContextOptions, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from './chromium.ts';
import { serveFolder } from './serve-folder.ts';

/** Gives a test file a browser and the built editor. A test fails if one of its pages throws. */
export function useEditor() {
  let browser: Browser;
  let site: Awaited<ReturnType<typeof serveFolder>>;
  const contexts: BrowserContext[] = [];
  const errors: string[] = [];

  beforeAll(async () => {
    [browser, site] = await Promise.all([launchChromium(), serveFolder()]);
  });
  afterEach(async () => {
    for (const context of contexts.splice(0)) await context.close();
    expect(errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    site.close();
  });

  /** A browser profile of its own, with an empty library. Its user has seen the editor before, unless `isNew`. */
  async function newProfile({ isNew = false, ...options }: BrowserContextOptions & { isNew?: boolean } = {}) {
    const context = await browser.newContext({
      viewport: { width: 1360, height: 860 },
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    // A sandboxed frame has no storage.
    if (!isNew) await context.addInitScript(`try { localStorage['hashi-kit-editor:visited'] = true } catch {}`);
    context.on('weberror', (error) => errors.push(String(error.error().stack)));
    contexts.push(context);
    return context;
  }

  /** The editor in a new tab, of a fresh profile unless one is given. */
  async function open({ profile, hash = '' }: { profile?: BrowserContext; hash?: string } = {}) {
    const page = await (profile ?? (await newProfile())).newPage();
    await page.goto(`${site.origin}/editor/${hash}`);
    await page.getByRole('tab', { name: 'Set', exact: true }).waitFor();
    return page;
  }

  /** Some HTML as a page of its own, in a fresh profile. */
  async function openPlainPage(html: string) {
    site.pages.set('/plain.html', html);
    const page = await (await newProfile()).newPage();
    await page.goto(`${site.origin}/plain.html`);
    return page;
  }

  return { newProfile, open, openPlainPage };
}

export async function showView(page: Page, name: 'Set' | 'Play' | 'Export' | 'Print' | 'Library') {
  await page.getByRole('tab', { name, exact: true }).click();
}

/** Pastes text through the real clipboard. */
export async function paste(page: Page, text: string) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press('ControlOrMeta+V');
}

/** What axe finds wrong with the page as it stands, a line each. */
export async function axeViolations(page: Page) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  // Every rule still runs. Describing the elements that pass, and sending those over, would double the time.
  const violations = await page.evaluate(async () => {
    const options: axe.RunOptions = { iframes: false, resultTypes: ['violations'] };
    return (await (window as unknown as { axe: typeof axe }).axe.run(options)).violations;
  });
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}
