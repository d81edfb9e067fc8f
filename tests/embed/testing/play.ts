import { type Bridge, type Puzzle, readCode, solve } from '@hashi-kit/engine';
import { islandAt, puzzleOf } from '@hashi-kit/engine/internal/rules';
import type { HashiBoard } from '@hashi-kit/board';
import type { Locator } from 'playwright-core';
import { expect } from 'vitest';

export const SMALL = puzzleOf('3..2/..../2.1.');
export const OTHER = puzzleOf('2.5.1/...../..3.1');

export const PATIENTLY = { timeout: 20_000 };

export function read<Name extends 'code' | 'status' | 'bridges'>(board: Locator, name: Name) {
  return board.evaluate((element: HashiBoard, key: Name) => element[key], name);
}

export async function whenShown(board: Locator) {
  await board.locator('[part~=island]').first().waitFor();
  return board;
}

export async function puzzleOn(board: Locator): Promise<Puzzle> {
  const puzzle = readCode((await read(await whenShown(board), 'code')) ?? '');
  if (!puzzle.ok) throw new Error(puzzle.error.message);
  return puzzle.value;
}

/** Builds bridges by dragging with the mouse. */
export async function build(board: Locator, bridges: readonly Bridge[]) {
  const puzzle = await puzzleOn(board);
  const { mouse } = board.page();
  const islands = board.locator('[part~=island]');
  await board.scrollIntoViewIfNeeded();
  // Hovering waits until the board has stopped moving and takes the pointer, in a frame too.
  await islands.first().hover();
  const boxes = await Promise.all(puzzle.islands.map((_, index) => islands.nth(index).boundingBox()));
  const moveTo = (row: number, col: number) => {
    const { x, y, width, height } = boxes[islandAt(puzzle, { row, col })]!;
    return mouse.move(x + width / 2, y + height / 2);
  };
  for (const [row1, col1, row2, col2, count] of bridges) {
    for (let built = 0; built < count; built++) {
      await moveTo(row1, col1);
      await mouse.down();
      await moveTo(row2, col2);
      await mouse.up();
    }
  }
}

export async function playToWin(board: Locator) {
  await build(board, solve(await puzzleOn(board)).solutions[0]);
  await expect.poll(() => read(board, 'status'), PATIENTLY).toBe('won');
}

export function seaOf(board: Locator) {
  return board.locator('.frame').evaluate((frame) => getComputedStyle(frame).backgroundColor);
}
