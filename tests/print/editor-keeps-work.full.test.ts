// What a publisher types, adds and is shown in the Print view stays, or comes back with Undo.
import { readCollection, writeCode } from '@hashi-kit/engine';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  button,
  chooseFromMenu,
  downloaded,
  importCollection,
  openDocument,
  plant,
} from '../library/testing/library.ts';
import { axeViolations, showView, useEditor } from '../support/editor.ts';
import { plainPng } from './pictures.ts';
import { valueOf } from './printing.ts';

const editor = useEditor();
const undo = (page: Page) => button(page, /^Undo .+/).click();

async function supply(page: Page, label: string, name: string, content: string | Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, label).first().click()]);
  await chooser.setFiles({ name, mimeType: '', buffer: Buffer.from(content) });
}

async function typeOver(page: Page, label: string, keys: string) {
  await page.getByLabel(label, { exact: true }).first().click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type(keys);
  await page.keyboard.press('Tab');
}

/** A book of three normal puzzles. */
async function startBook() {
  const page = await editor.open();
  await showView(page, 'Print');
  await button(page, 'New book').click();
  for (const batch of [3, 1]) await button(page, `Remove batch ${batch}`).click();
  await typeOver(page, 'Count', '3');
  await page.getByText('3 puzzles on').waitFor();
  return page;
}

async function savedPuzzles(page: Page) {
  const { name, bytes } = await downloaded(page, () => chooseFromMenu(page, 'More', 'Save the puzzles'));
  return { name, codes: valueOf(readCollection(bytes.toString())).entries.map(({ puzzle }) => writeCode(puzzle)) };
}

test('a Markdown file goes after a typed page, and Undo brings back text that was typed over or removed', async () => {
  const page = await startBook();
  const texts = async () => Promise.all((await page.locator('.own textarea').all()).map((field) => field.inputValue()));
  const typed = '# Introduction\n\nMy own words.';
  await page.getByText('Your own pages').click();
  await button(page, 'At the front').click();
  await page.getByRole('textbox', { name: 'At the front, text 1' }).press('ControlOrMeta+End');
  await page.keyboard.type('My own words.');
  await supply(page, 'Open', 'thanks.md', '# Thanks');
  await expect.poll(texts).toEqual([typed, '# Thanks']);
  await page.getByRole('log').getByText('Added thanks.md as text 2').waitFor();
  await page.getByRole('img', { name: 'Page 1', exact: true }).waitFor({ state: 'detached' });
  await undo(page);
  await expect.poll(texts).toEqual([typed]);

  await page.getByRole('textbox', { name: 'At the front, text 1' }).press('ControlOrMeta+End');
  await page.keyboard.type(' More.');
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type('oops');
  await button(page, 'Remove this text').click();
  for (const text of ['oops', `${typed} More.`, typed]) {
    await undo(page);
    await expect.poll(texts).toEqual([text]);
  }
});

test('each choice, and each picture added or removed, is a step of its own', async () => {
  const page = await startBook();
  await page.getByText('Your own pages').click();
  await supply(page, 'Add Picture under the title', 'sea.png', plainPng(300, 100));
  await button(page, 'Remove: Picture under the title').press('Enter');
  await undo(page);
  await page.getByText('sea.png').waitFor();
  expect((await downloaded(page, () => button(page, 'Download anyway').click())).bytes.toString('latin1')).toContain(
    '/Subtype /Image',
  );

  const size = page.getByRole('combobox', { name: 'Page size' });
  for (const key of ['ArrowDown', 'ArrowDown']) await size.press(key);
  await undo(page);
  await expect.poll(() => size.inputValue()).toBe('6.14 × 9.21 in');
});

test('an error names the field as the form does', async () => {
  const page = await startBook();
  await page.getByText('Order and margins').click();
  for (const [label, wrong, right, error] of [
    ['Count', '0', '3', 'The count in batch 1 must be a whole number from 1 to 5000.'],
    ['Year', '20270', '2027', 'The year must be a whole number from 1 to 9999.'],
    ['Inside margin (in)', '9', '1', 'The inside margin must be a number of inches from 0 to 1.5.'],
  ]) {
    await typeOver(page, label, wrong);
    await expect
      .poll(async () => (await page.locator('.proof [role=alert]').allInnerTexts()).join().trim())
      .toBe(error);
    await typeOver(page, label, right);
  }
});

test('a book keeps its puzzles on another page and past a slip in the count, until new ones are accepted', async () => {
  const page = await startBook();
  await typeOver(page, 'Title', 'Harbour');
  const { codes } = await savedPuzzles(page);
  await page.getByLabel('Large print').press('Space');
  await page.getByText('would now suit the pages').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await page.reload();
  for (const count of ['0', '3']) await typeOver(page, 'Count', count);
  expect((await savedPuzzles(page)).codes).toEqual(codes);
  await page.getByText('3 puzzles on').waitFor();
  await button(page, 'Replace them').click();
  expect((await savedPuzzles(page)).codes.filter((code) => codes.includes(code))).toEqual([]);
  await undo(page);
  expect((await savedPuzzles(page)).codes).toEqual(codes);

  await chooseFromMenu(page, 'More', 'Start the next volume');
  expect((await savedPuzzles(page)).name).toBe('harbour-volume-2-puzzles.json');
  await button(page, 'All books and sheets').click();
  expect(await page.locator('editor-book li .name').allInnerTexts()).toEqual(['Harbour, volume 2', 'Harbour']);
});

test('a book takes a change to its collection only when asked', async () => {
  const page = await editor.open();
  await importCollection(page, 'Mine', { a: '2.2', b: '3..2/..../2.1.' });
  await chooseFromMenu(page, 'More', 'Make a book');
  await importCollection(page, 'Mine', { a: '2.2', b: '3..2/..../2.1.', c: '1.1' });
  await openDocument(page, 'Mine');
  await page.getByText('2 puzzles on').waitFor();
  await button(page, 'Take the collection as it now is').click();
  await page.getByText('3 puzzles on').waitFor();
});

test('a book of the first release keeps the puzzles that were sized to its page', async () => {
  const generated = {
    's/standard/easy/9x9//print///1': '5x3:2a5a1g3a1',
    's/standard/easy/9x9//print///2': '4x3:3b2d2a1a',
  };
  const settings = { title: 'Old', seed: 's', order: 'given', recipe: [{ level: 'easy', count: 2, style: 'print' }] };
  const records = [{ kind: 'book', id: 'b', added: 1, source: { kind: 'recipe' }, settings, files: {}, generated }];
  const profile = await editor.newProfile();
  await plant(editor, profile, { version: 2, records, assets: {} });
  const page = await editor.open({ profile });
  await openDocument(page, 'Old');
  await page.getByLabel('Page size').selectOption('5 × 8 in');
  expect((await savedPuzzles(page)).codes.sort()).toEqual(Object.values(generated).sort());
});

test('a recipe’s QR codes fail preflight until its puzzles are in the library, to be exported', async () => {
  const page = await startBook();
  await page.getByLabel('Printer').selectOption('Home printer');
  await page.getByText('Dates and QR codes').click();
  await typeOver(page, 'Address for QR codes', 'https://example.com/');
  await page.getByText('Preflight found 1 fault').waitFor();
  await button(page, 'Add them to the library').click();
  await page.getByText('Preflight passed').waitFor();
  await page.getByRole('option', { name: 'Untitled book (3 puzzles)' }).waitFor({ state: 'attached' });
});
