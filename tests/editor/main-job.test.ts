import { readFile } from 'node:fs/promises';
import { islandAt, puzzleOf } from '@hashi-kit/engine/internal/rules';
import { solve } from '@hashi-kit/engine/solve';
import { expect, it } from 'vitest';
import { showView, useEditor } from '../support/editor.ts';
import { readPdf } from '../support/pdf.ts';
import { setterOf } from './testing/setter.ts';

const editor = useEditor();

const ROWS = ['2..4.2', '......', '3.1..1', '......', '2..3.2'];

it('takes a puzzle from an empty board to a won embed and a printed sheet', async () => {
  const page = await editor.open();
  const setter = setterOf(page);
  const puzzle = puzzleOf(ROWS);

  await setter.openNew('Clues first', [6, 5]);
  await setter.button('Start').click();
  await setter.expectVerdict(/No puzzle yet/);
  for (const { row, col, clue } of puzzle.islands) {
    await setter.click([row, col]);
    await setter.press(String(clue));
  }
  await page.getByRole('textbox', { name: 'Puzzle name' }).fill('Nine stones');
  await setter.expectVerdict(/One solution.* Level Hard Classic Hard Score \d+/);

  await setter.showPanel('Trace');
  const count = Number(await page.getByRole('slider', { name: 'Step' }).getAttribute('max'));
  const sentences = new Set<string>();
  for (let step = 1; step <= count; step++) {
    await setter.button('Next step').click();
    await page.getByText(`Step ${step} of ${count}`, { exact: true }).waitFor();
    sentences.add((await page.getByRole('status', { name: 'This step' }).textContent())!.trim());
    const frames = await page.getByRole('list', { name: 'Reasoning' }).getByRole('button').count();
    for (let frame = 1; frame < frames; frame++) await setter.button('Next step').click();
  }
  const [solution] = solve(puzzle).solutions;
  expect(sentences.size).toBe(count);
  await setter.expectShapes(
    '.bridge',
    solution.reduce((sum, bridge) => sum + bridge[4], 0),
  );

  await showView(page, 'Export');
  await setter.button('Copy code').click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('<hashi-board');
  const snippet = await page.evaluate(() => navigator.clipboard.readText());
  const blog = await editor.openPlainPage(`<!doctype html><title>A blog</title>${snippet}`);
  const islands = blog.locator('hashi-board [part~=island]');
  for (const [row1, col1, row2, col2, bridges] of solution) {
    const [from, to] = [islandAt(puzzle, { row: row1, col: col1 }), islandAt(puzzle, { row: row2, col: col2 })];
    for (let built = 0; built < bridges; built++) await islands.nth(from).dragTo(islands.nth(to));
  }
  await blog.locator('hashi-board:state(won)').waitFor();

  await page.bringToFront();
  await showView(page, 'Print');
  await setter.button('New sheet').click();
  const [download] = await Promise.all([page.waitForEvent('download'), setter.button('Download PDF').click()]);
  const { pages } = await readPdf(await readFile(await download.path()));
  expect(pages[0].text).toContain('Nine stones');
  expect(pages[0].boards[0].rows).toEqual(ROWS);
  expect(pages[1].boards[0].bridges).toEqual(solution);
});
