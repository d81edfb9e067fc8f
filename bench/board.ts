// What the built element weighs and how quickly it answers: to a tap, to Play, and late in a long game.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { HashiBoard } from '@hashi-kit/board';
import type { GenerateOptions } from '@hashi-kit/engine/compose';
import { LEVELS } from '@hashi-kit/engine/deduce';
import { writeCode } from '@hashi-kit/engine/formats';
import type { Browser, Page } from 'playwright-core';
import { ROOT } from '../scripts/run.ts';
import { launchChromium } from '../tests/support/chromium.ts';
import { serveFolder } from '../tests/support/serve-folder.ts';
import { longestTaskDuring } from './long-task.ts';
import { generated } from './puzzles.ts';
import { duration, rounded, type Row } from './row.ts';
import { quantile } from './timing.ts';

const TAPS = 30;
const PLAYS_A_LEVEL = 10;
const LONG_GAME = 10_000;

const BOARDS: readonly GenerateOptions[] = [
  { level: 'crazy', seed: 1 },
  { level: 'normal', width: 60, height: 40, islands: 800, seed: 1 },
];

export function bundleRow(): Row {
  const { length } = gzipSync(readFileSync(join(ROOT, 'dist/hashi-board.js')));
  return { what: 'hashi-board.js, gzipped', ours: `${rounded(length / 1000)} kB` };
}

export async function boardRows(): Promise<Row[]> {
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
    const codes = BOARDS.map((options) => writeCode(generated(options)));
    const taps = [];
    for (const code of codes) taps.push(await timeTaps(await open(code)));
    return [...taps, await timePlay(browser, await open()), await timeLongGame(await open(codes[0]))];
  } finally {
    await browser.close();
    site.close();
  }
}

/** From the pointer's release to the end of the next frame, which includes the wait for that frame. */
async function timeTaps(page: Page): Promise<Row> {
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
    times.push(await painted.evaluate(({ next }) => next));
  }
  const status = await page.locator('hashi-board').evaluate((board: HashiBoard) => board.status);
  if (status !== 'playing') throw new Error('The taps built nothing.');
  const what = `Tap to paint, ${await islands.count()} islands: median of ${TAPS}`;
  await page.close();
  return { what, ours: duration(quantile(times, 0.5)) };
}

/** The longest task from asking for a new puzzle, as Play does, until it is ready. */
async function timePlay(browser: Browser, page: Page): Promise<Row> {
  await page.getByRole('dialog').waitFor();
  const longest = await longestTaskDuring(browser, page, async () => {
    for (const level of LEVELS.standard.toReversed()) {
      for (let play = 0; play < PLAYS_A_LEVEL; play++) {
        await page.evaluate((level) => document.querySelector('hashi-board')!.newGame({ level }), level);
      }
    }
  });
  return { what: `Play, longest task: ${PLAYS_A_LEVEL} puzzles at each level`, ours: duration(longest) };
}

/** The script's time for one move, saving included, in the first and the last tenth of a game. */
async function timeLongGame(page: Page): Promise<Row> {
  const [first, last] = await page.evaluate(async (moves) => {
    const board = document.querySelector('hashi-board')!;
    const island = board.shadowRoot!.querySelector('[part=board] [part~=island]')!;
    const press = (key: string): boolean => island.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    const batches: number[] = [];
    for (let batch = 0; batch < 10; batch++) {
      const start = performance.now();
      // A mark is a whole change at once, so each adds to the history.
      for (let move = 0; move < moves / 10; move++) ['x', 'ArrowRight'].forEach(press);
      batches.push((performance.now() - start) / (moves / 10));
      await new Promise(requestAnimationFrame);
    }
    if (board.save()!.board!.past.split(' ').length <= moves) throw new Error('The moves were not made.');
    return [batches[0], batches[9]];
  }, LONG_GAME);
  const what = `A move, at the start and the end of a game of ${LONG_GAME.toLocaleString('en')}`;
  return { what, ours: `${duration(first)}, ${duration(last)}` };
}
