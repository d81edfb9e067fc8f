// Every way in for a picture, and what can go wrong with one.
import { join } from 'node:path';
import { drawPage } from '@hashi-kit/scan/testing/pictures.ts';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { scratchFolder } from '../support/cli.ts';
import { axeViolations, paste, showView, useEditor } from '../support/editor.ts';
import {
  button,
  choose,
  chooseBy,
  LARGE,
  openRead,
  pictureDialog,
  pngOf,
  SMALL,
  waitForReading,
} from './testing/pictures.ts';

const editor = useEditor();
const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
const nameField = (page: Page) => page.getByLabel('Puzzle name');

async function pastePicture(page: Page, png: Buffer, text?: string) {
  await page.evaluate(
    async ([bytes, words]) => {
      const picture = new Blob([new Uint8Array(bytes)], { type: 'image/png' });
      await navigator.clipboard.write([
        new ClipboardItem({ 'image/png': picture, ...(words && { 'text/plain': words }) }),
      ]);
    },
    [[...png], text] as const,
  );
  await page.keyboard.press('ControlOrMeta+V');
}

/** Drags a file in from the desktop, as the browser itself would. */
async function drop(page: Page, png: Buffer) {
  const files = [join(scratchFolder({ 'dropped.png': png }), 'dropped.png')];
  const session = await page.context().newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await session.send('Input.dispatchDragEvent', {
      type,
      x: 600,
      y: 400,
      data: { items: [], files, dragOperationsMask: 1 },
    });
}

it('takes a pasted picture, also from a field, and its text only if that is a puzzle or is for the field', async () => {
  const page = await editor.open();
  await nameField(page).fill('');
  await pastePicture(page, pngOf(SMALL), 'Caption');
  expect(await nameField(page).inputValue()).toBe('Caption');
  await pastePicture(page, pngOf(SMALL));
  await openRead(page, SMALL);
  expect(await nameField(page).inputValue()).toBe('');

  await nameField(page).blur();
  await pastePicture(page, pngOf(LARGE), 'Screenshot 12.png');
  await openRead(page, LARGE);
  await nameField(page).blur();
  await pastePicture(page, pngOf(LARGE), '1\t\t1');
  await page.getByText('Opened a puzzle: 3×1').waitFor();
  await pastePicture(page, pngOf(LARGE), '1\t\t1\n\t\t\n2\t\t77');
  await page.getByText('Nothing was imported').waitFor();
  expect(await pictureDialog(page).count()).toBe(0);

  await pastePicture(page, pngOf(SMALL));
  await waitForReading(page, SMALL);
  expect(await page.getByRole('dialog').count()).toBe(1);
});

it('reads a dropped picture, but gives it to the shape tool while that is open', async () => {
  const page = await editor.open();
  await drop(page, pngOf(SMALL));
  await openRead(page, SMALL);
  expect(await nameField(page).inputValue()).toBe('dropped');

  for (const give of [drop, pastePicture]) {
    await page.reload();
    await page.getByRole('button', { name: 'New' }).click();
    await page.getByRole('radio', { name: /Shape first/ }).check();
    await give(page, pngOf(LARGE));
    await page
      .getByRole('dialog')
      .getByText(/islands? on \d+ × \d+/)
      .waitFor();
    expect(await page.getByRole('radio', { name: 'Picture', exact: true }).isChecked()).toBe(true);
    expect(await pictureDialog(page).count()).toBe(0);
  }
  await page.getByRole('radio', { name: /Clues first/ }).check();
  await drop(page, pngOf(LARGE));
  await openRead(page, LARGE);
  expect(await page.getByRole('dialog').count()).toBe(0);
});

