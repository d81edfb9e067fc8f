// How long the editor's main thread is kept busy by a large collection. It drives the built editor.
import { type Collection, writeCollection } from '@hashi-kit/engine';
import { addDays } from '@hashi-kit/engine/internal/schedule';
import type { Browser, ElementHandle, Page } from 'playwright-core';
import { launchChromium } from '../tests/support/chromium.ts';
import { serveFolder } from '../tests/support/serve-folder.ts';
import { longestTaskDuring } from './long-task.ts';
import { generated } from './puzzles.ts';
import { duration, type Row } from './row.ts';
import { quantile } from './timing.ts';

const LEVELS = ['easy', 'normal', 'hard'] as const;
const PUZZLES = 1000;
const DAYS = 5000;
const ROUNDS = 3;

/** The longest task while a collection is scrolled from end to end, sorted and searched: the median of the rounds. */
export async function libraryRows(): Promise<Row[]> {
  const [browser, site] = await Promise.all([launchChromium(), serveFolder()]);
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(300_000);
    await page.goto(`${site.origin}/editor/`);
    const entries = Array.from({ length: DAYS }, (_, seed) => ({
      puzzle: generated({ level: seed < PUZZLES ? LEVELS[seed % LEVELS.length] : 'easy', seed }),
      name: `No. ${seed + 1}`,
    }));
    await importPuzzles(page, { entries: entries.slice(0, PUZZLES) });

    // Found once, because Playwright's search of the page would be measured too.
    const handleOf = (name: string): Promise<ElementHandle | null> =>
      page.getByRole('button', { name, exact: true, includeHidden: true }).elementHandle();
    const [list, search] = await Promise.all(
      ['library-puzzle-list', '[type=search]'].map((css) => page.locator(css).elementHandle()),
    );
    const sorts = await Promise.all(['Hardest first', 'Easiest first'].map(handleOf));
    const actions: Record<string, () => Promise<unknown>> = {
      scroll: () => list.evaluate(scrollThrough),
      'sort by score': async () => {
        for (const sort of sorts) await sort!.dispatchEvent('click').then(() => page.evaluate(settle, 200));
      },
      search: async () => {
        await search.focus();
        for (const key of ['1', '2', 'Backspace', 'Backspace'])
          await page.keyboard.press(key).then(() => page.evaluate(settle, 200));
      },
    };
    // A sort by score waits for every grade.
    await sorts[0]!.dispatchEvent('click');
    await page.getByText('Sorted: hardest first.').waitFor();

    const rows: Row[] = [];
    for (const [action, run] of Object.entries(actions)) {
      const longest: number[] = [];
      for (let round = 0; round < ROUNDS; round++) longest.push(await longestTaskDuring(browser, page, run));
      rows.push({
        what: `Library of ${PUZZLES.toLocaleString('en')}, longest task: ${action}`,
        ours: duration(quantile(longest, 0.5)),
      });
    }
    await page.close();
    const daily = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    daily.setDefaultTimeout(300_000);
    await daily.goto(`${site.origin}/editor/`);
    const days = entries.map((entry, index) => ({ ...entry, date: addDays('2020-01-01', index) }));
    await importPuzzles(daily, { title: 'Daily', entries: days, extra: { plan: { week: 'mon-sun:easy' } } });
    return [...rows, ...(await calendarRows(browser, daily))];
  } finally {
    await browser.close();
    site.close();
  }
}

/** The longest task while a long series' calendar opens after a reload, and while it turns a year of months. */
async function calendarRows(browser: Browser, page: Page): Promise<Row[]> {
  await page.locator('.day').first().waitFor();
  const [opening, turning]: number[][] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    await page.getByRole('tab', { name: 'Set' }).click();
    await page.getByText('Saving…').waitFor({ state: 'detached' });
    await page.reload();
    const tab = await page.getByRole('tab', { name: 'Library' }).elementHandle();
    const open = (): Promise<unknown> => tab.dispatchEvent('click').then(() => page.evaluate(settle, 2000));
    opening.push(await longestTaskDuring(browser, page, open));
    const next = await page.getByRole('button', { name: 'Next month' }).elementHandle();
    const turn = async (): Promise<void> => {
      for (let month = 0; month < 12; month++) await next.dispatchEvent('click').then(() => page.evaluate(settle, 200));
    };
    turning.push(await longestTaskDuring(browser, page, turn));
  }
  return Object.entries({ open: opening, 'turn the month': turning }).map(([action, longest]) => ({
    what: `Calendar of ${DAYS.toLocaleString('en')} days, longest task: ${action}`,
    ours: duration(quantile(longest, 0.5)),
  }));
}

async function importPuzzles(page: Page, collection: Collection): Promise<void> {
  await page.getByRole('tab', { name: 'Library' }).click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('Restore…').click()]);
  await chooser.setFiles({
    name: 'many.json',
    mimeType: 'application/json',
    buffer: Buffer.from(writeCollection(collection)),
  });
}

// These run in the page.

/** A screenful every frame, so that every row is new each time: faster than any flick. */
async function scrollThrough(list: Element): Promise<void> {
  for (let top = 0; top < list.scrollHeight; top += list.clientHeight) {
    list.scrollTop = top;
    await new Promise(requestAnimationFrame);
  }
}

function settle(milliseconds: number): Promise<unknown> {
  return new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, milliseconds)));
}
