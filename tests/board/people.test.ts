import { writeCode } from '@hashi-kit/engine';
import { expect, it } from 'vitest';
import { dice, movesFor, movesOn, openArticle, pairsOf, puzzleFor, sizeUp } from './people.ts';
import { choose, onBoard, useSite } from './site.ts';

const site = useSite();

it('lets a quick finger follow the network from island to island, and builds nothing else', async () => {
  const [roll, puzzle] = [await dice(0), puzzleFor({ level: 'easy', seed: 0 })];
  const { page, tap } = await openArticle(site, `puzzle="${writeCode(puzzle)}" mistakes="lives"`);
  await page.getByText('Easy').waitFor();
  const { spots, near } = await sizeUp(page, puzzle, roll);
  const pairs = pairsOf(puzzle, 'network', roll);
  for (const island of pairs.flat()) await tap(near(spots[island], 0.27));
  expect([await movesOn(page), await onBoard(page, ({ status }) => status)]).toEqual([movesFor(puzzle, pairs), 'won']);
});

it('keeps the second half of a double tap on Play, Continue or Resume from the board', async () => {
  const { page, touch } = await openArticle(site, '');
  /** The second half comes once the board is there, and carries the time of a quick finger. */
  async function doubleTap(name: RegExp) {
    const button = page.getByRole('button', { name });
    await button.scrollIntoViewIfNeeded();
    const { x, y, width, height } = (await button.boundingBox())!;
    const time = Date.now() / 1000;
    const tapAt = async (offset: number) => {
      await touch('touchStart', [{ x: x + width / 2, y: y + height / 2 }], time + offset);
      await touch('touchEnd', [], time + offset + 0.05);
    };
    await tapAt(0);
    await page.locator('[part=board]').waitFor();
    // Whatever lies under the finger, no press may reach it.
    await page
      .locator('.table')
      .evaluate((table) => table.addEventListener('pointerdown', () => table.classList.add('pressed'), true));
    await tapAt(0.25);
    expect([await movesOn(page), await page.locator('.pressed, .selected').count()]).toEqual([[], 0]);
  }
  await doubleTap(/^Play$/);
  await page.reload();
  await doubleTap(/^Continue/);
  await choose(page, 'Menu');
  await doubleTap(/^Resume/);
});
