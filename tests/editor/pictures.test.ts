import { drawPage, puzzleFor, spoilt } from '@hashi-kit/scan/testing/pictures.ts';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { axeViolations, useEditor } from '../support/editor.ts';
import { setterOf } from './testing/setter.ts';

const editor = useEditor();
const [LARGE, SMALL] = [puzzleFor('large', 7), puzzleFor('small', 5)];

async function choose(page: Page, buffer: Buffer) {
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Choose files…' }).click();
  await (await chooser).setFiles({ name: 'proof.png', mimeType: 'image/png', buffer });
  return page.getByRole('dialog', { name: 'Read a picture' });
}

it('reads a picture of two boards, and opens the one that was cropped and corrected', async () => {
  const page = await editor.open();
  const wrong = {
    ...SMALL,
    islands: [...spoilt({ ...SMALL, islands: [SMALL.islands[0]] }, 1).islands, ...SMALL.islands.slice(1)],
  };
  const picture = drawPage([wrong, LARGE], 1, 40);
  const dialog = await choose(page, picture.toBuffer('image/png'));
  const status = dialog.getByRole('status');
  await status.getByText(`puzzle of ${LARGE.islands.length} islands`).waitFor();
  await dialog.getByRole('button', { name: 'Board 2' }).click();
  await status.getByText('it has no solution').waitFor();
  expect(await dialog.getByRole('button', { name: 'Import all 2' }).isDisabled()).toBe(true);
  expect(await axeViolations(page)).toEqual([]);

  await dialog.getByRole('button', { name: 'Crop' }).click();
  await page.keyboard.press('Escape');
  await dialog.getByRole('button', { name: 'Crop', exact: true }).click();
  const box = (await dialog.locator('canvas').boundingBox())!;
  await page.mouse.move(box.x + 2, box.y + 2);
  await page.mouse.down();
  await page.mouse.move(box.x + (box.width * 40 * (SMALL.width + 2.3)) / picture.width, box.y + box.height - 2);
  await page.mouse.up();
  await status.getByText('it has no solution').waitFor();
  expect(await dialog.getByRole('button', { name: 'Board 2' }).count()).toBe(0);

  await dialog.locator('svg text').first().click();
  await page.keyboard.press(`${SMALL.islands[0].clue}`);
  await status.getByText('it has no solution').waitFor({ state: 'detached' });
  await page.keyboard.press('ControlOrMeta+z');
  await status.getByText('As read, it has no solution').waitFor();
  await dialog.getByRole('button', { name: `${SMALL.islands[0].clue}`, exact: true }).click();
  await dialog.getByRole('button', { name: 'Open puzzle' }).click();
  await page.getByText(`Opened a ${SMALL.width}×${SMALL.height} puzzle`).waitFor();
  await setterOf(page).expectVerdict(/One solution/);

  const second = await choose(page, drawPage([], 1).toBuffer('image/png'));
  await second.getByText('No puzzle was found').waitFor();
  expect(await second.getByRole('button', { name: 'Open puzzle' }).isDisabled()).toBe(true);
  await second.getByRole('button', { name: 'Cancel' }).click();

  const third = await choose(page, drawPage([LARGE, puzzleFor('other', 5)], 1, 40).toBuffer('image/png'));
  await third.getByRole('button', { name: 'Import all 2' }).click();
  await page.getByText('proof 2').first().waitFor();
});
