// dist/hashi-editor.html in Firefox, which ties a file's storage to its path. Playwright cannot drive Firefox ESR.
import { copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { HashiBoard } from '@hashi-kit/board';
import { puppeteerCore } from '@web/test-runner-chrome';
import { expect, it, onTestFinished } from 'vitest';
import { findOnPath } from '../../scripts/browsers.ts';
import { scratchFolder } from '../support/cli.ts';
import { DIST } from '../support/serve-folder.ts';

const executablePath = findOnPath('firefox-esr', 'firefox');
const PATIENCE = { timeout: 120_000 };

/** Runs in the page. The first element on show, in any shadow root, that fits the selector and holds the words. */
function findIn(selector: string, words: string) {
  const all = (root: ParentNode): Element[] =>
    [...root.querySelectorAll('*')].flatMap((each) => [each, ...(each.shadowRoot ? all(each.shadowRoot) : [])]);
  return all(document).find(
    (each) => each.matches(selector) && each.checkVisibility() && each.textContent.includes(words),
  );
}

async function startFirefox(folder: string) {
  const browser = await puppeteerCore.launch({
    browser: 'firefox',
    executablePath,
    userDataDir: join(folder, 'profile'),
    defaultViewport: { width: 1360, height: 860 },
    ...PATIENCE,
    extraPrefsFirefox: {
      // Puppeteer turns this off, which would give all files one storage.
      'security.fileuri.strict_origin_policy': true,
      'browser.download.folderList': 2,
      'browser.download.dir': folder,
      'pdfjs.disabled': true,
    },
  });
  onTestFinished(async () => void (browser.connected && (await browser.close())));
  const page = await browser.newPage();
  const find = async (selector: string, words = '') =>
    (await page.waitForFunction(findIn, { ...PATIENCE, polling: 200 }, selector, words)) as puppeteerCore.ElementHandle;
  const press = async (words: string, selector = 'button:enabled') => (await find(selector, words)).click();
  const open = (name: string) => page.goto(`${pathToFileURL(folder).href}/${name}`, PATIENCE);
  return { browser, page, find, press, open };
}

it.runIf(executablePath)('does its jobs, keeps them through a restart and an update, and explains a move', async () => {
  const folder = scratchFolder({});
  const file = join(folder, 'editor.html');
  const expectPdf = (name: string) =>
    expect.poll(() => readFileSync(join(folder, name), 'latin1'), PATIENCE).toMatch(/^%PDF.*%%EOF/s);
  copyFileSync(join(DIST, 'hashi-editor.html'), file);

  const first = await startFirefox(folder);
  let { browser, find, press, open } = first;
  const { page } = first;
  await open('editor.html');
  await find('*', 'One solution');
  await (await find('input.name')).type(' again');
  await press('Export');
  const code = await find('textarea[aria-label="Embed code"]');
  writeFileSync(join(folder, 'post.html'), await code.evaluate((field) => (field as HTMLTextAreaElement).value));
  await press('Set');
  await press('A book to print');
  await (await (await find('label', 'Title')).$('input'))!.type('Fox');
  await find('h2', 'Fox');
  await press('Download PDF');
  await expectPdf('fox.pdf');
  await press('Cover', '.segmented label');
  await press('Download cover');
  await expectPdf('fox-cover.pdf');

  await open('editor.html?manual/setting.html');
  await find('h1', 'Setting puzzles');
  await open('post.html');
  await find('[part~=island]');
  for (const island of (await page.$$('hashi-board >>> [part~=island]')).slice(0, 2)) await island.click();
  expect(await page.$eval('hashi-board', (board: HashiBoard) => board.bridges.length)).toBe(1);
  await browser.close();

  rmSync(file);
  writeFileSync(file, `${readFileSync(join(DIST, 'hashi-editor.html'), 'utf8')}<!-- A newer one. -->`);
  ({ browser, find, press, open } = await startFirefox(folder));
  await open('editor.html');
  await press('Library');
  await find('button', ' again');

  renameSync(file, join(folder, 'moved.html'));
  await open('moved.html');
  await press('Find my earlier work');
  await find('p', 'put it where the old one was');

  renameSync(join(folder, 'moved.html'), file);
  await open('editor.html');
  await press('Print');
  await find('button', 'Fox');
  await browser.close();
});
