// Seeded players with fingers that miss the middle, wander and arc, who know only what How to play tells them.
import { generate, type GenerateOptions, solve, writeCode } from '@hashi-kit/engine';
import { islandAt } from '@hashi-kit/engine/internal/rules';
import * as fc from 'fast-check';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { fingersOn, islandSpots, pathBetween, PHONE, type Spot } from './phone.ts';
import { choose, onBoard, SCRIPT, useSite } from './site.ts';

const site = useSite();
const ARTICLE = '<div style="height: 3000px"></div>';
const RECORDER = `<script>window.moves = []; addEventListener('hashi-change', ({ detail }) => moves.push(detail.bridge))</script>`;
const movesOn = (page: Page) => page.evaluate<number[][]>('moves');

function puzzleFor(options: GenerateOptions) {
  const made = generate(options);
  if (!made.ok) throw new Error(made.error.message);
  return made.value;
}

/** Gives numbers from a range, the same ones for the same seed. */
async function dice(seed: number) {
  const rolls = await fc.sample(fc.noBias(fc.nat(9999)), { seed, numRuns: 5000 });
  return (from: number, to: number) => from + (rolls.pop()! / 10_000) * (to - from);
}

async function openArticle(attributes: string, above = '') {
  const body = `<style>h1 { display: none }</style>${RECORDER}${above}<hashi-board ${attributes}></hashi-board>${ARTICLE}${SCRIPT}`;
  const page = await site.open(body, PHONE);
  await page.locator('[part~=island]').first().waitFor({ state: 'attached' });
  return { page, ...(await fingersOn(page)) };
}

describe('a player who enters a Hard solution with 3 lives', () => {
  const GESTURES = ['pair', 'drag', 'water'] as const;

  it.each([...GESTURES, 'mix'].map((style, seed) => [style, seed] as const))(
    'builds nothing else by %s',
    { timeout: 120_000 },
    async (style, seed) => {
      const roll = await dice(seed);
      const puzzle = puzzleFor({ level: 'hard', seed });
      const { page, tap, trace } = await openArticle(`puzzle="${writeCode(puzzle)}" mistakes="lives"`);
      await page.getByText('Hard').waitFor();
      // The page's clock moves only as the player pauses, so a slow machine plays the same game.
      await page.clock.install();
      await page.clock.pauseAt(Date.now() + 60_000);
      const pause = (from: number, to: number) => page.clock.runFor(Math.round(roll(from, to)));
      const spots = await islandSpots(page);
      const cell = (await page.locator('[part=board] > svg').boundingBox())!.width / (puzzle.width + 0.2);
      const near = ({ x, y }: Spot, reach = 0.3): Spot => ({
        x: x + roll(-reach, reach) * cell,
        y: y + roll(-reach, reach) * cell,
      });
      const bridges = solve(puzzle)
        .solutions[0].map((bridge) => ({ bridge, turn: roll(0, 1) }))
        .sort((a, b) => a.turn - b.turn);

      const rings = () => page.locator('.island.selected').count();
      const meant: number[][] = [];
      let ringed: Spot | undefined;
      for (const { bridge } of bridges) {
        const [row, col, row2, col2, count] = bridge;
        const ends = [islandAt(puzzle, { row, col }), islandAt(puzzle, { row: row2, col: col2 })].map(
          (at) => spots[at],
        );
        const [a, b] = roll(0, 1) < 0.5 ? ends : ends.toReversed();
        const gesture = style === 'mix' ? GESTURES[Math.floor(roll(0, 3))] : style;
        // The board is woken by a tap, and the rings are left to go before a bridge starts from the ringed neighbour.
        if (gesture === 'drag' && meant.length === 0) await tap(near(a));
        await pause(150, 1500);
        while (gesture === 'pair' && a === ringed && (await rings()) > 0) await pause(200, 400);
        for (let built = 1; built <= count; built++) {
          const isQuick = roll(0, 1) < 0.7;
          await (isQuick ? pause(100, 800) : pause(1100, 2000));
          meant.push([row, col, row2, col2, built]);
          if (gesture === 'drag') {
            const end = near(pathBetween(a, b, 10)[Math.floor(roll(7, 11))]);
            await trace(pathBetween(near(a), end, 3).map((spot) => near(spot, 0.08)));
          } else if (gesture === 'water') {
            // On the line, in the cell next to one of the islands, on the side that no crossing line is nearer to.
            const share = (0.72 * cell) / Math.hypot(b.x - a.x, b.y - a.y);
            await tap(near({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }, 0.12));
          } else {
            if (built === 1 || !isQuick || roll(0, 1) < 0.4) await tap(near(a));
            await tap(near(b));
          }
        }
        ringed = gesture === 'pair' ? b : undefined;
      }
      expect(await movesOn(page)).toEqual(meant);
      expect(await onBoard(page, ({ status, mistakeCount }) => [status, mistakeCount])).toEqual(['won', 0]);
    },
  );
});

describe('a reader who is only scrolling', () => {
  const HARD = writeCode(puzzleFor({ level: 'hard', seed: 1 }));
  const LARGE = writeCode(puzzleFor({ level: 'normal', width: 25, height: 25, seed: 1 }));

  it.each([
    ['a Hard board', HARD],
    ['a 25×25 board', LARGE],
  ])('makes no move in 100 swipes over %s', { timeout: 120_000 }, async (_, code) => {
    const roll = await dice(code.length);
    const { page, trace } = await openArticle(`puzzle="${code}"`, ARTICLE);
    const backToBoard = () => onBoard(page, (board) => board.scrollIntoView({ block: 'center' }));
    await backToBoard();
    const { x, y, width, height } = (await page.locator('[part=board] > svg').boundingBox())!;
    let scrolls = 0;
    for (let swipe = 0; swipe < 100; swipe++) {
      const before = await page.evaluate('scrollY');
      const from = { x: x + roll(0, width), y: y + roll(0, height) };
      const rise = roll(50, 150) * (from.y > 320 ? -1 : 1);
      await trace(pathBetween(from, { x: from.x + roll(-0.7, 0.7) * rise, y: from.y + rise }, 3));
      if ((await page.evaluate('scrollY')) !== before) scrolls++;
      await backToBoard();
    }
    expect([await movesOn(page), await page.locator('.selected').count()]).toEqual([[], 0]);
    expect(scrolls).toBeGreaterThan(90);
  });

  it('makes no move in 200 two-finger pans of a zoomed board', { timeout: 120_000 }, async () => {
    const roll = await dice(2);
    const { page, trace } = await openArticle(`puzzle="${LARGE}"`);
    await choose(page, 'Zoom in', 'Zoom in', 'Zoom in');
    const { x, y, width, height } = (await page.locator('[part=board]').boundingBox())!;
    const views = new Set();
    for (let pan = 0; pan < 200; pan++) {
      const first = { x: x + roll(60, width - 120), y: y + roll(60, height - 90) };
      const second = { x: first.x + roll(35, 60), y: first.y + roll(-30, 30) };
      const [dx, dy] = [roll(-60, 60), roll(-60, 60)];
      await trace(...[first, second].map((from) => pathBetween(from, { x: from.x + dx, y: from.y + dy }, 2)));
      views.add(
        await page.locator('[part=board]').evaluate(({ scrollLeft, scrollTop }) => `${scrollLeft},${scrollTop}`),
      );
    }
    expect([await movesOn(page), await page.locator('.selected').count()]).toEqual([[], 0]);
    expect(views.size).toBeGreaterThan(100);
  });
});

it('keeps the second half of a double tap on Play, Continue or Resume from the board', async () => {
  const { page, touch } = await openArticle('');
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
