import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from '../../support/chromium.ts';
import { runPhp, type Site } from './php.ts';

type Role = 'administrator' | 'editor' | 'author' | 'subscriber' | 'reader';

/** Gives a test file a browser. A test fails if our scripts throw, or if PHP logs anything about the plugin. */
export function useBrowser() {
  const contexts: BrowserContext[] = [];
  const visited = new Set<Site>();
  const faults: string[] = [];
  let browser: Browser;

  beforeAll(async () => {
    // WordPress's own screens would fetch pictures from its site.
    const offline = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';
    browser = await launchChromium(offline);
  });
  afterAll(() => browser.close());
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    for (const log of [...visited].map(({ folder }) => join(folder, 'wp-content/debug.log')).filter(existsSync)) {
      faults.push(...(readFileSync(log, 'utf8').match(/.*(hashi-kit|HashiKit).*/g) ?? []));
      rmSync(log);
    }
    expect(faults.splice(0)).toEqual([]);
  });

  /** A blank page in a fresh profile, logged in unless the role is `reader`. */
  return async function visitAs(site: Site, role: Role, options: BrowserContextOptions = {}) {
    const context = await browser.newContext({
      baseURL: site.origin,
      viewport: { width: 1280, height: 1000 },
      ...options,
    });
    contexts.push(context);
    visited.add(site);
    context.setDefaultTimeout(60_000);
    context.on('weberror', (error) => {
      const { message, stack = '' } = error.error();
      // WordPress's own editor is not under test.
      if (role === 'reader' || stack.includes('hashi')) faults.push(stack || message);
    });
    if (role !== 'reader')
      await context.request.post('/wp-login.php', { form: { log: role, pwd: role }, maxRedirects: 0 });
    return context.newPage();
  };
}

/** Sets some of a site's options until the running test ends. */
export async function setOptions(site: Site, options: Record<string, unknown>) {
  const swap = `foreach ($given as $name => $value) { $old[$name] = get_option($name); update_option($name, $value); } return $old;`;
  const earlier = await runPhp(site, swap, options);
  onTestFinished(() => runPhp(site, swap, earlier));
}

/** Adds a small plugin to a site until the running test ends. */
export function addPlugin({ folder }: Site, code: string) {
  const file = join(folder, `wp-content/mu-plugins/test-${randomUUID()}.php`);
  writeFileSync(file, `<?php ${code}`);
  onTestFinished(() => rmSync(file));
}
