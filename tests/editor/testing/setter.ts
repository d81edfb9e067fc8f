import { CELL, centreOf, cellAt, layOut } from '@hashi-kit/scene/internal';
import { writeCode } from '@hashi-kit/engine/formats';
import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

export type At = readonly [row: number, col: number];

/** The sample with two clues raised, so that four lines at its top left can go two ways. */
export const AMBIGUOUS =
  '2.4.4...2.1/......2..../4.3.5...2.1/......3..../4.1.....3.4/....3....../2.3...2.5.6/....1....../2.5...2.4.4';

const PATIENCE = { timeout: 30_000 };

/** For `open`: the editor on these rows. */
export function linkTo(rows: string) {
  return { hash: `#puzzle=${writeCode(puzzleOf(rows))}` };
}

/** The Set view as its user meets it: what can be seen, and real input. */
export function setterOf(page: Page) {
  const board = page.getByRole('application', { name: 'Board' });
  const picture = board.locator('hashi-surface > svg');
  const verdict = page.getByRole('status', { name: 'Verdict' });
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });

  async function layout() {
    const [, , width, height] = (await picture.getAttribute('viewBox'))!.split(' ').map(Number);
    const frame = layOut({ width: 0, height: 0, islands: [] }, { labels: true });
    return layOut(
      { width: (width - frame.width) / CELL, height: (height - frame.height) / CELL, islands: [] },
      { labels: true },
    );
  }

  /** The middle of a cell, in the window. */
  async function pointOf([row, col]: At) {
    const [shown, box] = [await layout(), (await picture.boundingBox())!];
    const { x, y } = centreOf(shown, { row, col });
    return { x: box.x + (x * box.width) / shown.width, y: box.y + (y * box.height) / shown.height };
  }

  /** The islands that are drawn, as rows parted by `/`. */
  async function rows() {
    const shown = await layout();
    const cells = Array.from({ length: shown.rows }, () => new Array<string>(shown.cols).fill('.'));
    const clues = await picture.evaluate((svg: SVGSVGElement) =>
      [...svg.querySelectorAll('.clue')].map((text) => {
        const { x, y, width, height } = text.getBoundingClientRect();
        const middle = new DOMPoint(x + width / 2, y + height / 2).matrixTransform(svg.getScreenCTM()!.inverse());
        return { x: middle.x, y: middle.y, sign: text.textContent };
      }),
    );
    for (const clue of clues) {
      const cell = cellAt(shown, clue);
      if (cell) cells[cell.row][cell.col] = clue.sign;
    }
    return cells.map((row) => row.join('')).join('/');
  }

  async function press(...keys: string[]) {
    for (const key of keys) await page.keyboard.press(key);
  }

  return {
    page,
    board,
    picture,
    verdict,
    button,
    pointOf,
    rows,
    press,
    async click(at: At, options?: { button: 'right' }) {
      const { x, y } = await pointOf(at);
      await page.mouse.click(x, y, options);
    },
    async drag(from: At, ...through: At[]) {
      const start = await pointOf(from);
      await page.mouse.move(start.x, start.y);
      await page.mouse.down();
      for (const at of through) {
        const { x, y } = await pointOf(at);
        await page.mouse.move(x, y, { steps: 3 });
      }
      await page.mouse.up();
    },
    choose: (name: string | RegExp) => page.getByRole('radio', { name, exact: true }).check(),
    showPanel: (name: 'Mend' | 'Trace' | 'Details') => page.getByRole('tab', { name }).click(),
    /** Opens the New dialog on a way to start, and sets the board's size if one is given. */
    async openNew(way: string, size?: readonly [width: number, height: number]) {
      await button('New').click();
      const dialog = page.getByRole('dialog', { name: 'New puzzle' });
      await dialog.getByRole('radio', { name: way }).check();
      for (const [index, side] of size?.entries() ?? [])
        await dialog.getByLabel(['Width', 'Height'][index]).fill(String(side));
      return dialog;
    },
    expectRows: (expected: string) => expect.poll(rows, PATIENCE).toBe(expected),
    expectVerdict: (words: RegExp) =>
      expect.poll(async () => (await verdict.innerText()).replace(/\s+/g, ' '), PATIENCE).toMatch(words),
    /** How many shapes of a kind the board comes to show. */
    expectShapes: (selector: string, count: number) =>
      expect.poll(() => picture.locator(selector).count(), PATIENCE).toBe(count),
    expectMessage: (text: string | RegExp) => page.getByRole('log').getByText(text).waitFor(),
  };
}
