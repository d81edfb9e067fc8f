import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { EIGHT } from '../../packages/board/src/testing/puzzles.ts';
import { axeViolations } from '../support/editor.ts';
import { choose, island, onBoard, SCRIPT, tap, useSite, water } from './site.ts';

const site = useSite();
const board = (attributes: string) => `<hashi-board ${attributes}></hashi-board>${SCRIPT}`;

describe('a screen reader', () => {
  it('wins a game by accessible names and keys alone', async () => {
    const page = await site.open(board(`puzzle="${EIGHT}"`));
    const { keyboard } = page;
    const focused = page.locator('hashi-board :focus');
    const name = async () => /"(.*?)"/.exec(await focused.ariaSnapshot())![1];

    await keyboard.press('Tab');
    expect(await name()).toBe('Menu');
    await keyboard.press('Tab');
    expect(await name()).toBe('3 at row 1, column 1. 0 bridges. Right to 3: 0 bridges. Down to 3: 0 bridges');

    // It knows two things: 1s never join, and an island must take what its other neighbours cannot bring.
    for (let visit = 0; visit < 40 && !(await page.getByRole('status').innerText()).includes('Solved!'); visit++) {
      const heard = await name();
      const clue = parseInt(heard);
      const ways = [...heard.matchAll(/(Up|Left|Right|Down) to (\d): (\d|blocked)/g)].map(([, way, other, state]) => ({
        way,
        built: Number(state) || 0,
        most: state === 'blocked' || clue + Number(other) === 2 ? 0 : Math.min(2, Number(other)),
      }));
      const slack = ways.reduce((sum, { most }) => sum + most, 0) - clue;
      for (const { way, built, most } of ways) {
        for (let count = built; count < most - slack; count++) await keyboard.press(`Shift+Arrow${way}`);
      }
      await keyboard.press('PageDown');
    }
    await page.getByRole('dialog', { name: 'Solved!' }).waitFor();
    await expect.poll(name).toBe('Solved!');
  });
});

describe.each(['light', 'dark'] as const)('axe, in the %s scheme', (colorScheme) => {
  const options = { colorScheme, reducedMotion: 'reduce' } as const;

  async function check(page: Page, ...steps: (string | RegExp)[][]) {
    expect(await axeViolations(page)).toEqual([]);
    for (const names of steps) {
      await choose(page, ...names);
      expect(await axeViolations(page), names.join()).toEqual([]);
    }
  }

  it('finds nothing on the settings, in play, in a hint or on any panel', async () => {
    const page = await site.open(board(''), options);
    const hint = [['Hint'], ['Why?'], ['Do it']];
    const panels = ['Pause', 'Check', 'Settings', 'How to play', 'Statistics', 'New puzzle'].map((item) => [
      'Menu',
      item,
    ]);
    await check(page, ['Play'], ...hint, ...panels, ['Menu'], ['Suppose'], ['Start a trial']);
  });

  it('finds nothing with lives, on the results, in the archive or on an error', async () => {
    const rows = ['3.3.3', '.....', '3...3', '.....', '1.1.1'];
    site.serve(
      '/daily.json',
      JSON.stringify({
        puzzles: [
          { rows: ['1.1'], date: '2020-01-01' },
          { rows, date: '2020-01-02', name: 'Eight' },
        ],
      }),
    );
    const page = await site.open(board('src="daily.json" mistakes="lives"'), options);
    await tap(page, 'DE', 'FG', 'EH');
    await check(page);
    await tap(page, 'GH');
    await page.getByRole('dialog').waitFor();
    await check(page, ['Show solution'], ['Menu', 'All puzzles']);
    await onBoard(page, (element) => void (element.src = 'missing.json'));
    await page.getByRole('button', { name: 'Try again' }).waitFor();
    await check(page);
  });
});

/** The brightness of each pixel in a square round a spot. */
async function greys(page: Page, { x, y }: { x: number; y: number }, reach: number) {
  const clip = { x: Math.round(x - reach), y: Math.round(y - reach), width: 2 * reach, height: 2 * reach };
  const png = await page.screenshot({ clip });
  return page.evaluate(
    async (bytes) => {
      const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = new OffscreenCanvas(picture.width, picture.height).getContext('2d')!;
      canvas.filter = 'grayscale(1)';
      canvas.drawImage(picture, 0, 0);
      return [...canvas.getImageData(0, 0, picture.width, picture.height).data].filter((_, at) => at % 4 === 0);
    },
    [...png],
  );
}

