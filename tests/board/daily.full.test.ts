// A daily puzzle on a site that sends only what is due, with the reader's clock under the test's control.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { describe, expect, it } from 'vitest';
import { choose, onBoard, SCRIPT, tap, useSite } from './site.ts';

const { open } = useSite();

/** Each is solved by AB and then BC, once or twice. */
const SOLUTIONS = {
  '1.2.1': ['AB', 'BC'],
  '2.3.1': ['AB', 'AB', 'BC'],
  '1.3.2': ['AB', 'BC', 'BC'],
  '2.4.2': ['AB', 'AB', 'BC', 'BC'],
};
const DATES = ['2027-01-26', '2027-01-27', '2027-01-28', '2027-02-01'];
const PUZZLES = Object.keys(SOLUTIONS).map((row, index) => ({
  rows: [row],
  name: `No. ${index + 1}`,
  date: DATES[index],
}));

async function openDaily(day: string, attributes = '', script = '') {
  const site = { day, requests: 0, isDown: false, hasArchive: true };
  const board = `<hashi-board src="/daily.json" timezone="UTC" ${attributes}></hashi-board>`;
  const page = await open(`<script>${script}</script>${board}${SCRIPT}`, {}, async (tab) => {
    await tab.clock.install({ time: `${day}T12:00Z` });
    await tab.addInitScript(() => {
      const heard: unknown[] = [];
      Object.assign(window, { heard });
      for (const type of ['open', 'share', 'start', 'end', 'results'])
        addEventListener(`hashi-${type}`, (event) => heard.push({ type, ...(event as CustomEvent).detail }));
    });
    await tab.route('**/daily.json', (route) => {
      site.requests++;
      const puzzles = PUZZLES.filter(({ date }) => date <= site.day).slice(site.hasArchive ? 0 : -1);
      return site.isDown
        ? route.abort()
        : route.fulfill({ json: { format: 'hashi/1', title: 'Harbour Daily', daysToNext: 1, puzzles } });
    });
  });
  async function turnTo(next: string, { isServerLate = false } = {}) {
    if (!isServerLate) site.day = next;
    await page.clock.setSystemTime(`${next}T00:00:05Z`);
    await page.clock.fastForward(30_000);
  }
  return { page, site, turnTo };
}

const expectShown = (page: Page, name: string) => page.locator('[part=caption]', { hasText: name }).waitFor();
const heard = (page: Page, type: string) =>
  page.evaluate<Record<string, unknown>[]>(`heard.filter((each) => each.type === '${type}')`);
const streak = (page: Page) => page.evaluate(() => JSON.parse(localStorage['hashi:statistics:']).days);

/** Plays on from wherever the puzzle stands to its results. */
async function win(page: Page, number: number) {
  await expectShown(page, `No. ${number}`);
  const built = (await onBoard(page, (board) => board.bridges)).length;
  await tap(page, ...Object.values(SOLUTIONS)[number - 1].slice(built));
  await page.clock.fastForward(3000);
  await page.getByRole('heading', { name: 'Solved!' }).waitFor();
}

async function pick(page: Page, number: number) {
  await choose(page, 'Menu', 'All puzzles', new RegExp(`^No. ${number},`));
  // A board takes no tap straight after a panel's button.
  await page.clock.fastForward(1000);
}

