import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { axeViolations, showView, useEditor } from '../support/editor.ts';
import { readPdf } from '../support/pdf.ts';
import {
  backUp,
  button,
  chooseFromMenu,
  downloaded,
  importCollection,
  message,
  openDocument,
  saved,
} from './testing/library.ts';

const editor = useEditor();
const SMALL = { a: '3..2/..../2.1.', b: '2.5.1/...../..3.1', c: '2.2' };
const FONT = readFileSync(new URL('../../packages/print/fonts/Inter-SemiBold.ttf', import.meta.url));
const titleField = (page: Page) => page.getByRole('textbox', { name: 'Title', exact: true });

/** A book of four new puzzles. */
async function startBook(page: Page, title: string) {
  await showView(page, 'Library');
  await showView(page, 'Print');
  await button(page, 'New book').click();
  for (const batch of [3, 2]) await button(page, `Remove batch ${batch}`).click();
  await page.getByLabel('Count').fill('4');
  await titleField(page).fill(title);
  await page.getByLabel('Printer').selectOption('Home printer');
  await page.getByText('4 puzzles on').waitFor();
}

async function printed(page: Page) {
  const { pages } = await readPdf((await downloaded(page, () => button(page, 'Download PDF').click())).bytes);
  return pages.map(({ text, boards }) => ({ text, boards: boards.map(({ rows }) => rows.join('/')) }));
}

it('two books and a class sheet each keep their puzzles, settings and font across a restart', async () => {
  const profile = await editor.newProfile();
  const page = await editor.open({ profile, hash: '#puzzle=4x3:3b2d2a1a&name=Small' });
  await showView(page, 'Print');
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'New sheet').click();
  await titleField(page).fill('Class 4');
  const before = { 'Class 4': await printed(page) } as Record<string, unknown>;

  await importCollection(page, 'Mine', SMALL);
  await chooseFromMenu(page, 'More', 'Make a book');
  await page.getByLabel('Printer').selectOption('Home printer');
  await page.getByLabel('ISBN').fill('978-0-306-40615-7');
  await page.getByText('Font and settings file').click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Add a font').click()]);
  await chooser.setFiles({ name: 'own.ttf', mimeType: '', buffer: FONT });
  await page.getByText('own.ttf').waitFor();
  await page.getByText('3 puzzles on').waitFor();
  before.Mine = await printed(page);

  await startBook(page, 'Fresh');
  expect([await page.getByLabel('ISBN').inputValue(), await page.getByText('own.ttf').count()]).toEqual(['', 0]);
  before.Fresh = await printed(page);
  await page.goto(`${page.url().split('#')[0]}#puzzle=3x1:1a1&name=Another`);
  await saved(page);
  await page.close();

  const next = await editor.open({ profile });
  for (const name of ['Class 4', 'Fresh', 'Mine']) {
    await openDocument(next, name);
    await next.getByText(/^Preflight/).waitFor();
    expect(await printed(next)).toEqual(before[name]);
  }
  expect(await next.getByText('own.ttf').count()).toBe(1);
  const assets = unzipSync(await backUp(next), { filter: ({ name }) => name.startsWith('assets/') });
  expect(Object.values(assets).map((bytes) => FONT.equals(bytes))).toEqual([true]);
  await showView(next, 'Print');
  expect(await axeViolations(next)).toEqual([]);
});

it('each new book has a seed of its own, and a next volume is numbered on', async () => {
  const page = await editor.open();
  await startBook(page, 'One');
  await chooseFromMenu(page, 'More', 'Start the next volume');
  await page.getByRole('heading', { name: 'One, volume 2' }).waitFor();
  await page.getByText('Preflight passed').waitFor();
  await startBook(page, 'Other');
  await page.getByText('Preflight passed').waitFor();
  const files = unzipSync(await backUp(page), { filter: ({ name }) => name.startsWith('books/') });
  const books = Object.values(files).map((file) => JSON.parse(strFromU8(file)).book);
  expect(new Set(books.flatMap(({ generated }) => Object.values(generated))).size).toBe(12);
  expect(books[1]).toMatchObject({
    follows: [books[0].id],
    settings: { firstNumber: 5, volume: 2, recipe: [{ style: 'print' }] },
  });
});

it('a book keeps its puzzles when its collection is deleted, and sheets print nothing in their place', async () => {
  const page = await editor.open();
  await importCollection(page, 'Mine', SMALL);
  for (const [make, title] of [
    ['Make a book', 'Volume 1'],
    ['Make loose sheets', 'Class 4'],
  ]) {
    await chooseFromMenu(page, 'More', make);
    await titleField(page).fill(title);
    await showView(page, 'Library');
  }
  await chooseFromMenu(page, 'More', 'Delete collection');
  await message(page, 'This also changes “Class 4” in Print.');
  await openDocument(page, 'Volume 1');
  await page.getByText('3 puzzles on').waitFor();
  await openDocument(page, 'Class 4');
  await page.getByRole('alert').getByText('Its collection has been deleted.').waitFor();
  expect([await button(page, 'Download PDF').isEnabled(), await page.getByText('Preflight passed').count()]).toEqual([
    false,
    0,
  ]);
  await button(page, 'Undo deleting Mine').click();
  await page.getByText('3 puzzles on').waitFor();
});

it('two tabs that change one book unaware of each other keep both changes', async () => {
  const profile = await editor.newProfile();
  await profile.addInitScript('BroadcastChannel.prototype.postMessage = () => {}');
  const one = await editor.open({ profile, hash: '#puzzle=4x3:3b2d2a1a' });
  await startBook(one, 'Shared');
  await saved(one);
  const other = await editor.open({ profile });
  await openDocument(other, 'Shared');
  await one.getByLabel('ISBN').fill('978-0-306-40615-7');
  await saved(one);
  await other.getByLabel('Subtitle').fill('From the other tab');
  await expect.poll(() => other.getByLabel('ISBN').inputValue()).toBe('978-0-306-40615-7');
  await one.reload();
  expect(await one.getByLabel('Subtitle').inputValue()).toBe('From the other tab');
  await button(one, 'All books and sheets').click();
  await expect.poll(() => one.locator('editor-book li').count()).toBe(1);
});

it('Undo names the book whose title it would change, while another document is open', async () => {
  const page = await editor.open({ hash: '#puzzle=4x3:3b2d2a1a&name=Small' });
  await startBook(page, 'Harbour');
  await titleField(page).fill('Quay');
  await button(page, 'All books and sheets').click();
  await button(page, 'New sheet').click();
  await page.getByText('1 puzzle on').waitFor();
  await button(page, 'Undo changing the title of Quay').waitFor();
  await printed(page);
  await button(page, 'Undo starting a sheet').click();
  await message(page, 'Undid starting a sheet.');
});
