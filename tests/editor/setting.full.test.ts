import { describe, expect, it } from 'vitest';
import { paste, useEditor } from '../support/editor.ts';
import { linkTo, setterOf } from './testing/setter.ts';

const editor = useEditor();
const open = async (rows?: string) => setterOf(await editor.open(rows ? linkTo(rows) : {}));

describe('ways to set a puzzle', () => {
  it('clues first: places, numbers, moves and deletes islands', async () => {
    const setter = await open();
    await setter.expectVerdict(/One solution.* Fiendish/);
    await (await setter.openNew('Clues first', [5, 3])).getByRole('button', { name: 'Start' }).click();
    await setter.click([0, 0]);
    await setter.click([0, 0]);
    await setter.click([0, 4]);
    await setter.button('Number 3').click();
    await setter.click([2, 2]);
    await setter.expectRows('1...3/...../..?..');
    await setter.expectVerdict(/Unfinished The 3 at row 1, column 5 needs a neighbour for 2 more bridges. 1 other/);
    await setter.expectShapes('.island.waiting', 2);
    await setter.expectShapes('.island.fault', 0);

    await setter.drag([2, 2], [2, 4]);
    await setter.expectRows('1...3/...../....?');
    await setter.expectVerdict(/One solution/);
    await setter.click([2, 4], { button: 'right' });
    await setter.expectVerdict(/Unfinished The 3 at row 1, column 5 needs a neighbour/);
  });

  it('solution first: the clues follow the bridges', async () => {
    const setter = await open();
    await (await setter.openNew('Solution first', [5, 5])).getByRole('button', { name: 'Start' }).click();
    await setter.drag([2, 0], [2, 4]);
    await setter.click([2, 1]);
    await setter.drag([2, 4], [0, 4]);
    await setter.expectRows('....1/...../2...3/...../.....');
    await setter.expectVerdict(/One solution/);

    await setter.drag([0, 2], [4, 2]);
    await setter.expectMessage('Bridges cannot cross.');
    await setter.drag([2, 2], [4, 2]);
    await setter.expectRows('....1/...../2.5.3/...../..1..');
    await setter.expectShapes('.bridge', 6);
  });

  it('shape first: a painted shape is numbered, and one stroke is one undo', async () => {
    const setter = await open();
    const dialog = await setter.openNew('Shape first', [7, 5]);
    await dialog.getByRole('combobox', { name: 'Symmetry' }).selectOption('Mirror');
    await setter.button('Start').click();
    await setter.drag([0, 2], [0, 0], [4, 0], [4, 2]);
    await setter.expectRows('?.?.?.?/......./?.....?/......./?.?.?.?');
    await setter.button('Undo').click();
    await setter.expectVerdict(/No puzzle yet/);
    await setter.button('Redo').click();
    await setter.expectVerdict(/Waiting for numbers 10 islands/);

    await setter.choose('Normal');
    await setter.button('Number 10 islands').click();
    await setter.expectVerdict(/One solution.* Level Normal/);
    expect((await setter.rows()).replace(/\d/g, '#')).toBe('#.#.#.#/......./#.....#/......./#.#.#.#');
  });

  it('shape first: a heart becomes a hard puzzle', async () => {
    const setter = await open();
    await setter.openNew('Shape first');
    await setter.choose('Heart');
    await setter.button('Start').click();
    await setter.expectVerdict(/Waiting for numbers/);
    const heart = await setter.rows();
    await setter.choose('Hard');
    await setter.button(/Number \d+ islands/).click();
    await setter.expectVerdict(/One solution.* Level Hard/);
    expect((await setter.rows()).replace(/\d/g, '?')).toBe(heart);
  });

  it('shape first: takes a logo from a picture, and says when a file is none', async () => {
    const setter = await open();
    const dialog = await setter.openNew('Shape first');
    await setter.choose('Picture');
    const file = dialog.getByLabel('Picture file');
    await file.setInputFiles({ name: 'notes.png', mimeType: 'image/png', buffer: Buffer.from('not a picture') });
    await dialog.getByText('notes.png is not a picture').waitFor();

    const cross =
      '<svg xmlns="http://www.w3.org/2000/svg" width="50" height="50"><path d="M20 0h10v50h-10zM0 20h50v10h-50z"/></svg>';
    await file.setInputFiles({ name: 'cross.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(cross) });
    await dialog.getByRole('slider').fill('5');
    await dialog.getByText('9 islands on 9 × 9').waitFor();
    await setter.button('Start').click();
    await setter.expectShapes('.island.blank', 9);
  });

  it('shape first: shows the islands that make numbering impossible', async () => {
    const setter = await open('?.?../...../?.?../....?');
    await setter.button('Number 5 islands').click();
    await setter.page
      .getByRole('status', { name: 'Mending' })
      .getByText(/row 4, column 5/)
      .waitFor();
    await setter.expectShapes('.island.fault', 1);
  });

  it('starts from a generated puzzle, and explains a request that cannot be met', async () => {
    const setter = await open();
    const dialog = await setter.openNew('Generated', [3, 9]);
    await dialog.getByRole('radio', { name: 'Crazy' }).check();
    await setter.button('Generate').click();
    await dialog
      .getByRole('alert')
      .getByText(/5 to 60 cells a side/)
      .waitFor();
    await dialog.getByLabel('Width').fill('10');
    await setter.button('Generate').click();
    await setter.expectVerdict(/One solution.* Level Crazy/);
    expect((await setter.rows()).split('/').map((row) => row.length)).toEqual(new Array(9).fill(10));
  });

  it('generates more islands in the print style', async () => {
    const setter = await open();
    const counts = [];
    for (const style of [/Game style/, /Print style/]) {
      const dialog = await setter.openNew('Generated', [11, 13]);
      await dialog.getByRole('radio', { name: 'Easy' }).check();
      await setter.choose(style);
      await setter.button('Generate').click();
      await dialog.waitFor({ state: 'hidden' });
      counts.push(await setter.picture.locator('.clue').count());
    }
    expect(counts[1]).toBeGreaterThan(counts[0]);
  });
});

describe('editing', () => {
  it('selects and moves, turns, flips and trims, and undoes it all', async () => {
    const setter = await open('1.3../...../..2..');
    await setter.button('Select').click();
    await setter.drag([1, 3], [0, 0]);
    await setter.expectShapes('.island.selected', 2);
    await setter.page.keyboard.down('Shift');
    await setter.click([2, 2]);
    await setter.page.keyboard.up('Shift');
    await setter.drag([0, 0], [0, 2]);
    await setter.expectRows('..1.3/...../....2');
    await setter.button('Trim empty edges').click();
    await setter.button('Turn clockwise').click();
    await setter.expectRows('..1/.../2.3');
    await setter.button('Flip left to right').click();
    await setter.expectRows('1../.../3.2');
    for (let count = 0; count < 4; count++) await setter.button('Undo').click();
    await setter.expectRows('1.3../...../..2..');
    await setter.expectShapes('.island.selected', 3);
  });

  it('spares a locked island, and warns of touching ones and a broken symmetry', async () => {
    const setter = await open('1.1../.....');
    await setter.button('Lock').click();
    await setter.click([0, 0]);
    await setter.button('Erase').click();
    await setter.click([0, 0]);
    await setter.expectMessage('The island at row 1, column 1 is locked.');
    await setter.click([1, 2]);
    await setter.press('1');
    await setter.page.getByText('Two islands touch at row 1, column 3.').waitFor();
    await setter.page.getByRole('combobox', { name: 'Symmetry' }).selectOption('Half turn');
    await setter.button('Add partners').click();
    await setter.expectRows('1.1../..1.?');
  });

  it('resizes within the limit, and offers back the islands that fall off', async () => {
    const setter = await open('1.1');
    const width = setter.page.getByRole('group', { name: 'Board' }).getByLabel('Width');
    await width.fill('99999');
    await width.press('Enter');
    await setter.expectMessage(/over the limit of 200×200/);
    expect(await width.inputValue()).toBe('3');
    await width.fill('2');
    await width.press('Enter');
    await setter.expectRows('1.');
    await setter.page.getByRole('log').getByRole('button', { name: 'Undo' }).click();
    await setter.expectRows('1.1');
  });

  it('zooms and pans, and still hits the cell under the pointer', async () => {
    const water = '.'.repeat(40);
    const setter = await open(new Array(30).fill(water).join('/'));
    const whole = (await setter.picture.boundingBox())!;
    await setter.button('Zoom in').click();
    await setter.button('Zoom in').click();
    const before = await setter.pointOf([15, 20]);
    await setter.button('Pan').click();
    await setter.drag([15, 20], [15, 16]);
    expect((await setter.pointOf([15, 20])).x).toBeLessThan(before.x - 50);
    await setter.click([15, 20]);
    await setter.press('7');
    await setter.expectShapes('.island', 1);
    expect((await setter.rows()).split('/')[15][20]).toBe('7');
    await setter.button('Fit the board').click();
    expect(await setter.picture.boundingBox()).toEqual(whole);
  });

  it('opens a pasted puzzle, and leaves the draft as it was after a bad paste', async () => {
    const setter = await open();
    await paste(setter.page, '2.2\n...\n2.2');
    await setter.expectRows('2.2/.../2.2');
    await paste(setter.page, '3x3:2a2c2a9');
    await setter.page
      .getByRole('alert')
      .getByText(/column 11/i)
      .waitFor();
    await setter.press('Escape');
    await setter.expectRows('2.2/.../2.2');
    await setter.expectVerdict(/One solution/);
  });

  it('loses nothing in a reload', async () => {
    const setter = await open('...../...../.....');
    await setter.button('Bridges').click();
    await setter.drag([0, 0], [0, 4]);
    await setter.press('Shift+L', 'y');
    await setter.showPanel('Details');
    await setter.page.getByLabel('Author').fill('A. Setter');
    await setter.page.reload();
    await setter.expectRows('1...1/...../.....');
    await setter.expectShapes('.bridge:not(.found)', 1);
    await setter.expectShapes('.padlock', 1);
    await setter.showPanel('Details');
    expect(await setter.page.getByLabel('Author').inputValue()).toBe('A. Setter');
    expect(await setter.page.getByRole('combobox', { name: 'Symmetry' }).inputValue()).toBe('half');
  });
});