it('goes through several pictures, after the files that came with them and their problems', async () => {
  const page = await editor.open();
  const dialog = await choose(page, {
    'first.png': pngOf(LARGE),
    'grid.txt': '1.1',
    'bad.txt': 'no puzzle',
    'second.png': pngOf(SMALL),
    'third.png': pngOf(LARGE),
    'fourth.png': pngOf(LARGE),
  });
  await page.getByText('Imported 1 puzzle, but 1 could not be read.').waitFor();
  expect(await dialog.count()).toBe(0);
  await button(page, 'Go on to 4 pictures').click();
  await button(page, 'Skip').click();
  await openRead(page, SMALL);
  await dialog.getByRole('heading', { name: 'Picture 3 of 4: third.png' }).waitFor();
  await page.keyboard.press('Escape');
  await dialog.waitFor({ state: 'detached' });
  await showView(page, 'Library');
  const names = page.locator('library-puzzle-list li .name');
  await expect.poll(async () => (await names.allTextContents()).sort()).toEqual(['grid', 'second']);
});

it('refuses a damaged, a huge and an empty picture in plain words, and offers another', async () => {
  const page = await editor.open();
  const huge = Buffer.from(pngOf(SMALL));
  for (const at of [16, 20]) huge.writeUInt32BE(30_000, at);
  await page.getByRole('button', { name: 'New' }).click();
  await chooseBy(page, 'From a picture…', { 'words.png': 'not a picture' });
  for (const [refusal, next] of [
    ['damaged, or of a kind that cannot be read', pngOf(SMALL).subarray(0, 40)],
    ['that this browser cannot open', huge],
    ['30000 × 30000 is over the limit', pngOf()],
    ['No puzzle was found', pngOf(SMALL)],
  ] as const) {
    await pictureDialog(page).getByText(refusal).waitFor();
    expect(await axeViolations(page)).toEqual([]);
    await chooseBy(page, 'Choose another picture', { 'next.png': next });
  }
  await openRead(page, SMALL);
  expect(await page.getByRole('dialog').count()).toBe(0);
});

it('stops the reader when a slow reading is cancelled, and reads the next picture', async () => {
  const page = await editor.open();
  // This reader accepts a picture, and then never ends.
  const endless = `onmessage = ({ data: { id, job } }) => { while (job === 'scan'); postMessage({ kind: 'done', id, value: { ok: true } }); }`;
  await page
    .context()
    .route(/scan\.worker/, (route) => route.fulfill({ body: endless, contentType: 'text/javascript' }), { times: 1 });
  const started = page.waitForEvent('worker', (worker) => worker.url().includes('scan.worker'));
  const dialog = await choose(page, { 'slow.png': pngOf(LARGE) });
  const reader = await started;
  await dialog.locator('canvas').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await Promise.all([reader.waitForEvent('close'), button(page, 'Cancel').click()]);
  await choose(page, { 'quick.png': pngOf(SMALL) });
  await openRead(page, SMALL);
});

it('says so when the reader cannot be fetched', async () => {
  const page = await editor.open();
  await page.route(/picture-queue/, (route) => route.abort());
  await choose(page, { 'proof.png': pngOf(SMALL) });
  await page.getByText('The reader of pictures could not be loaded').waitFor();
});

