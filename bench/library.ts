// How long the editor's main thread is kept busy by a large collection. It drives the built editor.
import { writeCollection } from '@hashi-kit/engine';
import type { ElementHandle, Page } from 'playwright-core';
import { launchChromium } from '../tests/support/chromium.ts';
import { serveFolder } from '../tests/support/serve-folder.ts';
import { longestTaskDuring } from './long-task.ts';
import { generated } from './puzzles.ts';
import { duration, type Row } from './row.ts';
import { quantile } from './timing.ts';

const LEVELS = ['easy', 'normal', 'hard'] as const;
const PUZZLES = 1000;
const ROUNDS = 3;

/** The longest task while a collection is scrolled from end to end, sorted and searched: the median of the rounds. */
export async function libraryRows(): Promise<Row[]> {
  const [browser, site] = await Promise.all([launchChromium(), serveFolder()]);
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    page.setDefaultTimeout(300_000);
    await page.goto(`${site.origin}/editor/`);
    await importPuzzles(page);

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
        for (const sort of sorts) await sort!.dispatchEvent('click').then(() => page.evaluate(settle));
      },
      search: async () => {
        await search.focus();
        for (const key of ['1', '2', 'Backspace', 'Backspace'])
          await page.keyboard.press(key).then(() => page.evaluate(settle));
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
    return rows;
  } finally {
    await browser.close();
    site.close();
  }
}

async function importPuzzles(page: Page): Promise<void> {
  const entries = Array.from({ length: PUZZLES }, (_, seed) => ({
    puzzle: generated({ level: LEVELS[seed % LEVELS.length], seed }),
    name: `No. ${seed + 1}`,
  }));
  await page.getByRole('tab', { name: 'Library' }).click();
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), page.getByText('Restore…').click()]);
  await chooser.setFiles({
    name: 'many.json',
    mimeType: 'application/json',
    buffer: Buffer.from(writeCollection({ entries })),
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

function settle(): Promise<unknown> {
  return new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, 200)));
}
