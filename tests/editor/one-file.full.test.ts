// dist/hashi-editor.html, opened from disk by someone who has nothing else.
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type BrowserContext, chromium, type Locator, type Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { CHROMIUM_FLAGS, findChromium } from '../../scripts/browsers.ts';
import { playToWin } from '../embed/testing/play.ts';
import { axeViolations, showView } from '../support/editor.ts';
import { DIST } from '../support/serve-folder.ts';
import { choose, openRead, pngOf, SMALL } from './testing/pictures.ts';

const viewport = { width: 1360, height: 860 };

describe('in Chromium', () => {
  let folder: string;
  let file: string;
  let profile: BrowserContext;
  let page: Page;
  const faults: string[] = [];
  const button = (name: string | RegExp) => page.getByRole('button', { name }).first();
  const guide = () => page.getByRole('region', { name: 'Getting started' });

  async function startBrowser(profileName: string) {
    await profile?.close();
    profile = await chromium.launchPersistentContext(join(folder, profileName), {
      executablePath: findChromium(),
      args: CHROMIUM_FLAGS,
      viewport,
      offline: true,
    });
    profile.setDefaultTimeout(60_000);
    profile.on('weberror', (error) => faults.push(error.error().message));
    profile.on('request', (request) => /^https?:/.test(request.url()) && faults.push(request.url()));
    page = await profile.newPage();
    await page.goto(pathToFileURL(file).href);
    await page.getByRole('tab', { name: 'Set', exact: true }).waitFor();
  }

  async function downloadBy(control: Locator) {
    const [download] = await Promise.all([page.waitForEvent('download'), control.click()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), 'hashi one file '));
    file = join(folder, 'hashi-editor.html');
    copyFileSync(join(DIST, 'hashi-editor.html'), file);
  });
  afterAll(async () => {
    await profile?.close();
    rmSync(folder, { recursive: true });
    expect(faults).toEqual([]);
  });

  it('leads a new user to a puzzle for a site, which plays', async () => {
    await startBrowser('setter');
    await page.getByText('One solution').first().waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await button('A puzzle for my site').click();
    await page.getByRole('dialog').getByRole('button', { name: 'Generate' }).click();
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await page.getByRole('textbox', { name: 'Puzzle name' }).fill('From disk');
    await button('Put it on my site').click();
    await page.getByRole('radio', { name: 'Paste only' }).check();
    writeFileSync(join(folder, 'post.html'), await page.getByRole('textbox', { name: 'Embed code' }).inputValue());

    const post = await profile.newPage();
    await post.goto(pathToFileURL(join(folder, 'post.html')).href);
    await playToWin(post.locator('hashi-board'));
    await post.close();
  });

  it('carries the plugin, and keeps the path on disk out of a link', async () => {
    await page.getByRole('radio', { name: 'WordPress' }).check();
    const plugin = await downloadBy(page.getByRole('link', { name: 'Download the plugin' }));
    expect(plugin.name).toBe('hashi-wordpress.zip');
    expect(plugin.bytes.equals(readFileSync(join(DIST, plugin.name)))).toBe(true);
    await page.getByRole('tab', { name: 'Text and link' }).click();
    expect(await page.getByRole('textbox', { name: 'Link' }).inputValue()).toMatch(/^hashi-editor\.html#puzzle=/);
  });

  it('carries the manual, with its pictures and links', async () => {
    await showView(page, 'Set');
    const [manual] = await Promise.all([
      profile.waitForEvent('page'),
      page.getByRole('link', { name: 'Manual', exact: true }).click(),
    ]);
    await manual.getByRole('heading', { name: 'Setting puzzles' }).waitFor();
    await manual
      .getByRole('img')
      .first()
      .evaluate((image: HTMLImageElement) => image.decode());
    await manual.getByRole('link', { name: 'a style', exact: true }).click();
    const heading = manual.getByRole('heading', { name: 'The two styles' });
    await expect.poll(async () => Math.abs((await heading.boundingBox())!.y)).toBeLessThan(400);
    await manual.close();
  });

  it('makes a book with its cover, and has everything after a restart', async () => {
    await showView(page, 'Print');
    await button('New book').click();
    await page.getByRole('textbox', { name: 'Title', exact: true }).fill('Disk book');
    expect((await downloadBy(button('Download PDF'))).bytes.toString('latin1')).toMatch(/^%PDF.*Literata/s);
    await page.getByRole('radio', { name: 'Cover', exact: true }).check();
    expect((await downloadBy(button('Download cover'))).name).toBe('disk-book-cover.pdf');

    await startBrowser('setter');
    expect(await guide().count()).toBe(0);
    expect(await page.getByRole('textbox', { name: 'Puzzle name' }).inputValue()).toBe('From disk');
    await showView(page, 'Print');
    await button(/^Disk book/).waitFor();
  });

  it('has the library when the file is replaced by a newer one of another name', async () => {
    rmSync(file);
    file = join(folder, 'hashi-editor (1).html');
    writeFileSync(file, `${readFileSync(join(DIST, 'hashi-editor.html'), 'utf8')}<!-- A newer one. -->`);
    await startBrowser('setter');
    await showView(page, 'Print');
    await button(/^Disk book/).waitFor();
  });

  it('offers an empty library a backup from another browser', async () => {
    await showView(page, 'Library');
    const { name, bytes } = await downloadBy(button('Back up all'));
    await startBrowser('elsewhere');
    await button('Find my earlier work').click();
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button('Restore a backup').click()]);
    await chooser.setFiles({ name, mimeType: 'application/zip', buffer: bytes });
    await page.getByText('From disk', { exact: true }).waitFor();
    await showView(page, 'Print');
    await button(/^Disk book/).waitFor();
  });

  it('reads a picture, and starts the reader only then', async () => {
    await startBrowser('checker');
    await page.getByText('One solution').first().waitFor();
    expect(await page.evaluate(() => !!customElements.get('editor-picture-dialog'))).toBe(false);
    expect(page.workers()).toHaveLength(1);
    await choose(page, { 'proof.png': pngOf(SMALL) });
    await openRead(page, SMALL);
  });

  it('leads a new user to a daily, through a reload', async () => {
    await startBrowser('paper');
    await page.reload();
    await button('A daily puzzle').click();
    await button('Fill the days').click();
    await page.getByRole('dialog').waitFor({ state: 'hidden' });
    await button('Put them on my site').click();
    await page.getByRole('radio', { name: /^Every day/ }).check();
    await page.getByText('to go on, add days in the Library').waitFor();
    expect((await downloadBy(button('Download all files'))).bytes.includes('puzzles.json')).toBe(true);

    await startBrowser('paper');
    await expect
      .poll(() => page.getByRole('textbox', { name: 'Embed code' }).inputValue(), { timeout: 60_000 })
      .toContain('Daily');
  });

  it('leads a new user to a book, on a phone', async () => {
    await startBrowser('publisher');
    await page.setViewportSize({ width: 360, height: 740 });
    await button('A book to print').click();
    expect((await downloadBy(button('Download PDF'))).name).toMatch(/\.pdf$/);
    await button('Hide this guide').click();
    await page.reload();
    await button('Download PDF').waitFor();
    expect(await guide().count()).toBe(0);

    await startBrowser('publisher');
    await button(/^Untitled book/).waitFor();
  });
});
