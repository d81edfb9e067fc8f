// How quickly the built element answers: from a tap to its paint, and the longest task while Play generates a puzzle.
import type { HashiBoard } from '@hashi-kit/board';
import { generate, type GenerateOptions } from '@hashi-kit/engine/compose';
import { LEVELS } from '@hashi-kit/engine/deduce';
import { writeCode } from '@hashi-kit/engine/formats';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../tests/support/chromium.ts';
import { serveFolder } from '../tests/support/serve-folder.ts';
import { longestTaskDuring } from './long-task.ts';

const TAPS = 30;
const PLAYS_A_LEVEL = 10;
const LONG_GAME = 10_000;

const BOARDS: readonly GenerateOptions[] = [
  { level: 'crazy', seed: 1 },
  { level: 'normal', width: 60, height: 40, islands: 800, seed: 1 },
];

export interface Responsiveness {
  /** From the pointer's release to the end of the next frame, which includes the wait for that frame. */
  readonly taps: readonly { readonly islands: number; readonly medianMs: number; readonly worstMs: number }[];
  /** The longest task from asking for a new puzzle, as Play does, until the puzzle is ready, over every level, in the thread's own time. */
  readonly longestPlayTaskMs: number;
  /** The script's time for one move, saving included, at the start and at the end of a game of 10,000. */
  readonly moveMs: { readonly first: number; readonly last: number };
}

export async function measureResponsiveness(): Promise<Responsiveness> {
  const [browser, site] = await Promise.all([launchChromium(), serveFolder()]);
  const open = async (code = ''): Promise<Page> => {
    site.pages.set(
      '/host.html',
      `<!doctype html><hashi-board puzzle="${code}" orientation="fixed"></hashi-board><script src="hashi-board.js"></script>`,
    );
    const page = await browser.newPage({ viewport: { width: 1440, height: 1000 } });
    await page.goto(`${site.origin}/host.html`);
    return page;
  };
  try {
    const codes = BOARDS.map((options) => {
      const made = generate(options);
      if (!made.ok) throw new Error(made.error.message);
      return writeCode(made.value);
    });
    const taps = [];
    for (const code of codes) taps.push(await timeTaps(await open(code)));
    const longestPlayTaskMs = await timePlay(browser, await open());
    return { taps, longestPlayTaskMs, moveMs: await timeLongGame(await open(codes[0])) };
  } finally {
    await browser.close();
    site.close();
  }
}

async function timeTaps(page: Page): Promise<Responsiveness['taps'][number]> {
  const islands = page.locator('[part=board] [part~=island]');
  // The first two islands share the top row, so the water between them is a line.
  const [a, b] = [(await islands.nth(0).boundingBox())!, (await islands.nth(1).boundingBox())!];
  const painted = await page.evaluateHandle(() => {
    const state = { next: Promise.resolve(0) };
    const time = ({ timeStamp }: Event): void => {
      state.next = new Promise((resolve) => {
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      });
    };
    addEventListener('pointerup', time, true);
    return state;
  });
  const times: number[] = [];
  for (let tap = 0; tap < TAPS; tap++) {
    await page.mouse.click((a.x + b.x + a.width) / 2, (a.y + b.y + a.height) / 2);
    times.push(Math.round(await painted.evaluate(({ next }) => next)));
  }
  const status = await page.locator('hashi-board').evaluate((board: HashiBoard) => board.status);
  if (status !== 'playing') throw new Error('The taps built nothing.');
  times.sort((x, y) => x - y);
  const timing = { islands: await islands.count(), medianMs: times[TAPS >> 1], worstMs: times[TAPS - 1] };
  await page.close();
  return timing;
}

async function timePlay(browser: Browser, page: Page): Promise<number> {
  await page.getByRole('dialog').waitFor();
  return longestTaskDuring(browser, page, async () => {
    for (const level of LEVELS.standard.toReversed()) {
      for (let play = 0; play < PLAYS_A_LEVEL; play++) {
        await page.evaluate((level) => document.querySelector('hashi-board')!.newGame({ level }), level);
      }
    }
  });
}

function timeLongGame(page: Page): Promise<Responsiveness['moveMs']> {
  return page.evaluate(async (moves) => {
    const board = document.querySelector('hashi-board')!;
    const island = board.shadowRoot!.querySelector('[part=board] [part~=island]')!;
    const press = (key: string): boolean => island.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    const batches: number[] = [];
    for (let batch = 0; batch < 10; batch++) {
      const start = performance.now();
      // A mark is a whole change at once, so each adds to the history.
      for (let move = 0; move < moves / 10; move++) ['x', 'ArrowRight'].forEach(press);
      batches.push(Math.round(((performance.now() - start) / (moves / 10)) * 1000) / 1000);
      await new Promise(requestAnimationFrame);
    }
    if (board.save()!.board!.past.split(' ').length <= moves) throw new Error('The moves were not made.');
    return { first: batches[0], last: batches[9] };
  }, LONG_GAME);
}

if (import.meta.main) console.dir(await measureResponsiveness(), { depth: null });
