import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { axeViolations, showView, useEditor } from '../support/editor.ts';
import {
  backUp,
  button,
  collectionsIn,
  downloaded,
  generate,
  importCollection,
  importFiles,
  message,
  nameField,
  names,
  rows,
} from './testing/library.ts';

const editor = useEditor();
const THREE = { a: '1.1', b: '2.2', c: '1.2.1' };
const title = (page: Page) => page.getByLabel('Collection title');

async function openThree() {
  const page = await editor.open();
  await importCollection(page, 'Three', THREE);
  return page;
}

describe('the library’s history', () => {
  it('undoes a rename, not the puzzles generated before it, and names each step', async () => {
    const page = await openThree();
    await generate(page, 2);
    await title(page).selectText();
    await page.keyboard.type('Renamed\n');
    await button(page, 'Undo renaming Three').click();
    await expect.poll(() => title(page).inputValue()).toBe('Three');
    expect(await rows(page).count()).toBe(5);
    await button(page, 'Redo renaming Three').waitFor();
    expect(await axeViolations(page)).toEqual([]);

    await page.keyboard.press('ControlOrMeta+Z');
    await message(page, 'Undid generating 2 puzzles.');
    await expect.poll(() => names(page)).toEqual(['a', 'b', 'c']);
    for (const key of ['ControlOrMeta+Shift+Z', 'ControlOrMeta+Y']) await page.keyboard.press(key);
    await expect.poll(() => title(page).inputValue()).toBe('Renamed');
    expect(await rows(page).count()).toBe(5);
  });

  it('keeps an edit made since on the board, says so, and makes no other version', async () => {
    const page = await openThree();
    await button(page, 'Details of a').click();
    await page.getByRole('dialog').getByLabel('Name').fill('Second');
    await button(page, 'Save').click();
    await button(page, /^Second/).click();
    await nameField(page).fill('Third');
    await showView(page, 'Library');
    await button(page, 'Undo changing the details of a').click();
    await message(page, 'Later edits to 1 item were kept.');
    expect(await names(page)).toEqual(['Third', 'b', 'c']);
  });
});

describe('a double click', () => {
  it('deletes one puzzle, adds one collection, and lets Generate finish', async () => {
    const page = await openThree();
    await button(page, 'Delete a').dblclick();
    await message(page, 'Deleted a.');
    expect(await names(page)).toEqual(['b', 'c']);
    await button(page, 'New collection').dblclick();
    await generate(page, 12, 'dblclick');
    expect(collectionsIn(await backUp(page)).map(({ puzzles }) => puzzles.length)).toEqual([0, 2, 12]);
  });

  it('on a puzzle’s name does not fall through to the board', async () => {
    const page = await editor.open();
    const puzzles = Array.from({ length: 6 }, (_, at) => [`p${at}`, '2.....2/......./......./......./2.....2']);
    await importCollection(page, 'Wide', Object.fromEntries(puzzles));
    const before = collectionsIn(await backUp(page));
    await showView(page, 'Set');
    await page.locator('[role=application]').press('i');
    await showView(page, 'Library');
    await button(page, /^p3/).dblclick({ delay: 60, position: { x: 160, y: 30 } });
    await expect.poll(() => nameField(page).inputValue()).toBe('p3');
    expect(collectionsIn(await backUp(page))).toEqual(before);
  });
});

it('importing or restoring the same thing twice does not double it, unless a copy is asked for', async () => {
  const page = await openThree();
  const backup = await backUp(page);
  const puzzles = Object.entries(THREE).map(([name, row]) => ({ name: name.toUpperCase(), rows: [row] }));
  await button(page, 'Delete b').click();
  await importFiles(page, { 'backup.zip': backup });
  await message(page, 'Imported 1 puzzle into Three. The library already had 2 puzzles.');
  await importFiles(page, { 'backup.zip': backup });
  await message(page, 'Nothing new to import.');
  expect(collectionsIn(await backUp(page))).toEqual(collectionsIn(backup));

  await importFiles(page, { 'three.json': JSON.stringify({ title: 'Three', puzzles }) });
  await button(page.getByRole('dialog'), 'Import as a copy').click();
  await message(page, 'Imported 3 puzzles into Three 2.');
  await expect.poll(() => names(page)).toEqual(['A', 'B', 'C']);
});

it('a search for “No. 7” finds that puzzle, and not every 7x7', async () => {
  const page = await editor.open();
  const board = Array(7).fill('1.....1').join('/');
  await importCollection(page, 'Sevens', { 'No. 6': board, 'No. 7': board, 'No. 17': board });
  await page.getByRole('searchbox').fill('No. 7');
  await expect.poll(() => names(page)).toEqual(['No. 7']);
});

it('the library asks for lasting storage, reminds of a backup, and shows when it had one', async () => {
  const profile = await editor.newProfile();
  await profile.addInitScript('if (isSecureContext) navigator.storage.persist = async () => (window.hasAsked = true)');
  await profile.clock.setFixedTime('2027-01-01T12:00');
  const page = await editor.open({ profile });
  expect(await page.evaluate('window.hasAsked')).toBeUndefined();
  await importCollection(page, 'Three', THREE);
  await expect.poll(() => page.evaluate('window.hasAsked')).toBe(true);
  await page.getByText('Never backed up.').waitFor();

  await profile.clock.setFixedTime('2027-01-05T12:00');
  await page.reload();
  await message(page, 'Some of your work is only in this browser. Never backed up.');
  expect((await downloaded(page, () => button(page, 'Back up now').click())).name).toBe('hashi-library-2027-01-05.zip');
  await message(page, 'Backed up as');
  await profile.clock.setFixedTime('2027-01-15T12:00');
  await page.reload();
  await showView(page, 'Library');
  await page.getByText('Last backed up 10 days ago.').waitFor();
  expect(await button(page, 'Back up now').count()).toBe(0);
});
