import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { grade, readCollection, writeCode, writeRows } from '@hashi-kit/engine';
import { unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { chooseFromMenu } from '../library/testing/library.ts';
import { hashi, scratchFolder } from '../support/cli.ts';
import { axeViolations, showView, useEditor } from '../support/editor.ts';
import { readPdf } from '../support/pdf.ts';
import { entriesOf, valueOf } from './printing.ts';
import { plainPng } from './pictures.ts';

const editor = useEditor();
const [{ puzzle }] = entriesOf(1, ['normal']);

async function downloadBy(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return readFileSync(await download.path());
}

async function supply(page: Page, button: string, name: string, buffer: Buffer) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: button, exact: true }).click(),
  ]);
  await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

async function openBook(options?: Parameters<typeof editor.open>[0]) {
  const page = await editor.open(options);
  await showView(page, 'Print');
  await page.getByRole('button', { name: 'New book' }).click();
  return page;
}

async function enterCount(page: Page, count: string) {
  await page.getByLabel('Count').first().fill(count);
  await page.keyboard.press('Tab');
}

test('a sheet has the open puzzle and its answer, and one click adds its walkthrough', async () => {
  const page = await editor.open({ hash: `#puzzle=${writeCode(puzzle)}` });
  await showView(page, 'Print');
  await page.getByRole('button', { name: 'New sheet' }).click();
  expect((await readPdf(await downloadBy(page, 'Download PDF'))).pages).toHaveLength(2);
  await page.getByRole('checkbox', { name: 'Walkthrough' }).check();
  const { pages } = await readPdf(await downloadBy(page, 'Download PDF'));
  const { solutions, steps } = grade(puzzle);
  expect(pages[0].boards).toMatchObject([{ rows: writeRows(puzzle), bridges: [] }]);
  expect(pages[1].boards[0].bridges).toEqual(solutions[0]);
  expect(pages.slice(2).flatMap(({ boards }) => boards)).toHaveLength(steps.length + 1);
  expect(pages[2].text).toMatch(/Step 1 · Counting[^]* A needs \d/);
  expect(await axeViolations(page)).toEqual([]);
});

test('the preview follows the settings, and the command line makes the same book from them', async () => {
  const page = await openBook();
  await page.getByText('60 puzzles on').waitFor();
  const titlePage = page.getByRole('img', { name: 'Page 1', exact: true });
  const untitled = await titlePage.getAttribute('src');
  await page.getByLabel('Title', { exact: true }).fill('<Bridges> & more');
  await expect.poll(() => titlePage.getAttribute('src')).not.toBe(untitled);
  await page.getByLabel('Page size').selectOption('7 × 10 in');
  await page.getByText('Amazon KDP, 7 × 10 in').waitFor();
  await page.getByRole('button', { name: 'Later pages' }).click();
  const third = page.getByRole('img', { name: 'Page 3' });
  expect(await third.evaluate((image: HTMLImageElement) => image.decode().then(() => image.naturalWidth))).toBe(504);

  await page.getByText('Font and settings file').click();
  const cwd = scratchFolder({ 'book.json': await downloadBy(page, 'Save settings') });
  expect(hashi(['book', '--settings', 'book.json', '-o', 'book.pdf'], { cwd }).status).toBe(0);
  const [ours, theirs] = [
    await readPdf(await downloadBy(page, 'Download PDF')),
    await readPdf(readFileSync(join(cwd, 'book.pdf'))),
  ];
  expect(ours.pages[0].text).toBe('<Bridges> & more');
  expect(ours.pages).toEqual(theirs.pages);
  expect(await axeViolations(page)).toEqual([]);
});

test('a fault is shown with its page, and the book is made only if the user insists', async () => {
  const page = await openBook();
  await page.getByLabel('Copyright holder').fill('橋');
  await page.getByText('Preflight found 1 fault').waitFor();
  await page.getByRole('button', { name: 'See page 2' }).click();
  await page.getByRole('img', { name: 'Page 2' }).waitFor();
  expect(await axeViolations(page)).toEqual([]);
  expect(await page.getByRole('button', { name: 'Download PDF' }).count()).toBe(0);
  expect((await downloadBy(page, 'Download anyway')).toString('latin1', 0, 5)).toBe('%PDF-');
});

test('a long job shows its progress and can be cancelled, and a bad setting is explained', async () => {
  const page = await openBook();
  await page.getByRole('group', { name: 'Batch 1' }).getByLabel('Size').selectOption('25 × 25');
  await enterCount(page, '4900');
  await page.getByText(/Generating puzzle \d+ of 4940/).waitFor();
  await page.getByRole('button', { name: 'Cancel' }).click();
  await page.getByText('The preview was stopped.').waitFor();
  await enterCount(page, '5000');
  await page.getByText('over the limit of 5000').waitFor();
  await page.getByRole('button', { name: 'Remove batch 1' }).click();
  await page.getByText('40 puzzles on').waitFor();
});