describe('a page left open', () => {
  it('fetches once when the day turns, and shows the new puzzle if the old one is untouched', async () => {
    const { page, site, turnTo } = await openDaily(DATES[0]);
    await expectShown(page, 'No. 1');
    await page.clock.fastForward(3_600_000);
    await turnTo(DATES[1]);
    await expectShown(page, 'No. 2');
    await page.clock.fastForward(3_600_000);
    expect(site.requests).toBe(2);
  });

  it('offers the new puzzle to a reader in mid-game, and moves nothing', async () => {
    const { page, turnTo } = await openDaily(DATES[0]);
    await tap(page, 'AB');
    const box = await page.locator('[part=board]').boundingBox();
    await turnTo(DATES[1]);
    await page.getByRole('button', { name: 'Play the new puzzle' }).waitFor();
    expect([await page.locator('[part=board]').boundingBox(), await onBoard(page, (board) => board.code)]).toEqual([
      box,
      '5x1:1a2a1',
    ]);
    await choose(page, 'Play the new puzzle');
    await expectShown(page, 'No. 2');
    expect(await page.getByRole('button', { name: 'Play the new puzzle' }).count()).toBe(0);
    expect(await heard(page, 'open')).toEqual([]);
  });

  it.each(['is late', 'is down'])('asks again if the server %s, and keeps the game meanwhile', async (trouble) => {
    const { page, site, turnTo } = await openDaily(DATES[0]);
    await expectShown(page, 'No. 1');
    site.isDown = trouble === 'is down';
    await turnTo(DATES[1], { isServerLate: true });
    await expect.poll(() => site.requests).toBe(2);
    expect(await onBoard(page, (board) => board.status)).toBe('idle');
    Object.assign(site, { day: DATES[1], isDown: false });
    await page.clock.fastForward(90_000);
    await expectShown(page, 'No. 2');
  });

  it('starts the series when its first day comes', async () => {
    const { page, turnTo } = await openDaily('2027-01-25');
    await page.getByText('No puzzle is due yet').waitFor();
    await turnTo(DATES[0]);
    await expectShown(page, 'No. 1');
  });
});

describe('the streak', () => {
  it.each([
    [2, 3],
    [3, 2],
  ])('holds when two days are begun on time and finished late, No. %i first', async (first, second) => {
    const { page, turnTo } = await openDaily(DATES[0]);
    await win(page, 1);
    for (const number of [2, 3]) {
      await turnTo(DATES[number - 1]);
      await page.reload();
      await expectShown(page, `No. ${number}`);
      await tap(page, 'AB');
    }
    for (const number of [first, second]) {
      await pick(page, number);
      await win(page, number);
    }
    await page.getByText('3 days in a row').waitFor();
    expect(await streak(page)).toEqual({ last: DATES[2], streak: 3, bestStreak: 3 });
  });

  it('goes on from a stored streak and a stored day that was begun, over days with no puzzle', async () => {
    const days = { last: DATES[1], streak: 40, bestStreak: 50 };
    const stored = `localStorage['hashi:statistics:'] = '${JSON.stringify({ format: 'hashi-statistics/1', levels: {}, days })}';
      localStorage['hashi:day:'] = '"${DATES[2]}"'`;
    const { page } = await openDaily(DATES[3], 'start="No. 3"', stored);
    await win(page, 3);
    await choose(page, 'Menu', 'All puzzles', 'Later month', /^No. 4,/);
    await page.clock.fastForward(1000);
    await win(page, 4);
    expect(await streak(page)).toEqual({ last: DATES[3], streak: 42, bestStreak: 50 });
  });

  it('and the reader’s choices open from the frozen storage', async () => {
    const frozen = readFileSync(new URL('../fixtures/saves/storage-2.json', import.meta.url), 'utf8');
    const stored = `for (const [key, value] of Object.entries(${frozen})) localStorage[key] = JSON.stringify(value)`;
    const { page } = await openDaily(DATES[2], 'start="No. 2"', stored);
    await win(page, 2);
    expect(await streak(page)).toEqual({ last: DATES[2], streak: 8, bestStreak: 8 });

    await choose(page, 'Menu', 'Settings');
    await page.getByRole('button', { name: 'Colour the groups', pressed: true }).waitFor();
    await page.getByRole('button', { name: 'Mark finished', pressed: false }).waitFor();
    await onBoard(page, (board) => board.removeAttribute('src'));
    for (const name of ['Hard', 'Large', '3 lives']) await page.getByRole('radio', { name, checked: true }).waitFor();
    await onBoard(page, (board) => board.setAttribute('puzzle', '30x1:1zb1'));
    await page.locator('[part=board].zoomed').waitFor();
  });

  it('grows on a site that serves no archive', async () => {
    const { page, site, turnTo } = await openDaily(DATES[0]);
    site.hasArchive = false;
    await win(page, 1);
    await turnTo(DATES[1]);
    await choose(page, /^Play Jan.27/);
    await page.clock.fastForward(1000);
    await win(page, 2);
    await page.getByText('2 days in a row').waitFor();
  });

  it('is not shown once today’s puzzle is lost', async () => {
    const stored = `localStorage['hashi:statistics:'] = '{"format":"hashi-statistics/1","levels":{},"days":{"last":"2027-01-25","streak":1,"bestStreak":1}}'`;
    const { page } = await openDaily(DATES[0], '', stored);
    await tap(page, 'AB');
    await choose(page, 'Menu', 'Statistics');
    await page.getByText('1 day in a row').waitFor();
    // Starting afresh gives the first play up.
    await onBoard(page, (board) => board.newGame());
    await choose(page, 'Menu', 'Statistics');
    await page.getByText('Losses').waitFor();
    expect(await page.getByText('in a row').count()).toBe(0);
  });
});

