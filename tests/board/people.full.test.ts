import { solve, writeCode } from '@hashi-kit/engine';
import { islandAt } from '@hashi-kit/engine/internal/rules';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import {
  ARTICLE,
  dice,
  movesFor,
  movesOn,
  openArticle,
  ORDERS,
  pairsOf,
  puzzleFor,
  type Roll,
  sizeUp,
  tapsFor,
} from './people.ts';
import { islandSpots, pathBetween, PHONE, type Spot } from './phone.ts';
import { choose, onBoard, useSite } from './site.ts';

const site = useSite();
const STILL = { reducedMotion: 'reduce' } as const;

/** The page's clock then moves only as the player pauses, from 80 ms to 3 s, so a slow machine plays the same game. */
async function pausing(page: Page, roll: Roll) {
  await page.getByText('Hard').waitFor();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  return () => page.clock.fastForward(Math.round(80 * (3000 / 80) ** roll(0, 1)));
}

const outcome = (page: Page) => onBoard(page, ({ status, mistakeCount }) => [status, mistakeCount]);

describe('a player who enters a Hard solution with 3 lives, and waits for nothing', () => {
  const players = ['pairs', 'keep'].flatMap((tapping) =>
    ['finger', 'mouse', 'keys'].flatMap((hand) => ORDERS.map((order) => ({ tapping, hand, order }))),
  );

  it.each(players.map((player, seed) => ({ ...player, seed })))(
    'builds nothing else under $tapping, by $hand, in the order $order',
    async ({ tapping, hand, order, seed }) => {
      const [roll, puzzle] = [await dice(seed), puzzleFor({ level: 'hard', seed })];
      const attributes = `puzzle="${writeCode(puzzle)}" mistakes="lives" tapping="${tapping}"`;
      const { page, tap } = await openArticle(site, attributes, '', { ...(hand === 'finger' && PHONE), ...STILL });
      const pause = await pausing(page, roll);
      const { spots, near } = await sizeUp(page, puzzle, roll);
      let focused = 0;
      if (hand === 'keys') await page.locator('[part~=island]').first().focus();
      async function enter(island: number) {
        const [from, to] = [puzzle.islands[focused], puzzle.islands[island]];
        const isNeighbour = pairs.some((pair) => focused !== island && pair.includes(focused) && pair.includes(island));
        const arrow = from.row === to.row ? (to.col > from.col ? 'Right' : 'Left') : to.row > from.row ? 'Down' : 'Up';
        const keys = isNeighbour
          ? [`Arrow${arrow}`]
          : Array<string>(Math.abs(island - focused)).fill(island > focused ? 'PageDown' : 'PageUp');
        for (const key of [...keys, 'Enter']) await page.keyboard.press(key);
        focused = island;
      }

      const pairs = pairsOf(puzzle, order, roll);
      for (const island of tapsFor(pairs, tapping)) {
        const spot = near(spots[island], 0.27);
        await (hand === 'finger' ? tap(spot) : hand === 'mouse' ? page.mouse.click(spot.x, spot.y) : enter(island));
        await pause();
      }
      expect([await movesOn(page), await outcome(page)]).toEqual([movesFor(puzzle, pairs), ['won', 0]]);
    },
  );

  it('builds nothing else by a mix of pairs, drags and taps on the water', async () => {
    const [roll, puzzle] = [await dice(1), puzzleFor({ level: 'hard', seed: 3 })];
    const { page, tap, trace } = await openArticle(site, `puzzle="${writeCode(puzzle)}" mistakes="lives"`);
    const pause = await pausing(page, roll);
    const { spots, cell, near } = await sizeUp(page, puzzle, roll);
    const pairs = pairsOf(puzzle, 'random', roll);
    for (const [at, [a, b]] of pairs.map((pair) => pair.map((end) => spots[end])).entries()) {
      if (at % 3 === 0) for (const spot of [a, b]) await tap(near(spot, 0.27));
      else if (at % 3 === 1) await trace(pathBetween(near(a), near(b), 3));
      else {
        // On the line, in the cell next to one of the islands, on the side that no crossing line is nearer to.
        const length = Math.hypot(b.x - a.x, b.y - a.y);
        const isTouching = length < 1.5 * cell;
        await tap(near(between(a, b, isTouching ? 0.5 : (0.72 * cell) / length), isTouching ? 0.05 : 0.12));
      }
      await pause();
    }
    expect([await movesOn(page), await outcome(page)]).toEqual([movesFor(puzzle, pairs), ['won', 0]]);
  });
});

const between = (a: Spot, b: Spot, share: number): Spot => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

