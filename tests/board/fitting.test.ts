import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { choose, SCRIPT, useSite } from './site.ts';

const site = useSite();
const overflowOf = (page: Page, selector: string) =>
  page
    .locator(selector)
    .evaluateAll((all) =>
      all.map((each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight + 2),
    );

it('shows a long heading with its author, and a month of six weeks with its key, at 360 px', async () => {
  const rows = ['2.....2', ...Array<string>(5).fill('.......'), '1.....1'];
  const labels = { name: 'The Harbour Regatta Special, No. 112', author: 'The Gazette puzzle desk' };
  site.serve(
    '/daily.json',
    JSON.stringify({
      puzzles: [
        { rows: ['1.1'], date: '2020-05-30' },
        { rows, ...labels, date: '2020-05-31' },
      ],
    }),
  );
  const page = await site.open(`<hashi-board src="daily.json"></hashi-board>${SCRIPT}`);
  await page.getByText(labels.author).waitFor();
  expect(await overflowOf(page, '[part=caption], [part=caption] > *')).toEqual([false, false, false]);
  await choose(page, 'Menu', 'All puzzles');
  await page.locator('.key', { hasText: 'Easy' }).waitFor();
  expect(await overflowOf(page, '[part=panel]')).toEqual([false]);
});

it('keeps every button big enough for a finger on a phone held sideways', async () => {
  const viewport = { width: 640, height: 300 };
  const page = await site.open(
    `<hashi-board puzzle="20x20:2r2${'z'.repeat(13)}v1r1" heading="No. 1"></hashi-board>${SCRIPT}`,
    { viewport },
  );
  await page.locator('.wide').getByRole('button', { name: 'Zoom in' }).waitFor();
  const sides = await page
    .locator('[part=controls] button')
    .evaluateAll((all) => all.map((each) => Math.min(each.clientWidth, each.clientHeight)));
  expect([sides.length, Math.min(...sides) >= 42]).toEqual([6, true]);
});
