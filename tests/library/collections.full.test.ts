import { readFileSync } from 'node:fs';
import { grade } from '@hashi-kit/engine';
import { canonicalKey, usualSize } from '@hashi-kit/engine/internal/compose';
import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { axeViolations, showView, useEditor } from '../support/editor.ts';
import {
  backUp,
  button,
  chooseFromMenu,
  collectionsIn,
  giveDates,
  importCollection,
  importFiles,
  nameField,
  names,
  rows,
  typeDate,
} from './testing/library.ts';

const editor = useEditor();
const PUZZLES = { Loose: '3.3/.../3.3', Zoë: '2.5.1/...../..3.1', Small: '3..2/..../2.1.', Pair: '1.1' };

async function openWithPuzzles(options = {}) {
  const page = await editor.open({ profile: await editor.newProfile(options) });
  await importCollection(page, 'Mixed', PUZZLES);
  return page;
}

const undo = (page: Page) => button(page.getByRole('log'), 'Undo').click();
const lastCollection = async (page: Page) => collectionsIn(await backUp(page)).at(-1);

describe('a collection', () => {
  it('shows each puzzle with its picture, details, verdict and level, and opens it', async () => {
    const page = await openWithPuzzles();
    await button(page, 'Details of Small').click();
    await page.getByRole('dialog').getByLabel('Author').fill('The desk');
    await typeDate(page.getByLabel('Date', { exact: true }), '2027-01-31');
    await page.getByLabel('Place in the collection').fill('1');
    expect(await axeViolations(page)).toEqual([]);
    await button(page, 'Save').click();

    await expect
      .poll(() => rows(page).first().innerText())
      .toMatch(/Small\s+4×3 · 31 Jan 2027 · The desk\s+Unique\s+Easy/);
    expect((await rows(page).first().locator('.thumbnail path').getAttribute('d'))?.match(/M/g)).toHaveLength(4);
    expect(await rows(page).nth(1).innerText()).toContain('Several solutions');
    expect(await axeViolations(page)).toEqual([]);
    await button(page, /^Zoë/).click();
    expect(await nameField(page).inputValue()).toBe('Zoë');
  });

  it('sorts by score, with unsound puzzles last, and undoes the sort', async () => {
    const page = await openWithPuzzles();
    await chooseFromMenu(page, 'Sort', 'Easiest first');
    const scoreOf = (name: 'Zoë' | 'Small' | 'Pair') => grade(puzzleOf(PUZZLES[name])).score!;
    const easiestFirst = (['Zoë', 'Small', 'Pair'] as const).toSorted((a, b) => scoreOf(a) - scoreOf(b));
    await expect.poll(() => names(page)).toEqual([...easiestFirst, 'Loose']);
    await undo(page);
    await expect.poll(() => names(page)).toEqual(Object.keys(PUZZLES));
  });

  it('is searched and filtered', async () => {
    const page = await openWithPuzzles();
    await page.getByRole('searchbox').fill('zoe 5x3');
    await expect.poll(() => names(page)).toEqual(['Zoë']);
    await page.getByRole('searchbox').fill('');
    await page.getByLabel('Show', { exact: true }).selectOption('Not unique');
    await expect.poll(() => names(page)).toEqual(['Loose']);
  });

  it('finds duplicates under turning and mirroring, here and in other collections', async () => {
    const page = await openWithPuzzles();
    await importCollection(page, 'Twins', {
      Turned: '2.3/.../1../..2',
      First: '2.3.1',
      Other: '2.2',
      Mirrored: '1.3.2',
    });
    await page.getByLabel('Show', { exact: true }).selectOption('Duplicates');
    await expect
      .poll(() => rows(page).locator('.twin').allInnerTexts())
      .toEqual(
        ['Same as Small in Mixed', 'Same as Mirrored', 'Same as First'].map((text) => expect.stringContaining(text)),
      );
    await button(page, 'Delete 1 repeat').click();
    await page.getByLabel('Show', { exact: true }).selectOption('All puzzles');
    await expect.poll(() => names(page)).toEqual(['Turned', 'First', 'Other']);
  });

  it('is reordered, and its puzzles deleted and brought back, by keys alone', async () => {
    const page = await openWithPuzzles();
    await button(page, 'Move Loose').focus();
    for (const [key, order] of [
      ['ArrowDown', 'Zoë Loose Small Pair'],
      ['End', 'Zoë Small Pair Loose'],
      ['ArrowUp', 'Zoë Small Loose Pair'],
    ]) {
      await page.keyboard.press(key);
      await expect.poll(() => names(page)).toEqual(order.split(' '));
    }
    await page.keyboard.press('Shift+Tab');
    await page.keyboard.press('Enter');
    await expect.poll(() => page.locator('.opener:focus .name').allTextContents()).toEqual(['Pair']);
    await button(page, 'Undo deleting Loose').press('Enter');
    await expect.poll(() => names(page)).toEqual(['Zoë', 'Small', 'Loose', 'Pair']);
  });

  it('is reordered by a finger on a tablet', async () => {
    const page = await openWithPuzzles({ hasTouch: true, viewport: { width: 768, height: 1024 } });
    const [from, to] = [
      (await button(page, 'Move Loose').boundingBox())!,
      (await button(page, 'Move Small').boundingBox())!,
    ];
    const touch = await page.context().newCDPSession(page);
    const at = (y: number) => [{ x: from.x + 10, y: y + 10 }];
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(from.y) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: at(to.y) });
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect.poll(() => names(page)).toEqual(['Zoë', 'Small', 'Loose', 'Pair']);
    expect(await axeViolations(page)).toEqual([]);
  });

  it('is made, named and filled from another, and its deletion undone', async () => {
    const page = await openWithPuzzles();
    await button(page, 'New collection').click();
    await page.keyboard.type('Best ones');
    await button(page, /^Mixed/).click();
    await page.getByLabel('Select Zoë').click();
    await page.getByLabel('Select Pair').click({ modifiers: ['Shift'] });
    await chooseFromMenu(page, 'Move to', 'Best ones');
    await expect.poll(() => names(page)).toEqual(['Loose']);

    await button(page, /^Best ones/).click();
    await chooseFromMenu(page, 'More', 'Delete collection');
    expect(await button(page, /^Best ones/).count()).toBe(0);
    await undo(page);
    await expect.poll(() => names(page)).toEqual(['Zoë', 'Small', 'Pair']);
  });

  it('is filled by the generator, with no puzzle twice even from the same seed', async () => {
    const page = await editor.open();
    await showView(page, 'Library');
    for (const total of [4, 8]) {
      await button(page, 'Generate…').click();
      await page.getByRole('checkbox', { name: 'Easy' }).check();
      await page.getByLabel('How many').fill('4');
      await page.getByRole('dialog').getByLabel('Seed').fill('same');
      if (total === 4) expect(await axeViolations(page)).toEqual([]);
      await button(page.getByRole('dialog'), 'Generate').click();
      await expect.poll(() => rows(page).count()).toBe(total);
    }
    const puzzles = ((await lastCollection(page)).puzzles as { rows: string[] }[]).map(({ rows }) => puzzleOf(rows));
    expect(puzzles.map((puzzle) => grade(puzzle).level).join()).toBe(Array(4).fill('easy,normal').join());
    expect(new Set(puzzles.map(canonicalKey)).size).toBe(8);
  });

  it('is filled in the print style, within a range of scores and from a first number', async () => {
    const page = await editor.open();
    await showView(page, 'Library');
    await button(page, 'Generate…').click();
    const form = page.getByRole('dialog');
    for (const [label, text] of Object.entries({
      'How many': '3',
      Seed: 'range',
      'First number': '412',
      Score: 'high',
    })) {
      await form.getByLabel(label).fill(text);
    }
    await button(form, 'Generate').click();
    await form.getByRole('alert').waitFor();
    await form.getByLabel('Score').fill('70-110');
    await button(form, 'Generate').click();
    await expect.poll(() => names(page)).toEqual(['No. 412', 'No. 413', 'No. 414']);
    for (const { rows } of (await lastCollection(page)).puzzles) {
      expect(puzzleOf(rows)).toMatchObject(usualSize('normal', 'print'));
      expect(Math.abs(grade(puzzleOf(rows)).score! - 90)).toBeLessThanOrEqual(20);
    }
  });

  it('is dated by the calendar', async () => {
    const page = await openWithPuzzles();
    await giveDates(page, '2027-01-01', ['Sunday']);
    const dates = ['2027-01-01', '2027-01-02', '2027-01-04', '2027-01-05'];
    expect((await lastCollection(page)).puzzles).toMatchObject(dates.map((date) => ({ date })));
  });

  it('of 1,000 puzzles draws only the rows in sight, and keys reach the last', async () => {
    const page = await editor.open();
    await importCollection(
      page,
      'Many',
      Object.fromEntries(Array.from({ length: 1000 }, (_, index) => [`No. ${index + 1}`, '1.1'])),
    );
    await rows(page).first().locator('.opener').press('End');
    await expect.poll(() => page.locator('.opener:focus .name').allTextContents()).toEqual(['No. 1000']);
    await expect.poll(() => names(page)).toContain('No. 995');
    expect(await rows(page).count()).toBeLessThan(40);
  });
});

it('a backup restores the whole library, with its working and its unknown fields', async () => {
  const { backup } = JSON.parse(readFileSync(new URL('../fixtures/library-1.json', import.meta.url), 'utf8'));
  const first = await editor.open();
  await importFiles(first, { 'a.json': JSON.stringify(backup[0]), 'b.json': JSON.stringify(backup[1]) });
  await button(first, /^No\. 2/).click();
  await nameField(first).fill('Edited');
  backup[1].puzzles[1].name = 'Edited';

  const second = await editor.open();
  await importFiles(second, { 'backup.zip': await backUp(first) });
  await second.getByText('Imported 4 puzzles into 2 collections.').waitFor();
  expect(collectionsIn(await backUp(second))).toEqual(backup);
});