it('takes a phone’s photo that is stored on its side, crops it by touch, and keeps the tags on their islands', async () => {
  const page = await editor.open({ profile: await editor.newProfile(PHONE) });
  const upright = drawPage([LARGE], 1, 80);
  const stored = drawPage([], 1);
  [stored.width, stored.height] = [upright.height, upright.width];
  stored.getContext('2d').setTransform(0, -1, 1, 0, 0, upright.width);
  stored.getContext('2d').drawImage(upright, 0, 0);
  const jpeg = stored.toBuffer('image/jpeg');
  const turnRight = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  await button(page, 'Import').click();
  const photo = Buffer.concat([jpeg.subarray(0, 2), turnRight, jpeg.subarray(2)]);
  expect(await chooseBy(page, 'Take a photo', { 'image.jpg': photo })).toEqual({ capture: 'environment' });

  const expectLinedUp = async () => {
    await waitForReading(page, LARGE);
    const { shown, tags, drawn } = await page.locator('editor-picture-view').evaluate(({ shadowRoot }) => {
      const canvas = shadowRoot!.querySelector('canvas')!;
      const { x, y, width, height } = shadowRoot!.querySelector('svg')!.viewBox.baseVal;
      const small = new OffscreenCanvas(40, 40).getContext('2d')!;
      small.drawImage(canvas, 0, 0, 40, 40);
      return {
        shown: [x, y, width, height] as const,
        tags: [...shadowRoot!.querySelectorAll('g')]
          .map(({ transform }) => transform.baseVal[0].matrix)
          .map(({ e, f }) => [e, f]),
        drawn: [...small.getImageData(0, 0, 40, 40).data],
      };
    });
    // drawPage puts the first cell at (2, 2.7).
    const astray = LARGE.islands.map(({ row, col }, at) =>
      Math.hypot(tags[at][0] - 80 * (col + 2), tags[at][1] - 80 * (row + 2.7)),
    );
    expect(Math.max(...astray)).toBeLessThan(8);
    const expected = drawPage([], 1).getContext('2d');
    expected.reset();
    expected.imageSmoothingQuality = 'high';
    expected.drawImage(upright, ...shown, 0, 0, 40, 40);
    const { data } = expected.getImageData(0, 0, 40, 40);
    expect(drawn.filter((value, at) => Math.abs(value - data[at]) > 100).length / drawn.length).toBeLessThan(0.02);
  };
  await expectLinedUp();
  const rows = await page
    .locator('editor-picture-dialog .keys button')
    .evaluateAll((keys) => keys.map((key) => key.getBoundingClientRect().top));
  expect([new Set(rows.slice(0, 8)).size, new Set(rows).size]).toEqual([1, 2]);
  expect(await axeViolations(page)).toEqual([]);

  await button(page, 'Crop').tap();
  const corner = page.getByRole('button', { name: 'Top left corner' });
  const { x, y } = (await corner.boundingBox())!;
  const session = await page.context().newCDPSession(page);
  for (const [type, by] of [
    ['touchStart', 30],
    ['touchMove', 50],
    ['touchMove', 55],
  ] as const)
    await session.send('Input.dispatchTouchEvent', { type, touchPoints: [{ x: x + by, y: y + by }] });
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(async () => Math.round((await corner.boundingBox())!.x - x)).toBe(25);
  await button(page, 'Read the box').tap();
  await expectLinedUp();
});

it('is cropped, and given a row that was missed, by the keyboard alone', async () => {
  const page = await editor.open();
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const dialog = await choose(page, { 'two.png': pngOf(LARGE, SMALL) });
  await waitForReading(page, LARGE);
  await button(page, 'Crop').press('Enter');
  expect(await axeViolations(page)).toEqual([]);
  await press(...Array<string>(5).fill('Shift+ArrowRight'), ...Array<string>(4).fill('ArrowRight'), 'Enter');
  await waitForReading(page, SMALL);

  await press('ArrowDown');
  await button(page, 'Add row below').press('Enter');
  await press('2');
  await waitForReading(page, { ...SMALL, height: SMALL.height + 1, islands: [...SMALL.islands, SMALL.islands[0]] });
  await dialog.getByText('With your corrections, it has no solution').waitFor();
  await button(page, 'Zoom').press('Enter');
  expect(await axeViolations(page)).toEqual([]);
  await press('ControlOrMeta+z', 'ControlOrMeta+z');
  await openRead(page, SMALL);
});

