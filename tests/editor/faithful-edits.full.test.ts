import { describe, expect, it } from 'vitest';
import { useEditor } from '../support/editor.ts';
import { linkTo, setterOf } from './testing/setter.ts';

const editor = useEditor();

async function open(rows: string, symmetry?: string) {
  const setter = setterOf(await editor.open(linkTo(rows)));
  const bar = setter.page.getByRole('group', { name: 'Board' });
  const [width, symmetryField] = [bar.getByLabel('Width'), bar.getByLabel('Symmetry')];
  if (symmetry) await symmetryField.selectOption(symmetry);
  async function setWidth(cells: number) {
    await width.fill(String(cells));
    await width.press('Enter');
  }
  return { ...setter, width, symmetryField, setWidth };
}

describe('an edit does what was asked, or is refused, or says what else it did', () => {
  it('keeps the cursor and the selection on their islands through a resize, a trim, a turn and a flip', async () => {
    const setter = await open('1.2.3.4/......./5.6.7.8', 'Half turn');
    await setter.click([0, 2]);
    await setter.setWidth(11);
    await setter.button('Delete island').click();
    await setter.expectRows('..1...3.4../.........../..5.6...8..');

    await setter.symmetryField.selectOption('No symmetry');
    await setter.button('Select').click();
    await setter.drag([1, 5], [2, 2]);
    await setter.press('c', 't', 'f');
    await setter.expectShapes('.island.selected', 2);
    await setter.press('Delete');
    await setter.expectRows('1../.../.../.../3../.../4.8');
  });

  it('gives a partner back its number after a visit to the axis', async () => {
    const setter = await open('1...2', 'Mirror');
    await setter.drag([0, 0], [0, 2]);
    await setter.expectMessage('That also removed the 2 at row 1, column 5.');
    await setter.drag([0, 2], [0, 0]);
    await setter.expectRows('1...2');
  });

  it('refuses to move everything under a half turn', async () => {
    const setter = await open('...../.1.2./...../.3.4./.....', 'Half turn');
    await setter.click([1, 1]);
    await setter.press('ControlOrMeta+a', 'Alt+ArrowRight');
    await setter.expectMessage(/would break the symmetry/);
    await setter.expectRows('...../.1.2./...../.3.4./.....');
  });

  it('keeps a quarter turn through a resize', async () => {
    const setter = await open('2.2/.../2.2', 'Quarter turn');
    await setter.setWidth(5);
    await setter.expectRows('...../.2.2./...../.2.2./.....');
    await setter.expectMessage('The board is 5 × 5, to keep its symmetry.');
    expect(await setter.symmetryField.inputValue()).toBe('quarter');
  });

  it('paints every other cell under a mirror on an even width', async () => {
    const setter = await open('......../........', 'Mirror');
    await setter.button('Shape').click();
    await setter.drag([0, 0], [0, 7]);
    await setter.expectRows('?.?..?.?/........');
  });

  it('keeps typed clues under a stroke of Bridges', async () => {
    const rows = '3.2..1/....../4....3/....../2.2..2/......';
    const setter = await open(rows);
    await setter.expectVerdict(/No solution/);
    await setter.button('Bridges').click();
    await setter.drag([0, 0], [0, 2]);
    await setter.page.getByText('they stay as you typed them').waitFor();
    await setter.expectShapes('.bridge', 1);
    await setter.expectRows(rows);
  });

  it('gives back the drawn bridges of an island that is moved away and back', async () => {
    const setter = await open('.../.../...');
    await setter.button('Bridges').click();
    await setter.drag([0, 0], [0, 2]);
    await setter.drag([0, 2], [2, 2]);
    await setter.click([0, 2]);
    await setter.press('Alt+ArrowLeft');
    await setter.expectMessage('That also took away 1 drawn bridge and changed 2 numbers to match the bridges.');
    await setter.press('Alt+ArrowRight');
    await setter.expectRows('1.2/.../..1');
    await setter.expectShapes('.bridge:not(.found)', 2);
  });

  it('edits the solution that is on show', async () => {
    const setter = await open('3.3/.../3.3');
    await setter.button('Bridges').click();
    const results = [];
    for (const solution of ['Solution 1', 'Solution 2']) {
      await setter.choose(solution);
      await setter.click([0, 1]);
      await expect.poll(setter.rows).not.toBe('3.3/.../3.3');
      results.push(await setter.rows());
      await setter.button('Undo').click();
    }
    expect(results.sort()).toEqual(['1.1/.../3.3', '4.4/.../3.3']);
  });

  it('does not edit a board that shows the trace', async () => {
    const setter = await open('1.3.2/.....');
    await setter.showPanel('Trace');
    await setter.page.getByRole('slider', { name: 'Step' }).waitFor();
    await setter.click([1, 1]);
    await setter.drag([0, 0], [1, 0]);
    await setter.click([0, 2], { button: 'right' });
    await setter.press('5', '5');
    await setter.button('Back to editing').click();
    await setter.expectRows('1.3.2/.....');
    await setter.click([1, 1]);
    await setter.expectRows('1.3.2/.?...');
  });

  it('undoes with Ctrl+Z while a field has the focus', async () => {
    const setter = await open('1.1');
    await setter.setWidth(5);
    await setter.expectRows('1.1..');
    await setter.width.fill('77');
    await setter.press('ControlOrMeta+z');
    expect([await setter.width.inputValue(), await setter.rows()]).toEqual(['5', '1.1..']);
    await setter.press('ControlOrMeta+z');
    await setter.expectRows('1.1');
    await setter.symmetryField.focus();
    await setter.press('ControlOrMeta+Shift+z');
    await setter.expectRows('1.1..');
  });
});