test('settings are opened from a file, and outlast the tab', async () => {
  const profile = await editor.newProfile();
  const page = await openBook({ profile });
  await page.getByText('Font and settings file').click();
  const open = async (text: string) => {
    const [chooser] = await Promise.all([
      page.waitForEvent('filechooser'),
      page.getByRole('button', { name: 'Open settings' }).click(),
    ]);
    await chooser.setFiles({ name: 'book.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  };
  await open('{"trim": "huge"}');
  await page.getByText('book.json: “trim” must be one of').waitFor();
  await open('{"trim": "a5", "recipe": [{"level": "easy", "count": 7}]}');
  await page.getByText('7 puzzles on').waitFor();
  const other = await editor.open({ profile });
  await showView(other, 'Print');
  await other.getByRole('button', { name: /^Untitled book/ }).click();
  await other.getByText('Home printer, A5').waitFor();
});

test('a collection of the library makes a book', async () => {
  const page = await editor.open({ hash: `#puzzle=${writeCode(puzzle)}` });
  await showView(page, 'Library');
  await chooseFromMenu(page, 'More', 'Make a book');
  await page.getByLabel('Printer').selectOption('Home printer');
  await page.getByText('Preflight passed').waitFor();
  const { pages } = await readPdf(await downloadBy(page, 'Download PDF'));
  expect(pages.flatMap(({ boards }) => boards.map(({ rows }) => rows))).toContainEqual(writeRows(puzzle));
});

test('a book turns over to its cover, which follows the settings, outlasts a reload and is the command line’s', async () => {
  const page = await openBook();
  await page.getByRole('radio', { name: 'Cover' }).check();
  const cover = page.getByRole('img', { name: /^The cover/ });
  await page.getByLabel('Colours').selectOption('Cherry');
  await expect.poll(() => cover.getAttribute('src'), { timeout: 60_000 }).toContain('b3202c');
  await supply(page, 'Add Front picture', 'sea.png', plainPng(90, 90));
  await page.getByText(/“sea\.png” has \d+ pixels to the inch/).waitFor();
  await page.getByRole('button', { name: 'Remove: Front picture' }).click();
  const logo = plainPng(300, 100);
  await supply(page, 'Add Logo', 'logo.png', logo);
  await page.getByText('Preflight passed').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  const ours = await readPdf(await downloadBy(page, 'Download cover'));
  expect((await downloadBy(page, 'Front as PNG')).readUInt32BE(16)).toBe(1600);

  await page.reload();
  await page.getByText('Font and settings file').click();
  const cwd = scratchFolder({ 'book.json': await downloadBy(page, 'Save settings'), 'logo.png': logo });
  expect(hashi(['book', '--settings', 'book.json', '--cover', 'cover.pdf'], { cwd }).status).toBe(0);
  expect(ours.pages).toEqual((await readPdf(readFileSync(join(cwd, 'cover.pdf')))).pages);
});

test('a book takes a language, words and pages of the user’s own, and its next volume repeats no puzzle', async () => {
  const page = await openBook();
  await page.getByLabel('Printer').selectOption('Home printer');
  for (const batch of [3, 2]) await page.getByRole('button', { name: `Remove batch ${batch}` }).click();
  await enterCount(page, '3');
  await page.getByRole('combobox', { name: 'Language' }).selectOption('Japanese');
  await page.getByText('The built-in fonts have no Japanese').waitFor();
  await page.getByRole('combobox', { name: 'Language' }).selectOption('German');
  await page.getByText('Replace our words').click();
  await page.getByLabel('Name for easy').fill('Sanft');
  await page.getByText('Your own pages').click();
  await page.getByRole('button', { name: 'At the front' }).click();
  await page.getByRole('textbox', { name: 'At the front, text 1' }).fill('# Vorwort\n\nHallo!');
  await supply(page, 'Picture', 'my photo.png', plainPng(300, 100));
  await expect
    .poll(() => page.getByRole('textbox', { name: 'At the front, text 1' }).inputValue())
    .toContain('![](my-photo.png)');
  const bytes = await downloadBy(page, 'Download PDF');
  expect((await readPdf(bytes)).bookmarks.map(({ title }) => title)).toEqual([
    'Inhalt',
    'Vorwort',
    'So wird gespielt',
    'So fängst du an',
    'Ein gelöstes Beispiel',
    'Sanft',
    'Lösungen',
  ]);
  expect(bytes.toString('latin1')).toContain('/Subtype /Image');
  expect(await axeViolations(page)).toEqual([]);

  const saved = async () => {
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      chooseFromMenu(page, 'More', 'Save the puzzles'),
    ]);
    return valueOf(readCollection(readFileSync(await download.path(), 'utf8'))).entries;
  };
  const first = await saved();
  await chooseFromMenu(page, 'More', 'Start the next volume');
  const both = [...first, ...(await saved())];
  expect(both.map(({ name }) => name)).toEqual([1, 2, 3, 4, 5, 6].map((number) => `No. ${number}`));
  expect(new Set(both.map((entry) => writeCode(entry.puzzle))).size).toBe(6);
});

test('panels come as a zip with a file for each day', async () => {
  const page = await editor.open();
  await showView(page, 'Print');
  await page.getByRole('button', { name: 'New panel' }).click();
  await page.getByLabel('First day').fill('2027-01-04');
  await page.getByLabel('Last day').fill('2027-01-06');
  await page.getByLabel('Width (mm)').fill('80');
  await page.keyboard.press('Tab');
  await page.getByText('3 panels, 2027-01-04 to 2027-01-06').waitFor();
  await page.getByText('80 mm wide').waitFor();
  const files = unzipSync(await downloadBy(page, 'Download zip'));
  expect(Object.keys(files)).toEqual(['2027-01-04.pdf', '2027-01-05.pdf', '2027-01-06.pdf']);
  expect((await readPdf(files['2027-01-05.pdf'])).pages).toMatchObject([
    { width: expect.closeTo(226.77, 1), boards: [{}, {}] },
  ]);
  expect(await axeViolations(page)).toEqual([]);
});
