import type { Puzzle } from '@hashi-kit/engine';
import { drawPage, puzzleFor } from '@hashi-kit/scan/testing/pictures.ts';
import type { Page } from 'playwright-core';

export const [LARGE, SMALL] = [puzzleFor('large', 7), puzzleFor('small', 5)];

export const pngOf = (...puzzles: Puzzle[]) => drawPage(puzzles, 1, 40).toBuffer('image/png');
export const pictureDialog = (page: Page) => page.locator('editor-picture-dialog > dialog');
export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Presses a button that opens the file chooser, and chooses files. They have no type, as on Windows some have none. */
export async function chooseBy(page: Page, name: string, files: Record<string, Buffer | string>) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  const capture = await chooser.element().getAttribute('capture');
  await chooser.setFiles(
    Object.entries(files).map(([name, content]) => ({ name, mimeType: '', buffer: Buffer.from(content) })),
  );
  return { capture };
}

export async function choose(page: Page, files: Record<string, Buffer | string>) {
  await button(page, 'Import').click();
  await chooseBy(page, 'Choose files…', files);
  return pictureDialog(page);
}

export async function waitForReading(page: Page, { width, height, islands }: Puzzle) {
  await pictureDialog(page).getByText(`Read a puzzle: ${width}×${height}, ${islands.length} islands.`).waitFor();
}

export async function openRead(page: Page, puzzle: Puzzle) {
  await waitForReading(page, puzzle);
  await button(page, 'Open puzzle').click();
  await page.getByText(`Opened a puzzle: ${puzzle.width}×${puzzle.height}`).waitFor();
}
