import { drawPage, puzzleFor, spoilt } from '@hashi-kit/scan/testing/pictures.ts';
import { expect, it } from 'vitest';
import { axeViolations, useEditor } from '../support/editor.ts';
import { choose, LARGE, SMALL } from './testing/pictures.ts';
import { setterOf } from './testing/setter.ts';

const editor = useEditor();

it('fetches the reader only for a picture, reads its two boards, and opens the one that was cropped and corrected', async () => {
  const profile = await editor.newProfile();
  const fetched: string[] = [];
  profile.on('request', (request) => fetched.push(request.url()));
  const readerFiles = () => fetched.flatMap((url) => /picture-queue|scan\.worker/.exec(url) ?? []);
  const page = await editor.open({ profile });
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect(readerFiles()).toEqual([]);

  const wrong = {
    ...SMALL,
    islands: [...spoilt({ ...SMALL, islands: [SMALL.islands[0]] }, 1).islands, ...SMALL.islands.slice(1)],
  };
  const picture = drawPage([wrong, LARGE], 1, 40);
  const dialog = await choose(page, { 'proof.png': picture.toBuffer('image/png') });
  const status = dialog.getByRole('status');
  await status.getByText('it has no solution').waitFor();
  expect(readerFiles()).toEqual(['picture-queue', 'scan.worker']);
  await dialog.getByRole('button', { name: 'Board 2' }).click();
  await status.getByText(`, ${LARGE.islands.length} islands`).waitFor();
  expect(await dialog.getByRole('button', { name: 'Import both' }).isDisabled()).toBe(true);
  expect(await axeViolations(page)).toEqual([]);

  await dialog.getByRole('button', { name: 'Crop' }).click();
  await page.keyboard.press('Escape');
  await dialog.getByRole('button', { name: 'Crop', exact: true }).click();
  const box = (await dialog.locator('canvas').boundingBox())!;
  await page.mouse.move(box.x + 30, box.y + 30);
  await page.mouse.down();
  await page.mouse.move(box.x + (box.width * 40 * (SMALL.width + 2.3)) / picture.width, box.y + box.height - 2);
  await page.mouse.up();
  await dialog.getByRole('button', { name: 'Read the box' }).click();
  await status.getByText('it has no solution').waitFor();
  expect(await dialog.getByRole('button', { name: 'Board 2' }).count()).toBe(0);

  await dialog.locator('svg text').first().click();
  await page.keyboard.press(`${SMALL.islands[0].clue}`);
  await status.getByText('it has no solution').waitFor({ state: 'detached' });
  await page.keyboard.press('ControlOrMeta+z');
  await status.getByText('As read, it has no solution').waitFor();
  await dialog.getByRole('button', { name: `${SMALL.islands[0].clue}`, exact: true }).click();
  await dialog.getByRole('button', { name: 'Open puzzle' }).click();
  await page.getByText(`Opened a puzzle: ${SMALL.width}×${SMALL.height}`).waitFor();
  await setterOf(page).expectVerdict(/One solution/);

  await choose(page, { 'proof.png': drawPage([LARGE, puzzleFor('other', 5)], 1, 40).toBuffer('image/png') });
  await dialog.getByRole('button', { name: 'Import both' }).click();
  await page.getByText('proof 2').first().waitFor();
});
