import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeStep, grade, writeCode, writeRows } from '@hashi-kit/engine';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { chooseFromMenu } from '../library/testing/library.ts';
import { hashi, scratchFolder } from '../support/cli.ts';
import { axeViolations, showView, useEditor } from '../support/editor.ts';
import { readPdf } from '../support/pdf.ts';
import { entriesOf } from './printing.ts';

const editor = useEditor();
const [{ puzzle }] = entriesOf(1, ['normal']);

async function downloadBy(page: Page, name: string) {
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
  return readFileSync(await download.path());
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
  expect(pages[2].text).toContain(describeStep(steps[0], puzzle).slice(0, 20));
  expect(await axeViolations(page)).toEqual([]);
});

test('the preview follows the settings, and the command line makes the same book from them', async () => {
  const page = await openBook();
  await page.getByText('60 puzzles on').waitFor();
  const titlePage = page.getByRole('img', { name: 'Page 1', exact: true });
  const untitled = await titlePage.getAttribute('src');
  await page.getByLabel('Title', { exact: true }).fill('<Bridges> & more');
  await expect.poll(() => titlePage.getAttribute('src'), { timeout: 30_000 }).not.toBe(untitled);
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
  await page.getByLabel('ISBN').fill('橋');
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
