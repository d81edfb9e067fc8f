import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { showView, useEditor } from '../support/editor.ts';
import { readPdf } from '../support/pdf.ts';
import {
  backUp,
  button,
  chooseFromMenu,
  collectionsIn,
  downloaded,
  importFiles,
  message,
  openDocument,
  plant,
} from './testing/library.ts';

const editor = useEditor();
const fixture = (name: string) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));
const documents = (page: Page) => page.locator('editor-book li').allInnerTexts();

async function openWith(stored: Parameters<typeof plant>[2]) {
  const profile = await editor.newProfile();
  await plant(editor, profile, stored);
  return editor.open({ profile });
}

function filesIn(zip: Uint8Array) {
  const read = (name: string, text: string) => [name, name.endsWith('.json') ? JSON.parse(text) : text];
  return Object.fromEntries(Object.entries(unzipSync(zip)).map(([name, bytes]) => read(name, strFromU8(bytes))));
}

function zipOf(backup: object) {
  const bytesOf = (file: unknown) => strToU8(typeof file === 'string' ? file : JSON.stringify(file));
  return zipSync(Object.fromEntries(Object.entries(backup).map(([name, file]) => [name, bytesOf(file)])));
}

it('opens the frozen library of schema 1', async () => {
  const { version, records, backup } = fixture('library-1');
  expect(collectionsIn(await backUp(await openWith({ version, records })))).toEqual(backup);
});

it('restores a backup of schema 1 into its own library with no change, and into an empty one whole', async () => {
  const { version, records, backup } = fixture('library-1');
  const zip = zipSync({
    '001-drafts.json': strToU8(JSON.stringify(backup[0])),
    '002-january.json': strToU8(JSON.stringify(backup[1])),
  });
  for (const page of [await openWith({ version, records }), await editor.open()]) {
    await importFiles(page, { 'backup.zip': zip });
    await message(page, /Nothing new to import|Imported 4 puzzles/);
    expect(collectionsIn(await backUp(page))).toEqual(backup);
  }
});

it('carries the old print and export settings over, once, and asks which puzzles the book had', async () => {
  const page = await openWith({ ...fixture('library-1'), ...fixture('editor-settings-1') });
  await openDocument(page, 'My hundred');
  await page.getByRole('alert').getByText('Choose the puzzles to print').waitFor();
  expect(await page.getByLabel('ISBN').inputValue()).toBe('978-0-306-40615-7');
  await page.getByRole('combobox', { name: /^Puzzles(?! a page)/ }).selectOption('January (3 puzzles)');
  await page.getByText('3 puzzles on').waitFor();
  await openDocument(page, 'No. 2');
  await page.getByText(/Home printer, .*Letter/).waitFor();
  expect(await page.getByLabel('Large print').isChecked()).toBe(true);
  await chooseFromMenu(page, 'More', 'Delete');

  // The open puzzle has a date, and is exported without a question only once that has come.
  await page.context().clock.setFixedTime('2030-01-01T12:00');
  await page.reload();
  await showView(page, 'Print');
  await expect
    .poll(() => documents(page))
    .toEqual([expect.stringMatching(/My hundred\s+Book · 3 puzzles from January/)]);
  await showView(page, 'Export');
  expect(await page.getByLabel('Three lives').isChecked()).toBe(true);
  await page.getByLabel('Script and tag').check();
  await button(page, 'Use your earlier address, https://example.com/old/').click();
  await expect.poll(() => page.getByLabel('Embed code').inputValue()).toContain('https://example.com/old/');
});

describe('the frozen library of schema 2', () => {
  const { backup, ...stored } = fixture('library-2');
  const LISTED = [
    /Class 4\s+Sheet · No. 2/,
    /\(next volume\)\s+Book · 1 puzzle from a recipe/,
    /Book · 2 puzzles from Daily/,
  ].map((text) => expect.stringMatching(text));

  it('opens whole, and a recipe prints the puzzles that it had', async () => {
    const page = await openWith(stored);
    expect(filesIn(await backUp(page))).toEqual(backup);
    await showView(page, 'Print');
    await expect.poll(() => documents(page)).toEqual(LISTED);
    await openDocument(page, 'Winter bridges (next volume)');
    await page.getByText('1 puzzle on').waitFor();
    const { pages } = await readPdf((await downloaded(page, () => button(page, /^Download/).click())).bytes);
    expect(pages.flatMap(({ boards }) => boards.map(({ rows }) => rows))).toContainEqual(['2.5.1', '.....', '..3.1']);
  });

  it("keeps a newspaper's panels, and a solution hidden", async () => {
    const { records, localStorage } = fixture('library-2-panel');
    const page = await openWith({ ...stored, records: [...stored.records, ...records], localStorage });
    expect(await button(page, /^Show the solution/).getAttribute('aria-pressed')).toBe('false');
    await openDocument(page, 'Harbour Bridges');
    await page.getByText('80 mm wide').waitFor();
    const files = filesIn((await downloaded(page, () => button(page, 'Download zip').click())).bytes);
    expect(Object.keys(files)).toEqual(['2027-01-04.svg', '2027-01-06.svg']);
    expect(files['2027-01-04.svg']).toMatch(/^<svg [^>]*width="226\.77\d*pt"/);
    expect(await page.getByLabel('Credit').inputValue()).toBe('The Harbour Post');
  });

  it('is restored whole from its backup, and not doubled by a second time', async () => {
    const zip = zipOf(backup);
    const page = await editor.open();
    await importFiles(page, { 'backup.zip': zip });
    await message(page, 'Imported 2 puzzles into Daily, and 3 books or sheets.');
    await importFiles(page, { 'backup.zip': zip });
    await message(page, 'Nothing new to import.');
    await page.reload();
    const again = filesIn(await backUp(page));
    expect(Object.keys(again)).toEqual(Object.keys(backup));
    for (const name of ['002-daily.json', 'assets/a1']) expect(again[name]).toEqual(backup[name]);
    await showView(page, 'Print');
    await expect.poll(() => documents(page)).toEqual(LISTED);
  });
});

it('opens the frozen volumes, panels and paused series whole, from storage and from their backup', async () => {
  const { backup, ...stored } = fixture('library-2-volumes');
  const page = await openWith({ ...stored, ...fixture('editor-settings-2') });
  expect(filesIn(await backUp(page))).toEqual(backup);
  await openDocument(page, 'Little harbour, volume 3');
  await page.getByText('Font and settings file').click();
  const saved = JSON.parse(strFromU8((await downloaded(page, () => button(page, 'Save settings').click())).bytes));
  expect(Object.values(saved.generated)).toEqual(['5x3:2a5a1g3a1']);
  expect(saved.earlier).toContainEqual(expect.objectContaining({ volume: 2, puzzles: ['3x1:2a2', '4x3:3b2d2a1a'] }));
  await openDocument(page, 'Strip');
  await page.getByText('130 mm wide, 60 mm tall').waitFor();
  expect(await page.getByText('There is no puzzle').count()).toBe(0);

  const restored = await editor.open();
  await importFiles(restored, { 'backup.zip': zipOf(backup) });
  await message(restored, 'Imported 2 puzzles into Daily, and 3 books or sheets.');
  // The collection gets a new id.
  const withoutId = (files: object) => JSON.parse(JSON.stringify(files).replace(/"(c1|[\da-f]{24})"/g, '"id"'));
  expect(withoutId(filesIn(await backUp(restored)))).toEqual(withoutId(backup));
});
