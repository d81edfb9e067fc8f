import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import type { BrowserContext, Locator, Page } from 'playwright-core';
import { showView, type useEditor } from '../../support/editor.ts';

export const button = (scope: Page | Locator, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true });
export const nameField = (page: Page) => page.getByLabel('Puzzle name');
export const rows = (page: Page) => page.locator('library-puzzle-list li');
export const names = (page: Page) => rows(page).locator('.name').allTextContents();
export const saved = (page: Page) => page.getByText('Saved', { exact: true }).waitFor({ state: 'attached' });

export async function chooseFromMenu(page: Page, menu: string, item: string) {
  await button(page, menu).click();
  await button(page.locator('dialog.menu[open]'), item).click();
}

export async function importFiles(page: Page, files: Record<string, string | Uint8Array>) {
  await button(page, 'Import').click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Choose files…').click()]);
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) })),
  );
}

/** Imports a collection whose puzzles have these names and rows, parted by `/`. */
export async function importCollection(page: Page, title: string, puzzles: Record<string, string>) {
  const list = Object.entries(puzzles).map(([name, text]) => ({ name, rows: text.split('/') }));
  await importFiles(page, { 'collection.json': JSON.stringify({ title, puzzles: list }) });
  await page.getByText(`into ${title}.`).waitFor();
}

export async function downloaded(page: Page, action: () => Promise<unknown>) {
  const [download] = await Promise.all([page.waitForEvent('download'), action()]);
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

/** The collection files in a backup. */
export function collectionsIn(zip: Uint8Array) {
  return Object.values(unzipSync(zip, { filter: ({ name }) => !name.includes('/') })).map((file) =>
    JSON.parse(strFromU8(file)),
  );
}

export async function backUp(page: Page) {
  await showView(page, 'Library');
  return (await downloaded(page, () => button(page, 'Back up all').click())).bytes;
}

/** The open puzzle as the Export view writes it. */
export async function exportedText(page: Page, format = 'Code') {
  await showView(page, 'Export');
  await page.getByRole('tab', { name: 'Text and link' }).click();
  await page.getByRole('radio', { name: format, exact: true }).check();
  return (await page.getByLabel('Exported text').inputValue()).trim();
}

/** Types a clue into the top left cell of a board that has just been opened. */
export async function typeFirstClue(page: Page, clue: string) {
  await showView(page, 'Set');
  await page.locator('[role=application]').focus();
  for (const key of ['i', 'ArrowLeft', clue]) await page.keyboard.press(key);
}

export const message = (page: Page, text: string | RegExp) => page.getByRole('log').getByText(text).waitFor();

/** Generates so many easy puzzles into the chosen collection. */
export async function generate(page: Page, count: number, press: 'click' | 'dblclick' = 'click') {
  await button(page, 'Generate…').click();
  await page.getByRole('checkbox', { name: 'Easy' }).check();
  await page.getByRole('checkbox', { name: 'Normal' }).uncheck();
  await page.getByLabel('How many').fill(String(count));
  await button(page.getByRole('dialog'), 'Generate')[press]();
  await message(page, `Generated ${count} puzzles.`);
}

/** Types a date over a date field's own, as a user of an American browser would. */
export async function typeDate(field: Locator, date: string) {
  await field.click({ position: { x: 16, y: 16 } });
  await field.page().keyboard.type(date.slice(5, 7) + date.slice(8) + date.slice(0, 4));
}

/** Gives the puzzles of the chosen collection a day each, from a first day on. */
export async function giveDates(page: Page, from: string, skipped: readonly string[] = []) {
  await page.getByRole('radio', { name: 'Calendar' }).check();
  await button(page, 'Give the puzzles dates…').click();
  await typeDate(page.getByLabel('First day'), from);
  for (const weekday of skipped) await page.getByLabel(weekday).uncheck();
  await button(page, 'Set dates').click();
  await message(page, 'The run now goes');
}

/** A day of the calendar's month, such as `4 January`. */
export const day = (page: Page, name: string) => button(page, new RegExp(`^${name} \\d{4},`));

/** Opens a book or a sheet from the list in the Print view. */
export async function openDocument(page: Page, name: string) {
  await showView(page, 'Library');
  await showView(page, 'Print');
  await page
    .locator('.opener')
    .filter({ has: page.getByText(name, { exact: true }) })
    .click();
}

interface Stored {
  version?: number;
  records?: unknown[];
  /** As text, by id. */
  assets?: Record<string, string>;
  localStorage?: Record<string, unknown>;
}

/** Leaves storage as another release left it, before the editor is first opened. */
export async function plant(editor: ReturnType<typeof useEditor>, profile: BrowserContext, stored: Stored) {
  await profile.route('**/editor/', (route) =>
    route.fulfill({ contentType: 'text/html', body: '<button role="tab">Set</button>' }),
  );
  const page = await editor.open({ profile });
  await page.evaluate(
    ({ version = 1, records = [], assets, localStorage: items = {} }) =>
      new Promise((resolve) => {
        for (const [key, value] of Object.entries(items)) localStorage.setItem(key, JSON.stringify(value));
        const opening = indexedDB.open('hashi-kit-library', version);
        opening.onupgradeneeded = () => {
          const store = opening.result.createObjectStore('records', { keyPath: 'id' });
          for (const record of records) store.put(record);
          const files = assets && opening.result.createObjectStore('assets');
          for (const [id, text] of Object.entries(assets ?? {})) files!.put(new TextEncoder().encode(text), id);
        };
        opening.onsuccess = () => resolve(opening.result.close());
      }),
    stored,
  );
  await page.close();
  await profile.unrouteAll();
}
