import { grade } from '@hashi-kit/engine';
import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { expect, it } from 'vitest';
import { axeViolations, showView, useEditor } from '../support/editor.ts';
import { backUp, button, collectionsIn, day, importFiles, message, typeDate } from './testing/library.ts';

const editor = useEditor();

it('a daily series is planned, corrected, mended in one press, and set against its own backup', async () => {
  const profile = await editor.newProfile();
  await profile.clock.setFixedTime('2027-01-04T12:00');
  const page = await editor.open({ profile });
  await showView(page, 'Library');
  await button(page, 'New daily series').click();
  const weekday = (name: string) => page.getByRole('group', { name });
  for (const name of ['Tuesday', 'Wednesday', 'Thursday', 'Saturday', 'Sunday'])
    await weekday(name).getByRole('checkbox').uncheck();
  await weekday('Friday').getByLabel('Level').selectOption('Normal');
  await weekday('Friday').getByLabel('Size').selectOption('8 × 10');
  await page.getByLabel('First number').fill('37');
  await typeDate(page.getByLabel('Until'), '2027-01-15');
  await button(page, 'Fill the days').click();
  await message(page, 'Filled 4 days, from 4 Jan 2027 to 15 Jan 2027.');
  const backup = await backUp(page);

  await page.reload();
  await button(page, 'Replace').click();
  await page.getByText('No. 37 came out on 4 Jan 2027').waitFor();
  await button(page, 'Change anyway').click();
  await message(page, 'Any panel already made for 4 Jan 2027 and 8 Jan 2027 is out of date.');
  await day(page, '8 January').click();
  await button(page, 'Clear the day').click();
  await button(page, '8 January 2027, No. 38, Hole').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Fill 1 hole').click();
  await button(page, '8 January 2027, No. 38, Normal, Ready').waitFor();

  await importFiles(page, { 'backup.zip': backup });
  await page.getByText('The file differs from your library in 2 places.').waitFor();
  await page.getByRole('group', { name: '8 January' }).getByRole('radio', { name: 'The file’s' }).check();
  await button(page, 'Use my choices').click();
  await message(page, 'Imported 1 change.');

  const [before, after] = [backup, await backUp(page)].map((zip) => collectionsIn(zip).at(-1));
  const described = (after.puzzles as { name: string; date?: string; rows: string[] }[]).map(
    ({ name, date, rows }) => `${name} ${date} ${rows[0].length}x${rows.length} ${grade(puzzleOf(rows)).level}`,
  );
  expect(described.sort()).toEqual([
    'No. 37 (withdrawn) undefined 9x9 easy',
    'No. 37 2027-01-04 9x9 easy',
    'No. 38 (withdrawn) undefined 8x10 normal',
    'No. 38 2027-01-08 8x10 normal',
    'No. 39 2027-01-11 9x9 easy',
    'No. 40 2027-01-15 8x10 normal',
  ]);
  expect(after.puzzles[1]).toEqual(before.puzzles[1]);
  expect(after.plan).toEqual({ week: 'mon:easy:9x9,fri:normal:8x10', style: 'print' });
});
