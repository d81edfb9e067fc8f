import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Locator, Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { axeViolations, showView, useEditor } from '../support/editor.ts';
import { DIST } from '../support/serve-folder.ts';
import { AMBIGUOUS, linkTo, setterOf } from './testing/setter.ts';

const editor = useEditor();
const open = async (rows?: string) => setterOf(await editor.open(rows ? linkTo(rows) : {}));

describe('explanations', () => {
  it('shows a repair as a thumbnail and a line', async () => {
    const setter = await open(AMBIGUOUS);
    await setter.button('Find repairs').click();
    const repairs = setter.page.getByRole('list', { name: 'Repairs' }).getByRole('listitem');
    await repairs.first().waitFor();
    for (const repair of await repairs.all()) {
      expect(await repair.locator('.thumbnail :is(.changed, .gone)').count()).toBeGreaterThan(0);
      expect((await repair.getByRole('button').first().innerText()).length).toBeLessThan(110);
      expect(await repair.innerText()).not.toMatch(/bridge/);
    }
  });

  it('blames a stray ?', async () => {
    const setter = await open('1.3.2/...../..?..');
    await setter.expectVerdict(/The \? at row 3, column 3 does not fit/);
    await setter.expectShapes('.island.fault', 1);
  });

  it('explains its terms where they appear', async () => {
    const { page } = await open();
    await page.getByText('What do these mean?').click();
    for (const term of ['Classic.', 'Score.', 'All islands connect.'])
      await page.getByText(term, { exact: true }).waitFor();
    await page.getByText('What are levels and ladders?').click();
    await page.getByText('The standard ladder has five.').waitFor();
  });

  it('has a manual that needs no other site, with no broken link or picture', async () => {
    const { page } = await open();
    const opening = page.context().waitForEvent('page');
    await page.getByRole('link', { name: 'Manual', exact: true }).click();
    const manual = await opening;
    await manual.getByRole('heading', { name: 'Setting puzzles' }).waitFor();
    expect(await axeViolations(manual)).toEqual([]);
    const broken = await manual.evaluate(async () => {
      const pages = new Map<string, Document | undefined>();
      async function read({ pathname }: { pathname: string }) {
        if (!pages.has(pathname)) {
          const response = await fetch(pathname);
          pages.set(
            pathname,
            response.ok ? new DOMParser().parseFromString(await response.text(), 'text/html') : undefined,
          );
        }
        return pages.get(pathname);
      }
      const faults = [];
      for (const link of document.querySelectorAll<HTMLAnchorElement>('nav a')) {
        for (const element of (await read(link))!.querySelectorAll('[href], [src]')) {
          const target = new URL(element.getAttribute('href') ?? element.getAttribute('src')!, link.href);
          const found = target.origin === location.origin ? await read(target) : undefined;
          const isOutwardLink = target.origin !== location.origin && element.localName === 'a';
          const isSound = isOutwardLink || (target.hash ? found?.getElementById(target.hash.slice(1)) : found);
          if (!isSound) faults.push(`${link.href}: ${target}`);
        }
      }
      return faults;
    });
    expect(broken).toEqual([]);
  });
});

it('keeps a numbered word readable: the solution is hidden, even after a reload, until it is asked for', async () => {
  const setter = await open();
  const dialog = await setter.openNew('Shape first');
  await setter.choose('Letters');
  await dialog.getByLabel('Letters and digits').fill('VX');
  await setter.button('Start').click();
  await setter.button(/Number \d+ islands/).click();
  await setter.page.getByText('The solution is hidden').waitFor();
  await setter.page.reload();
  await setter.expectVerdict(/One solution/);
  await setter.expectShapes('.bridge', 0);
  await setter.button('Show the solution').click();
  await expect.poll(() => setter.picture.locator('.bridge').count()).toBeGreaterThan(20);
});

it.each([
  [360, 640],
  [740, 360],
])('keeps the board in view on a %d×%d phone, with the keypad, a repair or the trace', async (width, height) => {
  const profile = await editor.newProfile({ viewport: { width, height }, hasTouch: true, isMobile: true });
  const setter = setterOf(await editor.open({ profile, ...linkTo(AMBIGUOUS) }));
  const board = (await setter.picture.boundingBox())!;
  expect(board.height).toBeGreaterThan(200);
  async function tapBesideBoard(control: Locator) {
    await control.scrollIntoViewIfNeeded();
    const box = (await control.boundingBox())!;
    expect(box.y >= board.y + board.height || box.x >= board.x + board.width).toBe(true);
    await control.tap();
    expect(await setter.picture.boundingBox()).toEqual(board);
  }

  await tapBesideBoard(setter.button('Number 8'));
  await tapBesideBoard(setter.button('Find repairs'));
  await tapBesideBoard(setter.page.getByRole('list', { name: 'Repairs' }).getByRole('button').first());
  await setter.picture.locator('.island.changed').first().waitFor();
  await tapBesideBoard(setter.button('Apply').first());
  await tapBesideBoard(setter.page.getByRole('tab', { name: 'Trace' }));
  await tapBesideBoard(setter.button('Next step'));
  expect(board.y + board.height).toBeLessThanOrEqual(height);
  expect(await setter.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
});

describe('addresses', () => {
  const expectView = (page: Page, name: string) =>
    page.getByRole('tab', { name, exact: true, selected: true }).waitFor();

  it('lets Back, Forward and a reload find the view, without opening a link again', async () => {
    const setter = await open('1.1');
    const { page } = setter;
    await setter.press('ControlOrMeta+a', '2');
    await showView(page, 'Play');
    await showView(page, 'Library');
    await page.reload();
    await expectView(page, 'Library');
    await page.goBack();
    await expectView(page, 'Play');
    await page.goBack();
    await setter.expectRows('2.2');
    await page.goForward();
    await expectView(page, 'Play');
    expect(page.url()).toMatch(/#\/play$/);
  });

  it('opens a link from another view, and shows Set for an address that it does not know', async () => {
    const page = await editor.open({ hash: '#/nowhere' });
    await expectView(page, 'Set');
    await showView(page, 'Library');
    await page.evaluate(({ hash }) => void (location.hash = hash), linkTo('2.2'));
    await setterOf(page).expectRows('2.2');
    await expect.poll(() => page.url()).toMatch(/#\/set$/);
    await page.goBack();
    await expectView(page, 'Library');
  });
});

describe('where the editor cannot run', () => {
  it('says so when it is opened as a file', async () => {
    const page = await (await editor.newProfile()).newPage();
    await page.goto(pathToFileURL(join(DIST, 'editor/index.html')).href);
    await page.getByRole('heading', { name: 'This copy of the editor needs a web server' }).waitFor();
    await page.getByRole('link', { name: 'Read the manual' }).click();
    await page.getByRole('heading', { name: 'Setting puzzles' }).waitFor();
  });

  it('says so in a browser that is too old', async () => {
    const page = await editor.open();
    await page.addInitScript(() => Reflect.deleteProperty(window, 'MathMLElement'));
    await page.reload();
    await page.getByRole('heading', { name: 'This browser is too old for the editor' }).waitFor();
    expect(await page.getByRole('tab').count()).toBe(0);
  });
});
