import { strFromU8, unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { axeViolations, showView, useEditor } from '../support/editor.ts';
import { readPdf } from '../support/pdf.ts';
import {
  button,
  chooseFromMenu,
  downloaded,
  importCollection,
  importFiles,
  message,
  plant,
} from './testing/library.ts';

const editor = useEditor();
const THREE = { a: '1.1', b: '2.2', c: '1.2.1' };
const address = (page: Page) => page.getByLabel('Address of the folder');

/** The editor on Friday 1 January 2027, with three puzzles. */
async function openThree() {
  const profile = await editor.newProfile();
  await profile.clock.setFixedTime('2027-01-01T12:00');
  const page = await editor.open({ profile });
  await importCollection(page, 'Three', THREE);
  return page;
}

it('a date typed over another is taken whole or not at all', async () => {
  const page = await openThree();
  await showView(page, 'Print');
  await button(page, 'New panel').click();
  await page.getByRole('combobox', { name: 'Puzzles' }).selectOption('Three (3 puzzles)');
  const first = page.getByLabel('First day');
  const type = async (...keys: string[]) => {
    await first.click({ position: { x: 16, y: 16 } });
    for (const key of keys) await page.keyboard.press(key);
  };
  const leave = () => page.getByLabel('Credit').click();
  const fault = page.getByText('That is not a whole date');

  await type(...'01112027');
  await page.getByText('3 panels, 2027-01-11 to').waitFor();
  await type(...'020328');
  await leave();
  await page.getByText('3 panels, 2028-02-03 to').waitFor();
  for (const keys of [['Backspace'], [...'0405202']]) {
    await type(...keys);
    await leave();
    await fault.waitFor();
    await page.getByText('3 panels, 2028-02-03 to').waitFor();
  }
  await type(...'06072029');
  await leave();
  await page.getByText('3 panels, 2029-06-07 to').waitFor();
  expect(await fault.count()).toBe(0);
  await button(page, /^Undo/).click();
  await expect.poll(() => first.inputValue()).toMatch(/^202[78]-/);
});

it('panels go on to next week in one press, with new puzzles, the next numbers and the last solution', async () => {
  const page = await openThree();
  await showView(page, 'Print');
  await button(page, 'New panel').click();
  await page.getByRole('combobox', { name: 'Puzzles' }).selectOption('New puzzles, from a recipe');
  await page.getByLabel('Height (mm)').pressSequentially('120\t');
  const week = async (days: string) => {
    await page.getByText(`7 panels, ${days}`).waitFor();
    const files = unzipSync((await downloaded(page, () => button(page, 'Download zip').click())).bytes);
    return Promise.all(Object.values(files).map(async (bytes) => (await readPdf(bytes)).pages[0]));
  };
  const first = await week('2027-01-01 to 2027-01-07');
  await message(page, 'These puzzles are now the series');
  await button(page, 'Next week').click();
  const pages = [...first, ...(await week('2027-01-08 to 2027-01-14'))];
  expect(pages.map(({ text }) => /No\. (\d+)/.exec(text)![1])).toEqual(pages.map((_, day) => String(day + 1)));
  expect(new Set(pages.map(({ boards }) => String(boards[0].rows))).size).toBe(14);
  expect(pages.slice(1).map(({ boards }) => boards[1].rows)).toEqual(
    pages.slice(0, -1).map(({ boards }) => boards[0].rows),
  );
  for (const { height } of pages) expect(height).toBeCloseTo(340.16, 1);
});

/** The Export view on 1 January 2027, with a series that starts that day and has a spare. */
async function exportSeries() {
  const profile = await editor.newProfile();
  await profile.clock.setFixedTime('2027-01-01T12:00');
  const page = await editor.open({ profile });
  const puzzles = Object.entries(THREE).map(([name, row], day) => ({ name, rows: [row], date: `2027-01-0${day + 1}` }));
  await importFiles(page, {
    'three.json': JSON.stringify({ title: 'Three', puzzles: [...puzzles, { name: 'spare', rows: ['2.3.1'] }] }),
  });
  await page.getByText('into Three.').waitFor();
  await showView(page, 'Export');
  await page.getByLabel('What to export').selectOption('Three (4 puzzles)');
  return page;
}

describe('an export', () => {
  it('gives nothing future without a choice, and never a spare', async () => {
    const page = await exportSeries();
    await page.getByText('2 puzzles are dated after today').waitFor();
    const tab = (name: string) => page.getByRole('tab', { name }).click();
    for (const name of ['Picture', 'Text and link', 'Embed']) {
      await tab(name);
      expect(await page.locator('editor-export').locator('input:checked, textarea, img, iframe').count()).toBe(0);
      expect(await button(page, /Download|Copy/).count()).toBe(0);
    }
    const zip = async (name: string) => unzipSync((await downloaded(page, () => button(page, name).click())).bytes);
    const published = async () =>
      JSON.parse(strFromU8((await zip('Download all files'))['puzzles.json'])).puzzles.map(
        ({ name }: { name: string }) => name,
      );

    await page.getByRole('radio', { name: 'Up to today' }).check();
    expect(await published()).toEqual(['a']);
    await tab('Picture');
    expect(Object.keys(await zip('Download SVG'))).toEqual(['1-a.svg']);
    await tab('Text and link');
    expect(await page.getByLabel('Exported text').inputValue()).not.toMatch(/2\.[123]/);
    await tab('Embed');
    await page.getByRole('radio', { name: 'Every day' }).check();
    await page.getByText('This export leaves out 1 spare').waitFor();
    expect(await published()).toEqual(['a', 'b', 'c']);
  });

  it('names two puzzles on a day that an earlier release stored, and gives nothing', async () => {
    const profile = await editor.newProfile();
    const collection = { kind: 'collection', id: 'run', added: 1, title: 'Run', order: [] };
    const puzzles = ['3x1:1a1', '3x1:2a2'].map((code, at) => ({
      ...{ kind: 'puzzle', id: code, added: at, collection: 'run', name: ['Old', 'New'][at], date: '2020-01-01' },
      board: { code, bridges: [], locked: [] },
    }));
    await plant(editor, profile, { records: [collection, ...puzzles] });
    const page = await editor.open({ profile });
    await showView(page, 'Export');
    await page.getByLabel('What to export').selectOption('Run (2 puzzles)');
    await page.getByText(/Two puzzles are dated 2020-01-01: .Old.* and .New/).waitFor();
    expect(await button(page, /Download|Copy/).count()).toBe(0);
    await button(page, 'Choose one in the Library').click();
    await page.getByText('More than one puzzle is dated 1 Jan 2020').first().waitFor();
  });

  it('keeps its own options, and gives the next its look but not its address', async () => {
    const page = await openThree();
    await chooseFromMenu(page, 'More', 'Embed or export');
    await page.getByLabel('Script and tag').check();
    await address(page).fill('https://example.com/three/');
    await page.getByLabel('Three lives').check();
    await importCollection(page, 'Other', { d: '3..2/..../2.1.', e: '2.3.1' });
    await chooseFromMenu(page, 'More', 'Embed or export');
    await expect.poll(() => address(page).inputValue()).toBe('');
    expect(await page.getByLabel('Three lives').isChecked()).toBe(true);
    await page.getByLabel('Three lives').uncheck();
    await address(page).fill('https://example.com/three');
    await page.getByText('“Three” is exported to this folder too').waitFor();

    await page.reload();
    await showView(page, 'Export');
    expect(await page.getByLabel('What to export').locator('option:checked').innerText()).toBe('Other (2 puzzles)');
    await page.getByLabel('What to export').selectOption('Three (3 puzzles)');
    await page.getByLabel('Script and tag').check();
    await expect
      .poll(() => page.getByLabel('Embed code').inputValue())
      .toMatch(/example.com\/three\/puzzles.json".*mistakes="lives"/);
  });

  it('gives a frame’s files at once, and its code only when it has their address', async () => {
    const page = await editor.open({ hash: '#puzzle=4x3:3b2d2a1a' });
    await showView(page, 'Export');
    await page.getByRole('radio', { name: 'Frame' }).check();
    await page.getByText('The frame needs the address').waitFor();
    await expect.poll(() => button(page, 'Download all files').isEnabled()).toBe(true);
    expect([await page.getByLabel('Embed code').count(), await button(page, 'Copy code').isEnabled()]).toEqual([
      0,
      false,
    ]);
    await address(page).fill('https://example.com/hashi');
    await expect
      .poll(() => page.getByLabel('Embed code').inputValue())
      .toContain('"https://example.com/hashi/index.html"');
  });

  it('warns of a newsletter’s picture until it has a full address', async () => {
    const page = await editor.open({ hash: '#puzzle=4x3:3b2d2a1a' });
    await showView(page, 'Export');
    await page.getByRole('radio', { name: /Picture|Newsletter/ }).check();
    const warning = page.getByText('the picture needs the full address');
    await address(page).fill('/hashi/');
    await warning.waitFor();
    await address(page).fill('https://example.com/hashi/');
    await warning.waitFor({ state: 'detached' });
  });

  it('for WordPress gives the plugin, the shortcode and the puzzles up to a day', async () => {
    const page = await exportSeries();
    await page.getByRole('radio', { name: 'Up to a day' }).check();
    await page.getByLabel('Last day to export').click({ position: { x: 16, y: 16 } });
    await page.keyboard.type('01022027\n');
    await page.getByText('This run ends on 3 Jan 2027').waitFor();
    await page.getByRole('radio', { name: 'WordPress', exact: true }).check();
    await page.getByLabel('Address that a shared result links to').fill('https://example.com/play');
    await page.getByText('This export leaves out 1 puzzle').waitFor();
    await expect
      .poll(() => page.getByLabel('Shortcode', { exact: true }).inputValue())
      .toBe('[hashi collection="Three" link="https://example.com/play"]');
    const { bytes } = await downloaded(page, () => button(page, 'Download puzzles.json').click());
    expect(JSON.parse(String(bytes)).puzzles).toMatchObject([{ name: 'a' }, { name: 'b' }]);
    const plugin = await downloaded(page, () => page.getByRole('link', { name: 'Download the plugin' }).click());
    expect(Object.keys(unzipSync(plugin.bytes))).toContain('hashi-kit/hashi-kit.php');
    expect(await axeViolations(page)).toEqual([]);
  });
});
