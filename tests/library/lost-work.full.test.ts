// Keys and presses that once took back more than was meant, or said what was not so.
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { showView, useEditor } from '../support/editor.ts';
import {
  button,
  generate,
  importCollection,
  importFiles,
  message,
  nameField,
  names,
  rows,
  saved,
} from './testing/library.ts';

const editor = useEditor();
const THREE = { a: '1.1', b: '2.2', c: '1.2.1' };
const undoLabel = (page: Page) => button(page, /^Undo /).getAttribute('aria-label');

describe('Undo', () => {
  it('by its keys in a number or date field leaves the library alone', async () => {
    const page = await editor.open();
    await showView(page, 'Library');
    await generate(page, 3);
    await showView(page, 'Print');
    for (const [kind, label] of [
      ['New book', 'First number'],
      ['New panel', 'First day'],
    ]) {
      await button(page, kind).click();
      const field = page.getByLabel(label).first();
      for (const closed of await page.locator('details:not([open])', { has: field }).all())
        await closed.locator('summary').first().click();
      const [step, value] = [await undoLabel(page), await field.inputValue()];
      await field.focus();
      for (const key of ['1', 'ControlOrMeta+Z', 'ControlOrMeta+Z', 'ControlOrMeta+Z']) await page.keyboard.press(key);
      expect(await page.getByRole('log').innerText(), step!).not.toContain('Undid');
      if (label === 'First number') expect(await field.inputValue()).toBe(value);
      await showView(page, 'Library');
      await expect.poll(() => rows(page).count()).toBe(3);
      await showView(page, 'Print');
    }
  });

  it('takes two visits to one control as two steps', async () => {
    const page = await editor.open();
    await importCollection(page, 'Three', THREE);
    for (const order of ['bac', 'bca']) {
      await button(page, 'Move a').click();
      await page.keyboard.press('ArrowDown');
      await expect.poll(() => names(page)).toEqual([...order]);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press('ControlOrMeta+Z');
    await expect.poll(() => names(page)).toEqual([...'bac']);
  });

  it('of a new collection leaves it in place once another tab has put puzzles in it, and says so', async () => {
    const page = await editor.open();
    await showView(page, 'Library');
    await button(page, 'New collection').click();
    await page.keyboard.press('Enter');
    const other = await editor.open({ profile: page.context(), hash: '#/library' });
    await button(other, /^New collection 0/).click();
    await generate(other, 2);
    await button(page, /^New collection 2/).waitFor();
    await page.keyboard.press('ControlOrMeta+Z');
    await message(page, 'New collection stays, because puzzles have been put in it since.');
    await button(other, 'Drafts 0').waitFor();
    expect(await names(other)).toEqual(['No. 1', 'No. 2']);
  });

  it('that brings a puzzle back to a collection that another tab has deleted says where it went', async () => {
    const page = await editor.open();
    await importCollection(page, 'Three', THREE);
    await button(page, 'Delete a').click();
    const other = await editor.open({ profile: page.context(), hash: '#/library' });
    await button(other, 'More').click();
    await button(other, 'Delete collection').click();
    await button(page, /^Three/).waitFor({ state: 'detached' });
    await page.keyboard.press('ControlOrMeta+Z');
    for (const tab of [page, other]) await message(tab, 'Drafts now holds 1 puzzle whose collection has been deleted.');
  });
});

it('a second import of a list with a fault does not claim to have imported its puzzles', async () => {
  const page = await editor.open();
  for (const heading of [/Imported 3 puzzles/, /Nothing (new )?was imported/]) {
    await importFiles(page, { 'list.txt': '3x1:1a1\n3x1:2zz2\n3x1:2a2\n5x1:1a2a1\n' });
    expect(await page.getByRole('alert').innerText()).toMatch(heading);
    await page.keyboard.press('Escape');
  }
  await message(page, 'Nothing new to import. The library already had 3 puzzles.');
});

it('nothing in the header overlaps, on any phone or tablet', async () => {
  const page = await editor.open();
  await nameField(page).click();
  await page.keyboard.type(' with a rather long name');
  await saved(page);
  for (const [width, height] of [
    [667, 375],
    [568, 320],
    [641, 360],
    [740, 360],
    [844, 390],
    [1001, 500],
    [360, 640],
    [641, 900],
    [901, 700],
    [1181, 700],
  ]) {
    await page.setViewportSize({ width, height });
    const parts = await page
      .locator('header')
      .locator('input.name, editor-save-status, [role=tab], .commands > *')
      .all();
    const boxes = (await Promise.all(parts.map((part) => part.boundingBox()))).flatMap((box) => box ?? []);
    const overlapping = boxes.filter(
      (a) =>
        a.x + a.width > width ||
        boxes.some(
          (b) =>
            a !== b &&
            a.x < b.x + b.width - 1 &&
            b.x < a.x + a.width - 1 &&
            a.y < b.y + b.height - 1 &&
            b.y < a.y + a.height - 1,
        ),
    );
    expect([boxes.length > 8, overlapping], `${width}x${height}`).toEqual([true, []]);
  }
});
