import { readFileSync } from 'node:fs';
import { generate, writeCollection } from '@hashi-kit/engine';
import { addDays } from '@hashi-kit/engine/internal/schedule';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { axeViolations, paste, showView, useEditor } from '../support/editor.ts';
import {
  backUp,
  button,
  chooseFromMenu,
  collectionsIn,
  day,
  downloaded,
  generate as generateIn,
  giveDates,
  importCollection,
  importFiles,
  message,
  nameField,
  plant,
  typeDate,
} from './testing/library.ts';

const editor = useEditor();
const fixture = (name: string) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));

/** Ten easy 7x7 days from Monday 4 January 2027, in a file with no plan. */
const TEN = writeCollection({
  title: 'Ten',
  entries: Array.from({ length: 10 }, (_, seed) => {
    const made = generate({ level: 'easy', width: 7, height: 7, seed });
    if (!made.ok) throw new Error(made.error.message);
    return { puzzle: made.value, name: `No. ${seed + 1}`, date: addDays('2027-01-04', seed) };
  }),
});

async function profileOn(date: string, options?: BrowserContextOptions) {
  const profile = await editor.newProfile(options);
  await profile.clock.setFixedTime(`${date}T12:00`);
  return profile;
}

async function openTen(options?: BrowserContextOptions) {
  const page = await editor.open({ profile: await profileOn('2027-01-05', options) });
  await importFiles(page, { 'ten.json': TEN });
  await day(page, '13 January').waitFor();
  return page;
}

const last = async (page: Page) => collectionsIn(await backUp(page)).at(-1);
const ROWS = (JSON.parse(TEN).puzzles as { rows: string[] }[]).map(({ rows }) => rows);