describe('the archive', () => {
  it('is a calendar with levels and what is solved, a month at a time', async () => {
    const { page } = await openDaily(DATES[3], 'start="2027-01-27"');
    await win(page, 2);
    await choose(page, 'Menu', 'All puzzles');
    const days = () => page.locator('.days button').evaluateAll((all) => all.map((day) => day.getAttribute('title')));
    await expect
      .poll(days)
      .toEqual(['No. 1, Jan 26, 2027, Easy', 'No. 2, Jan 27, 2027, Easy, Solved', 'No. 3, Jan 28, 2027, Easy']);
    // The 26th is a Tuesday.
    const columnOf = async (text: string) =>
      (await page.locator('.days > *', { hasText: text }).first().boundingBox())!.x;
    expect(await columnOf('No. 1')).toBeCloseTo(await columnOf('Tue'), 0);
    await choose(page, 'Later month');
    await expect.poll(days).toEqual(['No. 4, Feb 1, 2027, Easy']);
  });

  it.each(['2027-02-01', 'No such name'])(
    'start="%s" opens the newest puzzle, as that one is not due',
    async (start) => {
      const { page } = await openDaily(DATES[1], `start="${start}"`);
      await expectShown(page, 'No. 2');
    },
  );

  it('can be shut by a page that cancels hashi-open, to start as well', async () => {
    const paywall = `addEventListener('hashi-open', (event) => window.isMember || event.preventDefault())`;
    const { page } = await openDaily(DATES[2], 'start="No. 1"', paywall);
    await expectShown(page, 'No. 3');
    await pick(page, 2);
    expect(await onBoard(page, (board) => board.code)).toBe('5x1:1a3a2');
    expect(await heard(page, 'open')).toMatchObject([
      { name: 'No. 1', date: DATES[0], code: '5x1:1a2a1' },
      { name: 'No. 2', date: DATES[1], code: '5x1:2a3a1' },
    ]);
    await page.evaluate('isMember = true');
    await choose(page, /^No. 2,/);
    await expectShown(page, 'No. 2');
  });
});

describe('the results', () => {
  it('lead to the nearest unsolved day, say when the next comes, and show the host’s words', async () => {
    const { page } = await openDaily(DATES[2]);
    await onBoard(page, (board) => void (board.innerHTML = '<a slot="results" href="#" hidden>Subscribe</a>'));
    expect(await page.getByText('Subscribe').isVisible()).toBe(false);
    await win(page, 3);
    await page.getByText('The next puzzle comes in 12 hours.').waitFor();
    await page.getByRole('link', { name: 'Subscribe' }).waitFor();
    await choose(page, /^Play Jan.27/);
    await page.clock.fastForward(1000);
    await tap(page, 'BC');
    await page.reload();
    await expectShown(page, 'No. 2');
    await choose(page, 'Undo');
    await win(page, 2);
    await page.getByRole('button', { name: /^Play Jan.26/ }).waitFor();
  });

  it('tell the page of a replay, and that they are open again after a reload', async () => {
    const { page } = await openDaily(DATES[0]);
    await win(page, 1);
    await choose(page, 'Play again');
    await page.clock.fastForward(1000);
    await win(page, 1);
    for (const type of ['start', 'end'])
      expect(await heard(page, type)).toMatchObject([{ replay: false }, { replay: true }]);
    await page.reload();
    await expect.poll(() => heard(page, 'results')).toMatchObject([{ date: DATES[0], result: 'won', gaveUp: false }]);
  });
});

