import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { axeViolations, showView, useEditor } from '../support/editor.ts';
import { readPdf } from '../support/pdf.ts';
import { plainPng } from './pictures.ts';

const editor = useEditor();

test('a publisher draws art on the template, letters it, and saves pictures for the shop', async () => {
  const page = await editor.open();
  const downloadBy = async (name: string) => {
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name }).click()]);
    return readFileSync(await download.path());
  };
  const textOf = async (name: string) => (await readPdf(await downloadBy(name))).pages[0].text;
  await showView(page, 'Print');
  await page.getByRole('button', { name: 'New book' }).click();
  await page.getByRole('combobox', { name: 'Design' }).selectOption('Children');
  await page.getByRole('button', { name: 'Replace the puzzles with small ones' }).click();
  await page.getByRole('radio', { name: 'Cover' }).check();
  await page.getByText('Your own art').click();
  const [width, height] = /whole wrap: (\d+) × (\d+)/
    .exec(await textOf('Blank template'))!
    .slice(1)
    .map(Number);

  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Add Cover art' }).click(),
  ]);
  await chooser.setFiles({ name: 'art.png', mimeType: 'image/png', buffer: plainPng(width, height) });
  await page.getByRole('checkbox', { name: 'Set our lettering over it' }).waitFor();
  expect(await textOf('Download cover')).toMatch(/Can you build.*from 5\s×\s5/);
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('checkbox', { name: 'Set our lettering over it' }).uncheck();
  expect(await textOf('Download cover')).toBe('');

  const samples = Object.values(unzipSync(await downloadBy('Sample pages')));
  expect(samples.length).toBeGreaterThan(3);
  for (const png of samples) expect(Buffer.from(png).readUInt32BE(16)).toBe(1600);
});
