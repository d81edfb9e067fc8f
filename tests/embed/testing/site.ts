import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Entry, writeCollection } from '@hashi-kit/engine';
import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { launchChromium } from '../../support/chromium.ts';
import { hashi } from '../../support/cli.ts';
import { serveFolder } from '../../support/serve-folder.ts';

interface VisitOptions extends BrowserContextOptions {
  /** Runs before the page is opened. */
  prepare?: (context: BrowserContext) => Promise<unknown>;
}

/** Gives a test file a browser and a web site to export to. A test fails if a page throws or asks another site for anything. */
export function useSite() {
  const root = mkdtempSync(join(tmpdir(), 'hashi-site-'));
  const contexts: BrowserContext[] = [];
  const faults: string[] = [];
  let browser: Browser;
  let server: Awaited<ReturnType<typeof serveFolder>>;
  let count = 0;

  beforeAll(async () => {
    [browser, server] = await Promise.all([launchChromium(), serveFolder(root)]);
  });
  afterEach(async () => {
    for (const context of contexts.splice(0)) await context.close();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await browser.close();
    server.close();
    rmSync(root, { recursive: true });
  });

  /** Runs `hashi embed` into a new folder of the site. */
  function embed(entries: Entry[], ...flags: string[]) {
    const name = `export-${++count}`;
    const [input, folder] = [join(root, `${name}.json`), join(root, name)];
    writeFileSync(input, writeCollection({ entries }));
    const run = hashi(['embed', input, '-o', folder, '--base-url', `/${name}/`, ...flags]);
    expect(run.status, run.stderr).toBe(0);
    return { folder, path: `/${name}/`, read: (file: string) => readFileSync(join(folder, file), 'utf8') };
  }

  /** Opens a path of the site, or any address, in a fresh profile. */
  async function visit(address: string, { prepare, ...options }: VisitOptions = {}) {
    const context = await browser.newContext({ viewport: { width: 900, height: 900 }, ...options });
    contexts.push(context);
    context.on('weberror', (error) => faults.push(String(error.error().stack)));
    context.on('request', (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith(server.origin)) faults.push(request.url());
    });
    await prepare?.(context);
    const page = await context.newPage();
    await page.goto(new URL(address, server.origin).href, { waitUntil: 'commit' });
    return page;
  }

  /** Opens a page of the site with this in its body. */
  function host(
    body: string,
    { head = '', dir = 'ltr', ...options }: VisitOptions & { head?: string; dir?: string } = {},
  ) {
    const path = `/host-${++count}.html`;
    server.pages.set(
      path,
      `<!doctype html><html lang="en" dir="${dir}"><title>Host</title>${head}<body>${body}</body></html>`,
    );
    return visit(path, options);
  }

  return { root, embed, visit, host, serve: (path: string, text: string) => void server.pages.set(path, text) };
}