it('joins the days that were won in two browsers into one streak, by a file there and a code back', async () => {
  const [here, there] = [await openDaily(DATES[0]), await openDaily(DATES[1])];
  await win(here.page, 1);
  await win(there.page, 2);
  await here.turnTo(DATES[1]);
  for (const { page } of [here, there]) await choose(page, 'Menu', 'Statistics', 'Move to another browser');
  const download = here.page.waitForEvent('download');
  await choose(here.page, 'Save file');
  await there.page.locator('[type=file]').setInputFiles(await (await download).path());
  await there.page.locator('.answer', { hasText: 'Done.' }).waitFor();
  await there.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await choose(there.page, 'Copy code');
  await there.page.locator('.answer', { hasText: 'Copied.' }).waitFor();
  const code = await there.page.evaluate(() => navigator.clipboard.readText());

  const stored = () => here.page.evaluate(() => ({ ...localStorage }));
  async function paste(text: string, answer: string) {
    await here.page.getByLabel('Paste the code here').fill(text);
    await choose(here.page, 'Use code');
    await here.page.locator('.answer', { hasText: answer }).waitFor();
    return stored();
  }
  const before = await stored();
  expect(await paste(code.slice(0, -40), 'Nothing was changed')).toEqual(before);
  expect(await paste(code, 'Done.')).toEqual(await paste(code, 'Done.'));
  for (const { page } of [here, there]) {
    await page.reload();
    await page.getByText('2 days in a row').waitFor();
    expect(await page.locator('dt:text-is("Wins") + dd').textContent()).toBe('2');
  }
});

describe('a shared result', () => {
  it('opens its own day on any page that has the board', async () => {
    const { page } = await openDaily(DATES[2]);
    await page.goto(`${page.url()}?p=13&date=${DATES[0]}`);
    await expectShown(page, 'No. 1');
  });

  const SHEET = `navigator.share = async (data) => { if (window.refusal) throw new DOMException('', refusal); window.shared = data }`;

  it('has the series, the date and the link, through the share sheet', async () => {
    const { page } = await openDaily(DATES[0], 'link="https://news.example/hashi"', SHEET);
    await win(page, 1);
    await page.evaluate('refusal = "AbortError"');
    await choose(page, 'Share result');
    expect(await heard(page, 'share')).toEqual([]);
    await page.evaluate('refusal = ""');
    await choose(page, 'Share result');
    expect(await page.evaluate('shared')).toEqual({
      text: expect.stringMatching(/^Harbour Daily · No\. 1 · Jan 26, 2027 · Easy · 5×1\nSolved! · .*\n1 day in a row$/),
      url: `https://news.example/hashi?date=${DATES[0]}`,
    });
    expect([...(await heard(page, 'start')), ...(await heard(page, 'share'))]).toMatchObject([
      { name: 'No. 1', date: DATES[0] },
      { name: 'No. 1', date: DATES[0], method: 'share' },
    ]);
  });

  it('is copied with the page’s own address where the sheet is not allowed', async () => {
    const { page } = await openDaily(DATES[0], 'heading="The Gazette"', `${SHEET}; refusal = 'NotAllowedError'`);
    await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await win(page, 1);
    await choose(page, 'Share result', 'Copied');
    const lines = (await page.evaluate(() => navigator.clipboard.readText())).split('\n');
    expect([lines[0], lines.at(-1)]).toEqual([
      'The Gazette · No. 1 · Jan 26, 2027 · Easy · 5×1',
      `${page.url()}?date=${DATES[0]}`,
    ]);
  });
});
