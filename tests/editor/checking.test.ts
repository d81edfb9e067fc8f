import { describe, expect, it } from 'vitest';
import { showView, useEditor } from '../support/editor.ts';
import { AMBIGUOUS, linkTo, setterOf } from './testing/setter.ts';

const editor = useEditor();
const open = async (rows?: string) => setterOf(await editor.open(rows ? linkTo(rows) : {}));

describe('the verdict', () => {
  it('shows what all solutions share and where they differ, and flips between two', async () => {
    const setter = await open('3.3/.../3.3');
    await setter.expectVerdict(/Several solutions They differ on the 4 highlighted lines/);
    await setter.expectShapes('.halo.differs', 4);
    await setter.expectShapes('.bridge', 4);
    await setter.choose('Solution 1');
    await setter.expectShapes('.bridge', 6);
    const first = await setter.picture.screenshot();
    await setter.choose('Solution 2');
    await expect.poll(async () => first.equals(await setter.picture.screenshot())).toBe(false);
  });

  it('is never that of an earlier puzzle', async () => {
    const setter = await open('2.2');
    await setter.expectVerdict(/One solution/);
    await setter.click([0, 0]);
    // Every pairing of the first clue with a verdict that the page ever holds.
    const seen = await setter.page.evaluateHandle(
      ([picture, verdict]) => {
        const pairs = new Set<string>();
        const note = () =>
          pairs.add(`${picture.querySelector('.clue')!.textContent} ${verdict.querySelector('h2')!.innerText}`);
        const observer = new MutationObserver(() => requestAnimationFrame(note));
        for (const node of [picture, verdict])
          observer.observe(node, { subtree: true, childList: true, characterData: true });
        return pairs;
      },
      [await setter.picture.elementHandle(), await setter.verdict.elementHandle()],
    );
    await setter.press(...'12121212', '1');
    await setter.expectVerdict(/No solution/);
    const pairs = () => seen.evaluate((set) => [...set]);
    await expect.poll(pairs).toContain('1 No solution');
    expect(await pairs()).not.toContain('1 One solution');
    expect(await pairs()).not.toContain('2 No solution');
  });
});

describe('repair', () => {
  it('previews on hover, spares a lock, and applies in one click', async () => {
    const setter = await open(AMBIGUOUS);
    await setter.click([0, 2]);
    await setter.button('Lock or unlock').click();
    await setter.button('Find repairs').click();
    const repairs = setter.page.getByRole('list', { name: 'Repairs' }).getByRole('listitem');
    await repairs.first().waitFor();
    for (const repair of await repairs.all()) {
      await repair.hover();
      await expect.poll(setter.rows).not.toBe(AMBIGUOUS);
      expect((await setter.rows())[2]).toBe('4');
      await setter.verdict.hover();
      await setter.expectRows(AMBIGUOUS);
    }

    await repairs.first().hover();
    await setter.picture.locator('.island.changed').first().waitFor();
    const previewed = await setter.rows();
    await repairs.first().getByRole('button', { name: 'Apply' }).click();
    await setter.expectVerdict(/One solution/);
    await setter.expectRows(previewed);
    await setter.button('Undo').click();
    await setter.expectRows(AMBIGUOUS);
  });

  it('brings a sound puzzle to a chosen level', async () => {
    const setter = await open();
    await setter.expectVerdict(/Level Fiendish/);
    await setter.button('Find repairs').click();
    await setter.page.getByText('There is nothing to repair.').waitFor();
    await setter.choose('Hard');
    await setter.button('Find repairs').click();
    await setter.button('Apply').first().click();
    await setter.expectVerdict(/One solution.* Level Hard/);
  });
});

describe('the trace', () => {
  it('jumps from the chart, follows a look-ahead, scrubs, plays and changes ladder', async () => {
    const setter = await open();
    const { page } = setter;
    await setter.showPanel('Trace');
    const steps = page.getByRole('list', { name: 'Steps' }).locator('> li');
    const scrubber = page.getByRole('slider', { name: 'Step' });
    await page.getByRole('img', { name: 'Difficulty along the solve' }).locator('[data-level=fiendish]').click();
    await page
      .getByRole('status', { name: 'This step' })
      .getByText(/^\s*Suppose .* A: row 1, column 1/)
      .waitFor();
    await setter.expectShapes('text.letter', 5);
    const reasoning = page.getByRole('list', { name: 'Reasoning' }).getByRole('button');
    await reasoning.last().click();
    await setter.button('Previous step').click();
    await setter.picture.locator('.island.fault').first().waitFor();
    expect(await setter.picture.locator('.bridge[stroke-dasharray]').count()).toBeGreaterThan(0);

    await reasoning.nth(1).click();
    await setter.expectShapes('.island.fault', 0);
    await setter.expectShapes('.island.hinted', 1);

    const count = Number(await scrubber.getAttribute('max'));
    expect(await steps.count()).toBeLessThan(15);
    await page.getByRole('checkbox', { name: 'Short form' }).uncheck();
    await expect.poll(() => steps.count()).toBe(count);

    await scrubber.fill(String(count - 2));
    await setter.button('Play the solve').click();
    await page.getByText(`Step ${count} of ${count}`).waitFor();
    await setter.expectShapes('.bridge[stroke-dasharray]', 0);

    await page.getByRole('combobox', { name: 'Ladder' }).selectOption('classic');
    await page.getByText(/^\s*Look-ahead ×/).waitFor();
    await page.getByText(/Connectivity ×/).waitFor({ state: 'detached' });
  });
});

it('test-plays the draft in a real board, and afresh after an edit', async () => {
  const setter = await open('2.2');
  const game = setter.page.locator('editor-play hashi-board');
  const islands = game.locator('[part~=island]');
  const build = () => islands.first().dragTo(islands.last());
  await showView(setter.page, 'Play');
  await build();
  await build();
  await game.and(setter.page.locator(':state(won)')).waitFor();

  await showView(setter.page, 'Set');
  await setter.press('ControlOrMeta+a', '1');
  await showView(setter.page, 'Play');
  await game.and(setter.page.locator(':state(idle)')).waitFor();
  await build();
  await game.and(setter.page.locator(':state(won)')).waitFor();
});