/** The pairs of pictures that differ clearly in fewer than 40 pixels. */
function lookAlikes(pictures: Record<string, number[]>) {
  const named = Object.entries(pictures);
  const differences = (a: number[], b: number[]) => a.filter((grey, at) => Math.abs(grey - b[at]) > 48).length;
  return named.flatMap(([name, a], index) =>
    named.slice(0, index).flatMap(([other, b]) => (differences(a, b) < 40 ? `${name} and ${other}` : [])),
  );
}

describe.each([{ colorScheme: 'light' }, { colorScheme: 'dark' }, { forcedColors: 'active' }] as const)(
  'in greyscale, with %o',
  (media) => {
    /** A fresh game with some lines tapped and settled, and the mouse out of the way. */
    async function play(page: Page, mistakes: string, ...lines: string[]) {
      await page.locator('hashi-board').evaluate((element, mode) => element.setAttribute('mistakes', mode), mistakes);
      await onBoard(page, (element) => element.newGame());
      await tap(page, ...lines);
      await page.mouse.move(0, 0);
      await onBoard(page, (element) => (element.pause(), element.resume()));
    }
    const open = () => site.open(board(`puzzle="${EIGHT}"`), { ...media, reducedMotion: 'reduce' });

    it('tells every state of an island apart, by the island alone', async () => {
      const page = await open();
      // The bridges are left out, so that they cannot be what differs.
      await page.addStyleTag({ content: 'hashi-board::part(bridge), hashi-board::part(guide) { display: none }' });
      const { x, y, width } = (await island(page, 'F').boundingBox())!;
      const look = () => greys(page, { x: x + width / 2, y: y + width / 2 }, 34);
      const pictures: Record<string, number[]> = { open: await look() };
      for (const [state, lines] of Object.entries({ complete: ['DF'], isolated: ['FG'], over: ['DF', 'DF'] })) {
        await play(page, 'unlimited', ...lines);
        pictures[state] = await look();
      }
      await play(page, 'unlimited');
      await island(page, 'F').click();
      expect(lookAlikes({ ...pictures, selected: await look() })).toEqual([]);
    });

    it('tells every state of a line apart', async () => {
      const page = await open();
      const spot = await water(page, 'FG', 0.5);
      const look = () => greys(page, spot, 14);
      const pictures: Record<string, number[]> = { empty: await look() };
      const games = { wrong: ['unlimited', 'FG'], locked: ['lives', 'FG'] };
      for (const [state, [mode, ...lines]] of Object.entries(games)) {
        await play(page, mode, ...lines);
        pictures[state] = await look();
      }
      await play(page, 'unlimited');
      await island(page, 'F').click();
      pictures.guide = await look();
      await page.keyboard.press('Escape');
      await page.mouse.click(spot.x, spot.y, { button: 'right' });
      await page.mouse.move(0, 0);
      pictures.marked = await look();
      // A bridge that breaks no rule, as far from its own island.
      await play(page, 'unlimited', 'AB');
      pictures.bridge = await greys(page, await water(page, 'AB', 0.5), 14);
      expect(lookAlikes(pictures)).toEqual([]);
    });
  },
);

it('animates nothing under reduced motion, and is dark for a reader who asks for that', async () => {
  const seen = [];
  for (const media of [{}, { reducedMotion: 'reduce', colorScheme: 'dark' }] as const) {
    const page = await site.open(board('puzzle="3x1:1a1"'), media);
    // Held still, so that a slow machine finds the animation too.
    const animations = await page.context().newCDPSession(page);
    await animations.send('Animation.setPlaybackRate', { playbackRate: 0 });
    await tap(page, 'AB');
    seen.push(
      await island(page, 'A').evaluate((disc) => [disc.getAnimations().length > 0, getComputedStyle(disc).colorScheme]),
    );
  }
  expect(seen).toEqual([
    [true, 'normal'],
    [false, 'dark'],
  ]);
});
