import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { findChromium, findOnPath, IS_ROOT } from './browsers.ts';
import { run } from './run.ts';

/** Chromium without the windows round its pages, in which a new profile costs a third as much. */
const HEADLESS_SHELL = 'chromium-headless-shell';

/** The path of a Chromium for the tests, installing Debian's or else Playwright's if this machine has none. */
export function provideChromium(): string {
  if (!findChromium() && IS_ROOT && findOnPath('apt-get')) {
    run(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium ${HEADLESS_SHELL}`);
  }
  const installed = process.env.CHROME_PATH || (findOnPath(HEADLESS_SHELL) ?? findChromium());
  if (installed) return installed;
  if (!existsSync(chromium.executablePath())) run('playwright-core install chromium --no-shell');
  return chromium.executablePath();
}
