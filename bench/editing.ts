// How long the editor's main thread is kept busy by one edit of a very large puzzle. It drives the built editor.
import { writeCode } from '@hashi-kit/engine/formats';
import type { Page } from 'playwright-core';
import { launchChromium } from '../tests/support/chromium.ts';
import { serveFolder } from '../tests/support/serve-folder.ts';
import { longestTaskDuring } from './long-task.ts';
import { generated } from './puzzles.ts';
import { duration, type Row } from './row.ts';
import { quantile } from './timing.ts';

const BOARD = { level: 'normal', width: 60, height: 40, islands: 800, seed: 1 } as const;
const ROUNDS = 5;

/** The keys of each edit, with the cursor on an island of the top row. Each is followed by an undo, which counts too. */
const EDITS: Readonly<Record<string, { readonly tool: string; readonly key: string }>> = {
  'type a clue': { tool: 'i', key: '8' },
  'delete an island': { tool: 'i', key: 'Delete' },
  'move an island': { tool: 'i', key: 'Alt+ArrowDown' },
  'lock an island': { tool: 'i', key: 'Shift+L' },
  'draw a bridge': { tool: 'b', key: 'Shift+ArrowRight' },
  'flip the board': { tool: 'i', key: 'f' },
};

/** For each kind of edit, the longest task from the key press until the new verdict is painted: the median of the rounds. */
export async function editingRows(): Promise<Row[]> {
  const puzzle = generated(BOARD);
  const [browser, site] = await Promise.all([launchChromium(), serveFolder()]);
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
    await page.goto(`${site.origin}/editor/#puzzle=${writeCode(puzzle)}`);
    await page.getByText(`${BOARD.islands} islands`, { exact: true }).waitFor();
    await page.locator('[role=application]').focus();
    // The first arrow only shows the cursor.
    for (let col = 0; col <= puzzle.islands[0].col; col++) await page.keyboard.press('ArrowRight');

    const rows: Row[] = [];
    for (const [edit, { tool, key }] of Object.entries(EDITS)) {
      await press(page, tool);
      const longest: number[] = [];
      for (let round = 0; round < ROUNDS; round++) {
        longest.push(await longestTaskDuring(browser, page, () => editAndUndo(page, key)));
      }
      rows.push({
        what: `Editor, ${BOARD.islands} islands, longest task: ${edit}`,
        ours: duration(quantile(longest, 0.5)),
      });
    }
    return rows;
  } finally {
    await browser.close();
    site.close();
  }
}

async function editAndUndo(page: Page, key: string): Promise<void> {
  await press(page, key);
  if (await page.evaluate(isUndoSpent)) throw new Error(`The key ${key} made no edit.`);
  await press(page, 'ControlOrMeta+z');
}

// These run in the page. Playwright's own selectors would walk the whole board, and be measured with it.
function isUndoSpent(): boolean {
  const workspace = document.querySelector('editor-app')?.shadowRoot?.querySelector('editor-workspace')?.shadowRoot;
  return workspace?.querySelector('[aria-label=Undo]')?.ariaDisabled === 'true';
}

function isVerdictShown(): boolean {
  const workspace = document.querySelector('editor-app')?.shadowRoot?.querySelector('editor-workspace')?.shadowRoot;
  const verdict = workspace?.querySelector('editor-verdict')?.shadowRoot?.querySelector('[role=status]');
  return verdict?.textContent.includes('…') === false;
}

async function press(page: Page, key: string): Promise<void> {
  await page.keyboard.press(key);
  await page.waitForFunction(isVerdictShown, undefined, { polling: 50, timeout: 120_000 });
  await page.evaluate(() => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted, 100))));
}