describe.each([
  ['an 8×10 board in an article', puzzleFor({ level: 'normal', width: 8, height: 10, seed: 1 }), 0],
  ['a zoomed 25×25 board', puzzleFor({ level: 'normal', width: 25, height: 25, seed: 1 }), 3],
])('a reader who has played %s', (name, puzzle, zooms) => {
  async function play(roll: Roll) {
    const opened = await openArticle(site, `puzzle="${writeCode(puzzle)}"`, ARTICLE, { ...PHONE, ...STILL });
    const { page } = opened;
    await choose(page, ...Array<string>(zooms).fill('Zoom in'));
    /** Clears the board, brings it back to the middle of the screen and wakes it. It gives what had been built. */
    const comeBack = () =>
      page.evaluate(async () => {
        const board = document.querySelector('hashi-board')!;
        const { bridges } = board;
        const before = scrollY;
        board.restart();
        board.scrollIntoView({ block: 'center' });
        if (scrollY !== before) await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        board.shadowRoot!.querySelector<HTMLElement>('[role=timer]')!.click();
        return bridges;
      });
    await comeBack();
    return {
      ...opened,
      comeBack,
      room: (await page.locator('[part=board]').boundingBox())!,
      ...(await sizeUp(page, puzzle, roll)),
    };
  }

  it('builds with at most 3% of 200 swipes', async () => {
    const roll = await dice(name.length);
    const { swipeAndRest, comeBack, room, page } = await play(roll);
    await page.evaluate(
      `window.taken = 0; addEventListener('touchmove', (event) => setTimeout(() => (taken += event.defaultPrevented)), true)`,
    );
    let built = 0;
    for (let swipe = 0; swipe < 200; swipe++) {
      // How far a swipe pans depends on the machine's pace, so each starts from a seeded view and not from the last one's end.
      await page
        .locator('[part=board]')
        .evaluate(
          (board, [across, down]) =>
            board.scrollTo(
              across * (board.scrollWidth - board.clientWidth),
              down * (board.scrollHeight - board.clientHeight),
            ),
          [roll(0, 1), roll(0, 1)],
        );
      const from = { x: room.x + roll(0, room.width), y: room.y + roll(0, room.height) };
      // An article is scrolled up and down, and a zoomed board is panned every way.
      const angle = (Math.floor(roll(0, 4)) * Math.PI) / (zooms ? 2 : 1) + roll(-0.25, 0.25);
      const length = roll(190, 260);
      const path = pathBetween(from, { x: from.x + Math.sin(angle) * length, y: from.y + Math.cos(angle) * length }, 3);
      await swipeAndRest(path);
      built += (await comeBack()).length;
    }
    console.log(`${built} of 200 swipes built on ${name}.`);
    expect(built).toBeLessThanOrEqual(6);
    expect(await page.evaluate('taken'), 'moves that began on an island').toBeGreaterThan(20);
  });

  it('builds with each of 200 sloppy drags, let go from halfway to just past the neighbour', async () => {
    const roll = await dice(name.length);
    const { trace, comeBack, room, page, cell, near } = await play(roll);
    const spots = await islandSpots(page);
    const isInView = ({ x, y }: Spot) =>
      Math.abs(x - room.x - room.width / 2) < room.width / 2 - 12 &&
      Math.abs(y - room.y - room.height / 2) < room.height / 2 - 12;
    const lines = solve(puzzle)
      .solutions[0].map(([row, col, row2, col2]) => ({
        move: [row, col, row2, col2, 1],
        ends: [
          { row, col },
          { row: row2, col: col2 },
        ].map((end) => spots[islandAt(puzzle, end)]),
      }))
      .filter(({ ends }) => ends.every(isInView));
    for (let drag = 0; drag < 200; drag++) {
      const { move, ends } = lines[drag % lines.length];
      const [a, b] = roll(0, 1) < 0.5 ? ends : ends.toReversed();
      const length = Math.hypot(b.x - a.x, b.y - a.y);
      const end = between(a, b, roll(0.5, 1 + (0.6 * cell) / length));
      const aside = roll(-0.45, 0.45) * cell;
      const [start, finish] = [near(a), a.y === b.y ? { ...end, y: end.y + aside } : { ...end, x: end.x + aside }];
      await trace([start, near(between(start, finish, 0.5), 0.15), finish]);
      expect(await comeBack(), `drag ${drag}`).toEqual([move]);
    }
  });
});

describe('a reader who is only scrolling', () => {
  const HARD = writeCode(puzzleFor({ level: 'hard', seed: 1 }));
  const LARGE = writeCode(puzzleFor({ level: 'normal', width: 25, height: 25, seed: 1 }));

  it.each([
    ['a Hard board', HARD],
    ['a 25×25 board', LARGE],
  ])('makes no move in 100 swipes over %s', { timeout: 120_000 }, async (_, code) => {
    const roll = await dice(code.length);
    const { page, trace } = await openArticle(site, `puzzle="${code}"`, ARTICLE);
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
    const { page, trace } = await openArticle(site, `puzzle="${LARGE}"`);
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