it('asks before corrections are lost, whichever way they would be', async () => {
  const page = await editor.open();
  const dialog = await choose(page, { 'two.png': pngOf(LARGE, LARGE), 'next.png': pngOf(SMALL) });
  await waitForReading(page, LARGE);
  for (const key of ['ArrowDown', '8']) await page.keyboard.press(key);
  const question = page.getByRole('dialog', { name: 'Discard your corrections?' });
  const escape = () => page.keyboard.press('Escape');
  const press = (name: string | RegExp) => () => dialog.getByRole('button', { name }).click();
  for (const steps of [
    [escape],
    [escape],
    [press('Close')],
    [press('Skip')],
    [press('Board 2'), press('Open puzzle')],
    [press('Board 1'), press('Crop'), () => page.keyboard.press('ArrowRight'), press('Read the box')],
  ]) {
    for (const step of steps) await step();
    await question.waitFor();
    await escape();
    await page.locator('editor-discard-dialog').waitFor({ state: 'detached' });
  }
  await button(page, 'Stop cropping').click();
  await dialog.getByText('With your corrections').waitFor();
  await button(page, 'Skip').click();
  expect(await axeViolations(page)).toEqual([]);
  await button(page, 'Discard').click();
  await waitForReading(page, SMALL);
  for (const key of ['ArrowDown', '8', 'Escape']) await page.keyboard.press(key);
  await button(page, 'Discard').click();
  await dialog.waitFor({ state: 'detached' });
});

it('asks before a reload only while it would lose corrections', async () => {
  const page = await editor.open();
  const questions: string[] = [];
  page.on('dialog', (question) => (questions.push(question.type()), question.dismiss()));
  const dialog = await choose(page, { 'proof.png': pngOf(SMALL) });
  await waitForReading(page, SMALL);
  for (const key of ['ArrowDown', '8']) await page.keyboard.press(key);
  await page.evaluate('location.reload()');
  await expect.poll(() => questions).toEqual(['beforeunload']);
  await dialog.getByText('With your corrections').waitFor();
  await button(page, 'Open puzzle').click();
  await dialog.waitFor({ state: 'detached' });
  await page.reload();
  expect(questions).toEqual(['beforeunload']);
});

it('keeps the picture still on a phone as the messages change, and then shows a newcomer the verdict', async () => {
  const page = await editor.open({ profile: await editor.newProfile({ ...PHONE, isNew: true }) });
  const offer = page.getByText('What would you like to make?');
  await offer.waitFor();
  const dialog = await choose(page, { 'proof.png': pngOf(SMALL) });
  await waitForReading(page, SMALL);
  const place = await dialog.locator('canvas').boundingBox();
  for (const key of ['ArrowDown', '8']) await page.keyboard.press(key);
  await dialog.getByText('Find repairs').waitFor();
  expect(await dialog.locator('canvas').boundingBox()).toEqual(place);
  for (const key of ['ArrowUp', 'ControlOrMeta+z']) {
    await page.keyboard.press(key);
    await button(page, key === 'ArrowUp' ? 'Add row above' : 'Add row below').waitFor();
  }
  await button(page, 'Crop').tap();
  expect(await dialog.getByRole('status').textContent()).not.toContain('arrow keys');
  await button(page, 'Stop cropping').tap();

  await openRead(page, SMALL);
  await offer.waitFor({ state: 'detached' });
  const verdict = (await page.locator('editor-verdict').getByText('One solution').first().boundingBox())!;
  expect(verdict.y + verdict.height).toBeLessThan((await page.locator('.toast').boundingBox())!.y);
});

it('keeps a button for copying the same size once it has copied', async () => {
  const page = await editor.open();
  await showView(page, 'Export');
  const copier = page.locator('exchange-copy-button').first();
  const before = (await copier.boundingBox())!;
  await copier.getByRole('button').click();
  await copier.getByText('Copied.').waitFor({ state: 'attached' });
  expect((await copier.boundingBox())!.width).toBe(before.width);
});

it.each([
  [1280, 720],
  [960, 600],
  [768, 900],
  [360, 640],
  [667, 375],
])('keeps a message off the buttons for zooming at %i×%i', async (width, height) => {
  const page = await editor.open({ profile: await editor.newProfile({ viewport: { width, height } }) });
  await paste(page, '1.1');
  const toast = (await page.locator('.toast').boundingBox())!;
  for (const zoom of await page.getByRole('button', { name: /^Zoom/ }).all()) {
    await zoom.evaluate((each) => each.scrollIntoView());
    const box = (await zoom.boundingBox())!;
    expect(box.x >= toast.x + toast.width || box.y + box.height <= toast.y).toBe(true);
  }
  expect.assertions(2);
});
