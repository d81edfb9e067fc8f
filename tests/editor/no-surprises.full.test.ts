// Each of these once changed a puzzle, or hid a control, without a word.
import { describe, expect, it } from 'vitest';
import { axeViolations, paste, useEditor } from '../support/editor.ts';
import { linkTo, setterOf } from './testing/setter.ts';

const editor = useEditor();
const open = async (rows: string) => setterOf(await editor.open(linkTo(rows)));

/** Large enough to lie under a dialog's buttons. */
const ROOMY = `1.1${'.'.repeat(27)}${`/${'.'.repeat(30)}`.repeat(19)}`;

describe('a double click acts once', () => {
  it.each([
    ['Cancel', ROOMY],
    ['Start', ROOMY.replace(/\d/g, '.')],
  ])('on %s in New, over the board', async (name, rows) => {
    const setter = await open(ROOMY);
    const button = (await setter.openNew('Clues first', [30, 20])).getByRole('button', { name });
    const [box, board] = [(await button.boundingBox())!, (await setter.picture.boundingBox())!];
    expect(box.x + 4).toBeLessThan(board.x + board.width);
    expect(box.y + 10).toBeLessThan(board.y + board.height);
    await setter.page.mouse.move(box.x + 4, box.y + 10);
    for (const clickCount of [1, 2]) {
      await setter.page.mouse.down({ clickCount });
      await setter.page.mouse.up({ clickCount });
    }
    await setter.expectRows(rows);
    expect(await setter.button('Undo').getAttribute('aria-disabled')).toBe('true');
  });

  it('but twice on a button that repeats', async () => {
    const setter = await open('3..2/..../2.1.');
    await setter.button('Turn clockwise').dblclick();
    await setter.expectRows('.1.2/..../2..3');
  });
});

it('keeps a double bridge when a longer one is dragged along it', async () => {
  const setter = await open('2.2../...../.....');
  await setter.expectVerdict(/One solution/);
  await setter.press('b');
  await setter.drag([0, 0], [0, 4]);
  await setter.expectRows('2.3.1/...../.....');
});

it('edits nothing under the trace, by key or by button', async () => {
  const rows = '3..2./...../2.1..';
  const setter = await open(rows);
  await setter.expectVerdict(/One solution/);
  await setter.press('.');
  await setter.button('Next step').waitFor();
  await setter.press('t', 'Shift+T', 'f', 'Shift+F', 'ControlOrMeta+Shift+ArrowRight', 'c', 'y');
  await setter.button('Turn clockwise').click();
  const width = setter.page.getByRole('spinbutton', { name: 'Width' });
  await width.click();
  await setter.press('ControlOrMeta+a', '7', 'Enter');
  await setter.expectMessage('The board is showing the trace, so it cannot be edited.');
  expect(await width.inputValue()).toBe('5');
  expect(await setter.button('Undo').getAttribute('aria-disabled')).toBe('true');

  await setter.button('Back to editing').click();
  await setter.expectRows(rows);
  await setter.press('f');
  await setter.expectRows('.2..3/...../..1.2');
});

it('says which repairs make islands touch, before they are applied', async () => {
  const setter = await open('1.5.1/...../.....');
  await setter.expectVerdict(/No solution|Unfinished/);
  const repairs = setter.page.getByRole('list', { name: 'Repairs' }).getByRole('listitem');
  const seen = new Set<boolean>();
  for (let index = 0, count = 1; index < count && seen.size < 2; index++) {
    await setter.press('r');
    const warns = (await repairs.nth(index).innerText()).includes('Makes islands touch');
    count = await repairs.count();
    await repairs.nth(index).getByRole('button', { name: 'Apply' }).click();
    await setter.expectVerdict(/One solution/);
    expect(await setter.page.getByText(/islands touch/).count()).toBe(Number(warns));
    seen.add(warns);
    await setter.press('ControlOrMeta+z');
    await setter.page.mouse.move(0, 0);
  }
  expect(seen.size).toBe(2);
});

it.each([
  [360, 640],
  [375, 667],
])('shows size, symmetry, Redo and the verdict with the board on a phone of %i by %i', async (width, height) => {
  const profile = await editor.newProfile({ viewport: { width, height }, hasTouch: true, isMobile: true });
  const setter = setterOf(await editor.open({ profile, ...linkTo('3..2/..../2.1.') }));
  const { page } = setter;
  await setter.expectVerdict(/One solution/);
  const bar = page.getByRole('group', { name: 'Board' });
  for (const control of [
    bar.getByLabel('Width'),
    bar.getByLabel('Symmetry'),
    setter.button('Redo'),
    setter.verdict.getByRole('heading'),
  ]) {
    const box = (await control.boundingBox())!;
    expect(box.y + box.height).toBeLessThanOrEqual(height);
    expect(box.x + box.width).toBeLessThanOrEqual(width);
  }
  await bar.getByLabel('Width').tap();
  await setter.press('ControlOrMeta+a', '5', 'Enter');
  await setter.button('Undo').tap();
  await setter.expectRows('3..2/..../2.1.');
  await setter.button('Redo').tap();
  await setter.expectRows('3..2./...../2.1..');
});

describe('a grid that could be read in two ways', () => {
  const STRAY = '4,,,\n,,,\n3,,,2\n,,,\n2,,1,';

  async function pasteOver(text: string) {
    const setter = await open('1.1');
    await paste(setter.page, text);
    const dialog = setter.page.getByRole('dialog', { name: 'Which did you mean?' });
    await dialog.getByRole('img').first().waitFor();
    return { ...setter, dialog };
  }

  it('is shown both ways, and Enter takes it as written', async () => {
    const setter = await pasteOver(STRAY);
    expect(await setter.dialog.getByRole('img').count()).toBe(2);
    expect(await axeViolations(setter.page)).toEqual([]);
    await setter.press('Enter');
    await setter.expectRows('4.../..../3..2/..../2.1.');
    await setter.expectVerdict(/No solution|Unfinished/);
  });

  it('imports nothing after Escape, and then takes the other reading if it is chosen', async () => {
    const setter = await pasteOver(STRAY);
    await setter.press('Escape');
    await setter.expectRows('1.1');
    await paste(setter.page, STRAY);
    await setter.dialog.waitFor();
    await setter.press('ArrowRight', 'Enter');
    await setter.expectRows('3..2/..../2.1.');
  });

  it('becomes a collection if it is several puzzles', async () => {
    const setter = await pasteOver('3,,,2,,2,,3\n,,,,,,,\n2,,1,,,,,1');
    await setter.choose('As 2 puzzles');
    await setter.press('Enter');
    await setter.expectMessage(/Imported 2 puzzles/);
  });
});
