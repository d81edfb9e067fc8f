import type { Locator, Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { axeViolations, showView, useEditor } from '../support/editor.ts';
import { AMBIGUOUS, type At, linkTo, setterOf } from './testing/setter.ts';

const editor = useEditor();

it.each(['light', 'dark'] as const)('has no axe violation in any panel, in the %s', async (colorScheme) => {
  const profile = await editor.newProfile({ colorScheme, reducedMotion: 'reduce' });
  const page = await editor.open({ profile, ...linkTo(AMBIGUOUS) });
  const setter = setterOf(page);
  const check = async (state: string) => expect(await axeViolations(page), state).toEqual([]);

  await setter.button('Find repairs').click();
  await setter.button('Apply').first().hover();
  await check('several solutions, and repairs');
  await setter.button('Undo').focus();
  await setter.click([0, 0]);
  await setter.press('1', 'ArrowDown', 'ArrowDown', '3');
  await setter.showPanel('Trace');
  await page.getByRole('button', { name: /Look-ahead/ }).click();
  await check('one solution, and the trace');
  await setter.button('Islands').click();
  await setter.click([1, 0]);
  await setter.press('8', 'Shift+L', 'Delete', 'y', 'd');
  await setter.expectVerdict(/No solution The 8/);
  await check('no solution, warnings, a message and the details');

  await setter.button('Keyboard shortcuts').click();
  await check('shortcuts');
  await setter.press('Escape');
  await setter.openNew('Generated');
  await check('a generated puzzle');
  await setter.choose(/Shape first/);
  await setter.choose('Letters');
  await check('a shape');
  await setter.press('Escape');
  await setter.button('Import').click();
  await check('import');
  await setter.press('Escape');

  await setter.press('ControlOrMeta+z', 'ControlOrMeta+z', 'ControlOrMeta+z', 'ControlOrMeta+z');
  for (const view of ['Play', 'Export', 'Print', 'Library'] as const) {
    await showView(page, view);
    await check(view);
  }
});

async function tabTo(page: Page, target: Locator) {
  await target.waitFor();
  for (let stops = 0; stops < 80; stops++) {
    if (await target.evaluate((element) => element.matches(':focus'))) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${String(target)}.`);
}

it('works by keyboard alone', async () => {
  const page = await editor.open();
  const setter = setterOf(page);
  const { press } = setter;
  const dialog = page.getByRole('dialog', { name: 'New puzzle' });

  await press('n');
  await tabTo(page, dialog.getByLabel('Width'));
  await press('3', 'Tab', '3', 'Enter');
  await setter.expectRows('.../.../...');
  await press('3', 'ArrowRight', 'ArrowRight', '3', 'ArrowDown', 'ArrowDown', '3', 'ArrowLeft', 'ArrowLeft', '3');
  await setter.expectVerdict(/Several solutions/);
  expect(await page.getByRole('status', { name: 'Cursor' }).innerText()).toBe('Row 3, column 1: island 3');
  await press('x');
  await setter.expectShapes('.bridge', 6);

  await press('r');
  await tabTo(page, setter.button('Apply').first());
  await setter.picture.locator('.island.changed').first().waitFor();
  await press('Enter');
  await setter.expectVerdict(/One solution/);
  await press('.');
  await page.getByText(/^Step 1 of/).waitFor();

  await press('ControlOrMeta+z', 'ControlOrMeta+Shift+ArrowRight');
  await setter.expectRows('3.3./..../3.3.');
  await tabTo(page, setter.board);
  await press('v', 'Shift+ArrowRight', 'Shift+ArrowRight', 'Alt+ArrowRight');
  await setter.expectRows('3.3./..../.3.3');
  await press('Delete', 'i', 'ArrowLeft', 'Space');
  await setter.expectVerdict(/Unfinished/);
  await press('Shift+ArrowUp', 'Shift+ArrowUp', 'ArrowUp', 'ArrowUp', 'Shift+ArrowLeft');
  await tabTo(page, setter.button('Number from the bridges'));
  await press('Enter');
  await setter.expectRows('1.3./..../..2.');
  await press('c', 't', 'Shift+F');
  await setter.expectRows('2.3/.../..1');

  await press('h');
  await page.getByRole('dialog', { name: 'Keyboard shortcuts' }).getByText('Turn clockwise').waitFor();
  await press('t', 'Escape', 'd');
  await tabTo(page, page.getByLabel('Author'));
  await page.keyboard.type('tf 12');
  await setter.expectRows('2.3/.../..1');
  await press('Tab', 'Shift+Tab', 'Shift+Tab', 'Shift+Tab', 'Alt+3');
  await tabTo(page, setter.button('Copy code'));
  await press('Enter');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('author="tf 12"');
});

it.each([
  ['upright', 820, 1180],
  ['on its side', 1024, 768],
])('works by touch on a tablet held %s', async (_, width, height) => {
  const profile = await editor.newProfile({ viewport: { width, height }, hasTouch: true, isMobile: true });
  const page = await editor.open({ profile, ...linkTo('.../.../...') });
  const setter = setterOf(page);
  const screen = await profile.newCDPSession(page);
  async function touch(...path: At[]) {
    for (const [index, at] of path.entries()) {
      const touchPoints = [await setter.pointOf(at)];
      await screen.send('Input.dispatchTouchEvent', { type: index === 0 ? 'touchStart' : 'touchMove', touchPoints });
    }
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  async function tap(at: At) {
    const { x, y } = await setter.pointOf(at);
    await page.touchscreen.tap(x, y);
  }

  await tap([1, 1]);
  await setter.button('Number 4').tap();
  await touch([1, 1], [0, 1], [0, 0]);
  await setter.expectRows('4../.../...');
  await setter.button('Bridges').tap();
  await touch([0, 0], [0, 1], [0, 2]);
  await touch([0, 2], [1, 2], [2, 2]);
  await touch([2, 2], [2, 1], [2, 0]);
  await touch([2, 0], [1, 0], [0, 0]);
  await tap([0, 1]);
  await tap([2, 1]);
  await setter.expectRows('4.?/.../?.?');
  await setter.button('Number from the bridges').tap();
  await setter.expectRows('3.3/.../3.3');

  await setter.button('Find repairs').tap();
  await page.getByRole('list', { name: 'Repairs' }).getByRole('button').first().tap();
  await expect.poll(setter.rows).not.toBe('3.3/.../3.3');
  await setter.button('Apply').first().tap();
  await setter.expectVerdict(/One solution/);

  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  for (const control of await page.getByRole('button').all()) {
    const box = (await control.boundingBox())!;
    expect(Math.min(box.width, box.height), await control.innerHTML()).toBeGreaterThanOrEqual(40);
  }
});
