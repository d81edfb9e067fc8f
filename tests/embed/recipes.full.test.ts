import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { beforeAll, expect, it } from 'vitest';
import { blocksOf } from '../docs/pages.ts';
import { OTHER, PATIENTLY, playToWin, puzzleOn, SMALL, whenShown } from './testing/play.ts';
import { useSite } from './testing/site.ts';

const site = useSite();
let daily: ReturnType<typeof site.embed>;

beforeAll(() => {
  const dates = ['2020-01-01', '2020-01-02', '2999-01-01'];
  const entries = [OTHER, SMALL, puzzleOf('1.1')].map((puzzle, day) => ({ puzzle, date: dates[day] }));
  daily = site.embed(entries, '--link', 'https://example.com/article', '--until', 'all');
});

const recipeWith = (word: string) => blocksOf('docs/embedding.md').find(({ text }) => text.includes(word))!.text;

it('the docs’ analytics recipe hears of a game’s start and end', async () => {
  const page = await site.host(recipeWith('dataLayer') + daily.read('snippet-script.html'));
  await playToWin(page.locator('hashi-board'));
  expect(await page.evaluate('dataLayer')).toMatchObject([
    { event: 'hashi-start', date: '2020-01-02' },
    { event: 'hashi-end', date: '2020-01-02', level: 'easy', result: 'won', seconds: expect.any(Number) },
  ]);
});

it.each([
  ['visitor', SMALL],
  ['subscriber', OTHER],
])('the docs’ paywall decides what a %s gets from a link into the archive', async (reader, puzzle) => {
  const snippet = daily.read('snippet-script.html').replace('<hashi-board', '$& start="2020-01-01"');
  const page = await site.host(`<body class="${reader}">${recipeWith('hashi-open')}${snippet}`);
  expect(await puzzleOn(page.locator('hashi-board'))).toEqual(puzzle);
  expect(await page.locator('#subscribe').isVisible()).toBe(reader === 'visitor');
});

it.each([
  ['index.html?date=2020-01-01', OTHER],
  ['standalone.html?date=2020-01-01', OTHER],
  ['index.html?date=2999-01-01', SMALL],
])('%s opens that day only if it has come', async (address, puzzle) => {
  expect(await puzzleOn((await site.visit(daily.path + address)).locator('hashi-board'))).toEqual(puzzle);
});

it('a frame tells its parent of opening, sharing and printing', async () => {
  const head = '<script>heard = {}; onmessage = ({ data }) => (heard[data.type] = data.detail)</script>';
  const snippet = daily.read('snippet-iframe.html').replace('index.html', '$&?date=2020-01-01');
  const page = await site.host(snippet, { head, permissions: ['clipboard-write', 'clipboard-read'] });
  const board = await whenShown(page.frameLocator('iframe').locator('hashi-board'));
  await board.getByRole('button', { name: 'Menu' }).click();
  await board.getByRole('button', { name: 'Print' }).click();
  await board.evaluate((element: HTMLElement & { resume(): void }) => element.resume());
  await playToWin(board);
  await board.getByRole('button', { name: /^(Share|Copy result)/ }).click();
  await expect
    .poll(() => page.evaluate('heard'), PATIENTLY)
    .toMatchObject({
      'hashi-open': { date: '2020-01-01' },
      'hashi-print': { date: '2020-01-01' },
      'hashi-share': { text: expect.stringContaining('https://example.com/article') },
    });
});