describe('the calendar', () => {
  it('works out a plan for a file that has none, shows it, extends by it and stores it', async () => {
    const page = await openTen();
    await page.getByText('going by the last weeks: Mon–Sun Easy 7×7.').waitFor();
    await button(page, '13 January 2027, No. 10, Easy, Ready, Last day').waitFor();
    await button(page, '14 January 2027, Not filled').waitFor();
    await button(page, 'Add four weeks').dblclick();
    await message(page, 'Filled 28 days, from 14 Jan 2027 to 10 Feb 2027.');
    const { plan, puzzles } = await last(page);
    expect([plan.week, puzzles.length, puzzles.at(-1).name]).toEqual(['mon-sun:easy:7x7', 38, 'No. 38']);
  });

  it('swaps two days by keys alone, and opens and plays a day', async () => {
    const page = await openTen();
    await day(page, '6 January').click();
    await button(page, 'Swap…').press('Enter');
    await page.getByText('Now press the day to swap with').waitFor();
    for (const key of ['ArrowDown', 'Enter']) await page.keyboard.press(key);
    await message(page, 'Swapped 6 Jan 2027 and 13 Jan 2027.');
    const { puzzles } = await last(page);
    expect([puzzles[2], puzzles[9]]).toMatchObject([
      { name: 'No. 3', rows: ROWS[9] },
      { name: 'No. 10', rows: ROWS[2] },
    ]);
    await button(page, 'Play').click();
    await page.locator('hashi-board[heading="No. 10"]').waitFor();
    await page.goBack();
    await button(page, 'Open').click();
    await page.locator('[role=application]').waitFor();
    expect(await nameField(page).inputValue()).toBe('No. 10');
  });

  it('takes a special from Drafts at 360 px, and offers none that is unsound', async () => {
    const page = await openTen({ viewport: { width: 360, height: 640 } });
    for (const [grid, name] of [
      ['3.3\n...\n3.3', 'Loose'],
      ['3..2\n....\n2.1.', 'Holly'],
    ]) {
      await page.locator('header').click({ position: { x: 1, y: 1 } });
      await paste(page, grid);
      await message(page, `Opened a puzzle: ${grid.indexOf('\n')}×3`);
      await nameField(page).fill(name);
    }
    await showView(page, 'Library');
    await day(page, '9 January').click();
    await button(page, 'Put in a special…').click();
    await page.getByRole('radio', { name: /Loose.*Several solutions/, disabled: true }).waitFor();
    await page.getByRole('radio', { name: 'Holly' }).check();
    expect(await axeViolations(page)).toEqual([]);
    await button(page, 'Put it on this day').click();
    await page.getByText('“Holly” · 4×3').waitFor();
    expect(await page.locator('editor-library').evaluate((view) => view.scrollWidth)).toBe(360);
    const [drafts, { puzzles }] = collectionsIn(await backUp(page));
    expect(drafts.puzzles).toMatchObject([{ name: 'Loose' }]);
    expect(puzzles[5]).toMatchObject({ name: 'No. 6', date: '2027-01-09', rows: ['3..2', '....', '2.1.'] });
  });

  it('moves a run in order of date, once its published days are confirmed', async () => {
    const page = await openTen();
    await page.getByRole('radio', { name: 'List' }).check();
    await chooseFromMenu(page, 'Sort', 'Reversed');
    await page.getByRole('radio', { name: 'Calendar' }).check();
    await chooseFromMenu(page, 'Dates', 'Move the run…');
    await typeDate(page.getByLabel('First day'), '2027-03-01');
    await page.keyboard.press('Enter');
    await page.getByText('2 of these puzzles came out on 4 Jan 2027 and 5 Jan 2027').waitFor();
    await button(page, 'Change anyway').click();
    await button(page, '1 March 2027, No. 1, Easy, Ready').waitFor();
    await button(page, /^10 March 2027, No. 10,/).waitFor();
  });

  it('keeps the weekdays that a list was dated on, and after a lapse goes on from today', async () => {
    const page = await editor.open({ profile: await profileOn('2027-01-01') });
    await importCollection(page, 'Three', { a: '1.1', b: '2.2', c: '1.2.1' });
    await giveDates(page, '2027-01-01', ['Tuesday', 'Thursday', 'Friday', 'Saturday', 'Sunday']);
    await page.getByText('This run ends on 11 Jan 2027, with 3 puzzles still to come.').waitFor();
    await backUp(page);
    await page.context().clock.setFixedTime('2027-03-02T12:00');
    await page.reload();
    await page.getByText('This run ended on 11 Jan 2027').waitFor();
    await page.getByRole('radio', { name: 'List' }).check();
    await generateIn(page, 2);
    await button(page, 'Open the calendar').click();
    await chooseFromMenu(page, 'Dates', 'Put 2 spares on the next empty days');
    const { puzzles } = await last(page);
    expect(puzzles.map(({ date }: { date: string }) => date.slice(5))).toEqual([
      '01-04',
      '01-06',
      '01-11',
      '03-03',
      '03-08',
    ]);
  });

  it('shows the plan of a library from before plans were in files, and writes it into a file', async () => {
    const profile = await profileOn('2027-01-01');
    await plant(editor, profile, fixture('library-2'));
    const page = await editor.open({ profile, hash: '#/library' });
    await button(page, /^Daily/).click();
    await page.getByText('The plan: Mon Easy, Wed Hard 9×13.').waitFor();
    const file = await downloaded(page, () => chooseFromMenu(page, 'More', 'Download as a file'));
    expect(JSON.parse(String(file.bytes)).plan).toEqual({ week: 'mon:easy,wed:hard:9x13', style: 'print' });
  });

  it('opens a stored series whole, with its plan, its hole and its special', async () => {
    const { backup, ...stored } = fixture('library-2-series');
    const profile = await profileOn('2027-01-01');
    await plant(editor, profile, stored);
    const page = await editor.open({ profile, hash: '#/library' });
    await button(page, /^Daily/).click();
    await button(page, '6 January 2027, No. 38, Hole').waitFor();
    expect(await last(page)).toEqual(backup);
  });
});

