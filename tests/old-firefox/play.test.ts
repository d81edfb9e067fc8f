// The built board and editor in the oldest Firefox that they support. Playwright cannot drive it, so this is WebDriver.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import WebDriver, { type Client } from 'webdriver';
import { EIGHT, EIGHT_SOLVED, indexOf } from '../../packages/board/src/testing/puzzles.ts';
import { BROWSER_FLOOR } from '../../scripts/browser-floor.ts';
import { serveFolder } from '../support/serve-folder.ts';

const { OLD_FIREFOX = '', SCREENSHOTS } = process.env;
const PATIENCE = { timeout: 30_000 };

let driver: ChildProcess;
let browser: Client;
let site: Awaited<ReturnType<typeof serveFolder>>;

beforeAll(async () => {
  site = await serveFolder();
  driver = spawn(join(OLD_FIREFOX, 'bin/geckodriver'), ['--port', '0', '--websocket-port', '0']);
  const [banner] = await once(driver.stdout!, 'data');
  driver.stdout!.resume();
  driver.stderr!.resume();
  const firefox = { binary: join(OLD_FIREFOX, 'bin/FirefoxApp/firefox'), args: ['-headless'] };
  browser = await WebDriver.newSession({
    hostname: '127.0.0.1',
    port: Number(/:(\d+)\s*$/.exec(String(banner))![1]),
    logLevel: 'error',
    capabilities: { 'moz:firefoxOptions': firefox, 'wdio:enforceWebDriverClassic': true },
  });
  expect(parseInt(browser.capabilities.browserVersion!)).toBe(BROWSER_FLOOR.firefox);
  await browser.setWindowRect(0, 0, 1300, 950);
});

afterAll(async () => {
  await browser?.deleteSession();
  driver.kill();
  site.close();
});

/** Runs an expression in the page, where `all(selector)` looks inside every shadow root. */
function evaluate(expression: string) {
  const all = `const all = (selector, root = document) => [...root.querySelectorAll('*')].flatMap((each) =>
    [...(each.matches(selector) ? [each] : []), ...(each.shadowRoot ? all(selector, each.shadowRoot) : [])]);`;
  return browser.executeScript(`${all} return ${expression}`, []);
}

async function centreOf(element: string) {
  const { x, y, width, height } = await evaluate(`${element}.getBoundingClientRect().toJSON()`);
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

const island = (letter: string) => `all('[part~=board] [part~=island]')[${indexOf(letter)}]`;

async function drag(from: string, to = from) {
  const actions = [
    { type: 'pointerMove', ...(await centreOf(from)) },
    { type: 'pointerDown', button: 0 },
    { type: 'pointerMove', duration: 30, ...(await centreOf(to)) },
    { type: 'pointerUp', button: 0 },
  ];
  await browser.performActions([{ type: 'pointer', id: 'mouse', actions }]);
}

async function screenshot(name: string) {
  const bytes = Buffer.from(await browser.takeScreenshot(), 'base64');
  if (SCREENSHOTS) writeFileSync(join(SCREENSHOTS, `${name}.png`), bytes);
  return PNG.sync.read(bytes);
}

it.each(['light', 'dark'])('a %s board shows its clues, and is played to a win', async (scheme) => {
  const board = `<hashi-board puzzle="${EIGHT}" heading="No. 1" storage="none" style="width: 400px"></hashi-board>`;
  site.pages.set(
    '/host.html',
    `<!doctype html><html style="color-scheme: ${scheme}">${board}<script src="/hashi-board.js"></script>`,
  );
  await browser.navigateTo(`${site.origin}/host.html`);
  await expect.poll(() => evaluate(`!!${island('H')}`), PATIENCE).toBe(true);

  // Across the middle of an island there are both the disc and the ink of its clue, and the disc is most of it.
  const [{ x, y }, { width, data }] = [await centreOf(island('A')), await screenshot(`firefox-${scheme}`)];
  const greens = Array.from({ length: 36 }, (_, step) => data[4 * (y * width + x - 18 + step) + 1]).sort(
    (a, b) => a - b,
  );
  expect(greens.at(-1)! - greens[0]).toBeGreaterThan(130);
  expect(greens[18] > 128 ? 'light' : 'dark').toBe(scheme);

  for (const [from, to] of EIGHT_SOLVED) await drag(island(from), island(to));
  expect(await evaluate(`all('hashi-board')[0].status`)).toBe('won');
  await screenshot(`firefox-${scheme}-won`);
  await expect.poll(() => evaluate(`all('[part=panel]')[0]?.textContent`), PATIENCE).toContain('Solved!');
});

it('the editor gives a verdict, and opens each of its views', async () => {
  await browser.navigateTo(`${site.origin}/editor/`);
  await evaluate(`(window.errors = []) && ['error', 'unhandledrejection'].map((type) =>
    addEventListener(type, (event) => errors.push(String(event.reason ?? event.message))))`);
  const text = () =>
    evaluate(`all('h2, h3, p, button').filter((each) => each.offsetWidth > 0).map((each) => each.innerText).join(' ')`);
  await expect.poll(text, PATIENCE).toContain('One solution');
  await screenshot('firefox-editor');
  for (const [view, words] of Object.entries({
    Play: 'Undo',
    Export: 'Copy',
    Print: 'New book',
    Library: 'Generate',
  })) {
    await drag(`all('[role=tab]').find((tab) => tab.innerText.trim() === '${view}')`);
    await expect.poll(text, PATIENCE).toContain(words);
    await screenshot(`firefox-${view}`);
  }
  expect(await evaluate('errors')).toEqual([]);
});
