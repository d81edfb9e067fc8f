import { readFileSync } from 'node:fs';
import type { HashiBoard } from '@hashi-kit/board';
import { describe, expect, it } from 'vitest';
import { EIGHT, TALL } from '../../packages/board/src/testing/puzzles.ts';
import { choose, onBoard, SCRIPT, tap, useSite } from './site.ts';

const site = useSite();
const fixture = (name: string) =>
  JSON.parse(readFileSync(new URL(`../fixtures/saves/${name}`, import.meta.url), 'utf8'));

it('continues after a reload with the same bridges, clock, lives and undo history', async () => {
  const page = await site.open(`<hashi-board puzzle="${EIGHT}" mistakes="lives"></hashi-board>${SCRIPT}`);
  await tap(page, 'AB', 'DE', 'AD');
  await page
    .getByRole('timer')
    .filter({ hasNotText: /0:0[01]/ })
    .waitFor();
  // The last change has had no time to settle: leaving the page does it.
  await tap(page, 'FG');
  const before = await onBoard(page, (board) => board.elapsed);
  await page.reload();

  const after = await onBoard(page, ({ bridges, elapsed, status }) => ({ bridges, elapsed, status }));
  expect(after).toMatchObject({
    bridges: [
      [0, 0, 0, 2, 1],
      [0, 0, 2, 0, 1],
    ],
    status: 'playing',
  });
  expect(after.elapsed).toBeGreaterThanOrEqual(before);
  await page.getByRole('img', { name: '1 life left' }).waitFor();
  await choose(page, 'Undo');
  expect(await onBoard(page, (board) => board.bridges)).toEqual([[0, 0, 0, 2, 1]]);
});

it('shows each tab the moves of the other, and counts their one win once', async () => {
  const first = await site.open(`<hashi-board puzzle="${TALL}"></hashi-board>${SCRIPT}`);
  const second = await first.context().newPage();
  await second.goto(first.url());
  await tap(second, 'AB');
  await first.locator('[part~=bridge]').waitFor({ state: 'attached' });
  await tap(first, 'AC');
  for (const page of [first, second]) {
    await page.getByRole('dialog', { name: 'Solved!' }).waitFor();
    expect(await page.locator('dt:text-is("Wins") + dd').textContent()).toBe('1');
  }
});

it('opens a save with trials as the same trials', async () => {
  const page = await site.open(`<hashi-board puzzle="${EIGHT}"></hashi-board>${SCRIPT}`);
  await page
    .locator('hashi-board')
    .evaluate((board: HashiBoard, save) => board.restore(save), fixture('game-1-trials.json'));
  const counts = [];
  for (const key of ['d', 'd']) {
    counts.push(await onBoard(page, ({ bridges }) => bridges.length));
    await page.getByRole('button', { name: 'Undo' }).press(key);
  }
  expect([...counts, await onBoard(page, ({ bridges }) => bridges)]).toEqual([3, 2, [[0, 0, 0, 2, 1]]]);
});

it('continues either generated game of two browsers, and loses neither', async () => {
  const page = await site.open(`<hashi-board></hashi-board>${SCRIPT}`);
  await page.evaluate((stored: object) => {
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
  }, fixture('storage-3.json'));
  await page.reload();
  await choose(page, 'Continue · Easy · 0:05');
  expect([await onBoard(page, ({ code }) => code), await page.getByRole('timer').count()]).toEqual(['3x3:2a3e1', 0]);
  await choose(page, 'Menu', 'New puzzle', 'Continue · Normal · 0:12');
  expect(await onBoard(page, (board) => [board.code, board.bridges])).toEqual([EIGHT, [[0, 2, 0, 4, 1]]]);
});

describe('what the first release saved', () => {
  it('opens as the same game in progress', async () => {
    const page = await site.open(`<hashi-board puzzle="${EIGHT}"></hashi-board>${SCRIPT}`);
    const seen = await page.locator('hashi-board').evaluate((board: HashiBoard, save) => {
      board.restore(save);
      const { bridges, elapsed, mistakeCount } = board;
      board.redo();
      const redone = board.bridges.length;
      for (let step = 0; step < 9; step++) board.undo();
      return { bridges, seconds: Math.floor(elapsed / 10_000) * 10, mistakeCount, redone, undone: board.bridges };
    }, fixture('game-1.json'));
    expect(seen).toEqual({
      bridges: [
        [0, 0, 0, 2, 1],
        [0, 0, 2, 0, 2],
      ],
      seconds: 80,
      mistakeCount: 1,
      redone: 3,
      undone: [[0, 0, 0, 2, 1]],
    });
    await page.getByRole('img', { name: '2 lives left' }).waitFor();
  });

  it('opens from storage as the same statistics, finished puzzle, generated game and sound', async () => {
    const page = await site.open(`<hashi-board puzzle="${TALL}"></hashi-board>${SCRIPT}`, {}, (blank) =>
      blank.addInitScript((stored: object) => {
        for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
      }, fixture('storage-1.json')),
    );
    await page.getByRole('dialog', { name: 'Solved!' }).waitFor();
    expect(await page.locator('dd').allTextContents()).toEqual(['1', '0', '3×7', '0:41', '3', '1', '75%', '1', '2']);
    await onBoard(page, (board) => board.removeAttribute('puzzle'));
    await choose(page, 'Continue · Normal · 0:12');
    expect(await onBoard(page, (board) => [board.code, board.bridges])).toEqual([EIGHT, [[0, 2, 0, 4, 1]]]);
    await choose(page, 'Menu');
    await page.getByRole('button', { name: 'Sound', pressed: true }).waitFor();
  });
});