it('a colleague’s changes come back marked and chosen, mine stay, and the panels keep their slot', async () => {
  const send = async (page: Page) =>
    (await downloaded(page, () => chooseFromMenu(page, 'More', 'Download as a file'))).bytes;
  const [page, colleague] = [await openTen(), await editor.open({ profile: await profileOn('2027-01-05') })];
  await importFiles(colleague, { 'ten.json': await send(page) });
  await day(colleague, '7 January').click();
  await button(colleague, 'Swap…').click();
  await day(colleague, '8 January').click();
  await day(page, '11 January').click();
  await button(page, 'Replace').click();
  await message(page, 'No. 8 (withdrawn) is now a spare.');
  await importFiles(page, { 'ten.json': await send(colleague) });
  await page.getByText('7 January 2027: the file has your puzzle of 8 Jan 2027').waitFor();
  expect(await page.getByRole('radio', { name: 'Changed', checked: true }).count()).toBe(3);
  await button(page, 'Use my choices').click();
  await message(page, /Imported 2 changes.*7 Jan 2027, 8 Jan 2027 and 9 Jan 2027 is out of date/);

  await chooseFromMenu(page, 'More', 'Make newspaper panels');
  await page.getByText('6 panels, 2027-01-05 to 2027-01-10').waitFor();
  await page.getByLabel('Width (mm)').selectText();
  for (const text of ['130', '60']) {
    await page.keyboard.type(text);
    await page.keyboard.press('Tab');
  }
  await page.getByLabel('Width (mm)').press('ControlOrMeta+Z');
  expect(await page.getByLabel('Height (mm)').inputValue()).toBe('60');
  await showView(page, 'Library');
  await chooseFromMenu(page, 'More', 'Open the panels, 130mm × 60mm');
  await button(page, 'This week').click();
  await page.getByText('7 panels, 2027-01-04 to 2027-01-10').waitFor();
});

describe('two puzzles on a day', () => {
  const clashes = (
    fixture('series-cases').cases as { name: string; puzzles: unknown[]; clash?: { names: string[] } }[]
  ).filter(({ clash }) => clash);

  it.each(clashes)('in a file are both named, and Cancel imports nothing: $name', async ({ puzzles, clash }) => {
    const page = await editor.open();
    await importFiles(page, { 'clash.json': JSON.stringify({ title: 'Clash', puzzles }) });
    const question = page.getByRole('dialog', { name: 'A day has one puzzle' });
    for (const name of clash!.names) await question.getByRole('radio', { name }).first().waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await button(question, 'Cancel').click();
    expect(collectionsIn(await backUp(page))).toHaveLength(1);
  });

  it('are asked about when a date is typed in the details, and in the Set view', async () => {
    const page = await openTen();
    await page.getByRole('radio', { name: 'List' }).check();
    await button(page, 'Details of No. 4').click();
    await typeDate(page.getByLabel('Date', { exact: true }), '2027-01-06');
    await page.keyboard.press('Enter');
    await page.getByRole('radio', { name: /The newcomer No. 4/ }).check();
    await button(page, 'Use the chosen puzzle').click();
    await page.getByText('This run has 1 hole: 7 Jan 2027.').waitFor();
    expect((await last(page)).puzzles[2]).toMatchObject({ name: 'No. 3', date: '2027-01-06', rows: ROWS[3] });

    await button(page, /^No\. 5/).click();
    await page.getByRole('tab', { name: 'Details' }).click();
    const date = page.getByLabel('Date', { exact: true });
    await typeDate(date, '2027-01-12');
    await page.keyboard.press('Enter');
    await page.getByRole('radio', { name: /There now No. 9/ }).waitFor();
    await page.keyboard.press('Escape');
    await expect.poll(() => date.inputValue()).toBe('2027-01-08');
  });
});
