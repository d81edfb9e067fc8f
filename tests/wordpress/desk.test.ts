import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Entry, grade, writeCode, writeCollection, writePuzzLink, writeRows } from '@hashi-kit/engine';
import { canonicalKey } from '@hashi-kit/engine/internal/compose';
import { datedOf, daysOn, sparesOf, weekdayOf } from '@hashi-kit/engine/internal/schedule';
import type { Page } from 'playwright-core';
import { beforeEach, describe, expect, inject, test } from 'vitest';
import { ROOT } from '../../scripts/run.ts';
import { OTHER, playToWin, puzzleOn, SMALL } from '../embed/testing/play.ts';
import { chooseFile, post } from './testing/admin.ts';
import {
  addCollection,
  ADMIN_PAGE,
  AWKWARD,
  day,
  FUTURE,
  pair,
  served,
  spelt,
  startAfresh,
  storeAsBefore,
  storedOn,
  TODAY,
} from './testing/daily.ts';
import { textAt } from './testing/http.ts';
import { runPhp, type Site } from './testing/php.ts';
import { addPlugin, useBrowser } from './testing/visitors.ts';

const visitAs = useBrowser();

const MONDAY_TO_SATURDAY = [0, 1, 2, 3, 4, 5];
const numbered = (days: number[]): Entry[] =>
  days.map((ahead, index) => ({ puzzle: pair(index + 1), name: `No. ${index + 1}`, date: day(ahead) }));
const labelsOf = (entries: readonly Entry[]) =>
  entries.map(({ name, date, puzzle }) => [date, name, writeCode(puzzle)]);
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function openDay(page: Page, date: string) {
  await page.getByRole('button', { name: new RegExp(`^${spelt(date)}`) }).click();
  return page.getByRole('dialog');
}

/** The site's clock cannot be set, so every date moves back instead. By whole weeks, each keeps its weekday. */
function passWeeks(site: Site, weeks: number) {
  const code = `$collection = HashiKit\\Collection::all()[0];
    $earlier = fn($date) => gmdate('Y-m-d', strtotime("$date[0] UTC -$given weeks"));
    $collection->save(json_decode(preg_replace_callback('/\\d{4}-\\d\\d-\\d\\d/', $earlier, json_encode($collection->file)), true));`;
  return runPhp(site, code, weeks);
}

/** Runs what WordPress has scheduled for the plugin, and gives all the mail so far. */
async function mailAfterCron(site: Site) {
  await runPhp(
    site,
    `foreach (_get_cron_array() as $hooks) foreach (preg_grep('/hashi/', array_keys($hooks)) as $hook) do_action($hook);`,
  );
  const lines = readFileSync(join(site.folder, 'wp-content/mail.jsonl'), 'utf8').split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

describe.each(inject('sites'))('WordPress $version', (site) => {
  beforeEach(() => startAfresh(site));

  test('an Editor starts a daily, previews and replaces a day, is warned of its end and extends it', async () => {
    addPlugin(site, `add_filter('wp_mail_content_type', fn() => 'text/html');`);
    const editor = await visitAs(site, 'editor');
    const expectRun = async (from: string, until: string) => {
      const days = datedOf((await storedOn(site)).entries);
      const levels = ['easy', 'easy', 'normal', 'easy', 'hard', 'normal'];
      const dates = [...daysOn(MONDAY_TO_SATURDAY, from, until)];
      const found = days.map(({ date, name, puzzle }) => [date, name, grade(puzzle).level]);
      expect(found).toEqual(dates.map((date, index) => [date, `No. ${index + 1}`, levels[weekdayOf(date)]]));
      expect(new Set(days.map(({ puzzle }) => canonicalKey(puzzle))).size).toBe(days.length);
      // The print style has islands on about a third of the cells, and the game style on under a quarter.
      const density = days.reduce((sum, { puzzle }) => sum + puzzle.islands.length / puzzle.width / puzzle.height, 0);
      expect(density / days.length).toBeGreaterThan(0.28);
      return days;
    };

    await editor.goto(ADMIN_PAGE);
    await editor.getByRole('link', { name: 'Start a daily puzzle' }).click();
    await editor.getByLabel('Name').fill(AWKWARD);
    expect(await editor.getByLabel('Make puzzles for').locator(':checked').textContent()).toBe('A year');
    await editor.getByLabel('Make puzzles for').selectOption('Four weeks');
    for (const [weekday, level] of Object.entries({ Thursday: 'Easy', Saturday: 'Normal', Sunday: 'No puzzle' })) {
      await editor.getByLabel(`${weekday}: Level`).selectOption(level);
    }
    await Promise.all([editor.getByRole('progressbar').waitFor(), button(editor, 'Start the daily puzzle').click()]);
    await editor.getByRole('heading', { name: AWKWARD }).waitFor();
    const first = await expectRun(TODAY, day(27));

    const friday = first.findLast(({ date }) => weekdayOf(date) === 4)!;
    await editor.getByRole('button', { name: `${spelt(friday.date)} ${friday.name} Hard` }).waitFor();
    const dialog = await openDay(editor, friday.date);
    expect(await puzzleOn(dialog.locator('hashi-board'))).toEqual(friday.puzzle);
    await button(editor, 'Replace with a new puzzle').click();
    await dialog.getByText('The old puzzle is kept as a spare').waitFor();
    const replaced = await expectRun(TODAY, day(27));
    expect(await puzzleOn(dialog.locator('hashi-board'))).toEqual(replaced[first.indexOf(friday)].puzzle);
    expect(sparesOf((await storedOn(site)).entries).map(({ puzzle }) => puzzle)).toEqual([friday.puzzle]);
    const path = await post(editor, await editor.locator('input.code').inputValue());

    await passWeeks(site, 1);
    await editor.goto('/wp-admin/');
    expect([await editor.getByText('It runs out').count(), await mailAfterCron(site)]).toEqual([0, []]);
    await passWeeks(site, 1);
    await mailAfterCron(site);
    const [mail, ...others] = await mailAfterCron(site);
    expect(others).toEqual([]);
    expect(mail).toMatchObject({ to: ['administrator@example.com', 'editor@example.com'], type: 'text/plain' });
    expect(mail.subject).toContain(AWKWARD);
    expect(mail.message).toMatch(/It runs out in 1[23] days/);
    expect(await (await (await visitAs(site, 'author')).request.get('/wp-admin/')).text()).not.toContain('It runs out');

    await editor.reload();
    await editor.getByText(AWKWARD).waitFor();
    await editor.getByRole('link', { name: 'Open it to extend it' }).click();
    await editor.getByLabel('Extend by').selectOption('Four weeks');
    expect(mail.message).toContain(editor.url());
    await button(editor, 'Extend').click();
    await editor.getByText('Added: 24 puzzles, from').waitFor();
    const extended = await expectRun(day(-14), day(41));
    expect(extended.slice(0, 24).map(({ puzzle }) => puzzle)).toEqual(replaced.map(({ puzzle }) => puzzle));
    await editor.goto('/wp-admin/');
    expect([await editor.getByText('It runs out').count(), (await mailAfterCron(site)).length]).toEqual([0, 1]);

    const reader = await visitAs(site, 'reader');
    const texts = [textAt(`${site.origin}/?feed=rss2`)];
    reader.on('response', (response) => texts.push(response.text().catch(() => '')));
    await reader.goto(`${path}&date=${extended.at(-1)!.date}`);
    const due = extended.filter(({ date }) => date <= TODAY);
    expect(await puzzleOn(reader.locator('hashi-board'))).toEqual(due.at(-1)!.puzzle);
    const sent = (await Promise.all(texts)).join();
    const isSent = ({ puzzle }: Entry) =>
      [writeCode(puzzle), JSON.stringify(writeRows(puzzle))].some((text) => sent.includes(text));
    expect([...extended, friday].filter(isSent)).toEqual(due);
  });

  test('a collection that was stored with two puzzles on a day opens, names them, and is mended by a choice', async () => {
    const entries = [...numbered([-1, 0, 1]), { puzzle: SMALL, name: 'Correction', date: day(1) }];
    await storeAsBefore(site, entries);
    const editor = await visitAs(site, 'editor');
    expect(await served(editor)).toEqual(['No. 1', 'No. 2']);
    await editor.goto(ADMIN_PAGE);
    await editor.getByText(`These days have more than one puzzle: ${spelt(day(1))}`).waitFor();
    await editor.getByRole('link', { name: 'Calendar' }).click();
    await editor.getByRole('radio', { name: 'No. 3' }).waitFor();
    await editor.getByRole('radio', { name: 'Correction' }).check();
    await button(editor, 'Keep the chosen puzzles').click();
    await editor.getByRole('heading', { name: 'Spares' }).waitFor();
    const stored = (await storedOn(site)).entries;
    expect(stored.slice(2).map(({ date, puzzle }) => [date, puzzle])).toEqual([
      [day(1), SMALL],
      [undefined, pair(3)],
    ]);
  });
});

// What follows is the same script on any version.
describe.each(inject('sites').slice(-1))('WordPress $version', (site) => {
  beforeEach(() => startAfresh(site));

  async function openDesk(entries: Entry[], tab = '') {
    const editor = await visitAs(site, 'editor');
    const { desk } = await addCollection(editor, entries);
    await editor.goto(desk + tab);
    return { editor, desk };
  }

  async function paste(page: Page, text: string) {
    await page.getByLabel('Or paste your own').fill(text);
    await button(page, 'Use this puzzle').click();
  }

  test('an Editor pastes a day’s puzzle and plays it, swaps days, takes a spare back, and renames', async () => {
    const { editor } = await openDesk(numbered([0, 1, 2]));
    const dialog = await openDay(editor, day(1));
    await paste(editor, writeCode(pair(3)));
    await dialog.getByText(`That puzzle is on ${day(2)} already`).waitFor();
    await paste(editor, writePuzzLink(SMALL));
    await dialog.getByText('One solution · Easy · 4 × 3').waitFor();
    await playToWin(dialog.locator('hashi-board'));
    expect(await editor.evaluate(`Object.keys(localStorage).filter((key) => key.includes('hashi'))`)).toEqual([]);

    // Today's puzzle has been published, so a swap with it needs a yes.
    await dialog.getByLabel('Or swap with another day').fill(TODAY);
    for (const answer of ['dismiss', 'accept'] as const) {
      expect((await storedOn(site)).entries[0].puzzle).toEqual(pair(1));
      // The click may not end until the question is answered.
      const answering = editor.waitForEvent('dialog').then(async (question) => (await question[answer](), question));
      const [question] = await Promise.all([answering, button(editor, 'Swap').click()]);
      expect(question.message()).toContain(`Readers have already had the puzzle of ${spelt(TODAY)}`);
    }
    await dialog.getByText('kept their numbers').waitFor();
    await dialog.getByLabel('Or use a spare').selectOption({ index: 1 });
    await dialog.getByText('The old puzzle is kept as a spare').waitFor();
    await button(editor, 'Close').click();

    await button(editor, 'Rename').click();
    await dialog.getByLabel('Name').fill('Harbour');
    await button(editor, 'Save').click();
    await editor.getByRole('heading', { name: 'Harbour' }).waitFor();
    const { entries } = await storedOn(site);
    expect(entries.map(({ puzzle }) => puzzle)).toEqual([SMALL, pair(2), pair(3), pair(1)]);
    expect(entries.slice(0, 3).map(({ name }) => name)).toEqual(['No. 1', 'No. 2', 'No. 3']);
    expect(await served(editor)).toEqual(['No. 1']);
  });

  test('a swap with an empty day asks first, and the hole that it leaves is named on the Dashboard', async () => {
    const { editor } = await openDesk(numbered([0, 1, 2]));
    const dialog = await openDay(editor, day(1));
    await dialog.getByLabel('Or swap with another day').fill(day(30));
    const questions: string[] = [];
    editor.on('dialog', (question) => (questions.push(question.message()), question.accept()));
    await button(editor, 'Swap').click();
    await dialog.getByText(`has moved to ${spelt(day(30))}, and ${spelt(day(1))} is now empty`).waitFor();
    expect(questions).toEqual([expect.stringContaining(`${spelt(day(1))} would be left empty`)]);
    for (const path of ['/wp-admin/', ADMIN_PAGE]) {
      await editor.goto(path);
      await editor.getByText(`readers would keep the one before: ${spelt(day(1))}`).waitFor();
    }
  });

  test('two editors who save at once lose nothing, even on one day', async () => {
    const { editor, desk } = await openDesk(numbered([0, 1, 2]));
    const pages = [editor, await visitAs(site, 'administrator')];
    for (const [dates, puzzles] of [
      [
        [day(1), day(2)],
        [pair(11), pair(12)],
      ],
      [
        [day(1), day(1)],
        [pair(13), pair(14)],
      ],
    ] as const) {
      // Neither save is let through until both have been sent, so both are based on the same revision.
      const held: (() => void)[] = [];
      const change = async (page: Page, index: number) => {
        await page.goto(desk);
        const dialog = await openDay(page, dates[index]);
        await page.route(/rest_route/, async (route) => {
          if (route.request().method() !== 'GET') {
            await new Promise<void>((release) => held.push(release) > 1 && held.forEach((each) => each()));
          }
          await route.continue();
        });
        await paste(page, writeCode(puzzles[index]));
        await dialog.getByText('The old puzzle is kept as a spare').waitFor();
        await page.unrouteAll();
      };
      await Promise.all(pages.map(change));
      expect(held).toHaveLength(3);
    }
    const { entries } = await storedOn(site);
    expect(entries.map(({ puzzle }) => puzzle.width - 2).sort((a, b) => a - b)).toEqual([1, 2, 3, 11, 12, 13, 14]);
    expect(datedOf(entries).map(({ name }) => name)).toEqual(['No. 1', 'No. 2', 'No. 3']);
    expect(entries[2].puzzle).toEqual(pair(12));
  });

  test('an update from a file shows the days that differ, and takes the chosen side of each', async () => {
    const ours = numbered([0, 1, 2, 3]);
    const { editor, desk } = await openDesk(ours, '&tab=update');
    const theirs = numbered([0, 1, 2, 3, 4]).map((entry, index) => ({
      ...entry,
      puzzle: [SMALL, OTHER, FUTURE][index] ?? entry.puzzle,
    }));
    await chooseFile(editor, writeCollection({ entries: theirs }));
    await editor.getByText('New: 1 puzzle').waitFor();
    expect(await editor.getByRole('rowheader').allTextContents()).toEqual([
      `${spelt(TODAY)}Published`,
      spelt(day(1)),
      spelt(day(2)),
    ]);
    await editor
      .getByRole('row', { name: spelt(day(2)) })
      .getByRole('radio')
      .first()
      .check();
    await button(editor, 'Save').click();
    await editor.getByRole('heading', { name: 'Spares' }).waitFor();
    const { entries } = await storedOn(site);
    expect(labelsOf(datedOf(entries))).toEqual(labelsOf([ours[0], theirs[1], ours[2], ours[3], theirs[4]]));
    expect(sparesOf(entries).map(({ puzzle }) => puzzle)).toEqual([ours[1].puzzle]);

    await editor.goto(`${desk}&tab=update`);
    await chooseFile(editor, `${writeCode(pair(9))}\n3x3:3a3c3a3\n`);
    await editor.getByText('do not have exactly one solution: #2').waitFor();
    await button(editor, 'Save').click();
    await editor.getByRole('button', { name: `${spelt(day(6))} No. 7 Not one solution` }).waitFor();
    await editor.goto(`${desk}&tab=update`);
    await chooseFile(editor, writeCode(pair(9)));
    await editor.getByText('all of this file’s puzzles already').waitFor();
  });

  test('a run with no plan that has ended goes on from today, on its own weekdays and with its numbers', async () => {
    const dates = [...daysOn(MONDAY_TO_SATURDAY, day(-31), day(-11))];
    const desk = await storeAsBefore(
      site,
      dates.map((date, index) => ({ puzzle: pair(index + 1), name: `Harbour ${index + 101}`, date })),
    );
    const editor = await visitAs(site, 'editor');
    await editor.goto(desk);
    await editor.getByText(`It ran out on ${spelt(dates.at(-1)!)}`).waitFor();
    await editor.getByLabel('Extend by').selectOption('Four weeks');
    await button(editor, 'Extend').click();
    await editor.getByText('Added: 24 puzzles, from').waitFor();
    const added = (await storedOn(site)).entries.slice(dates.length);
    expect(added.map(({ date, name, puzzle }) => [date, name, grade(puzzle).level])).toEqual(
      [...daysOn(MONDAY_TO_SATURDAY, TODAY, day(27))].map((date, index) => [date, `Harbour ${index + 119}`, 'easy']),
    );
  });

  test('an Editor uploads a workbook, and a list whose encoding must be chosen, and puts it on a new page', async () => {
    const editor = await visitAs(site, 'editor');
    await editor.goto(`${ADMIN_PAGE}&add=file`);
    await chooseFile(editor, readFileSync(join(ROOT, 'tests/fixtures/tables/schedule.xlsx')));
    await editor.getByText(/^\d+ puzzles, from/).waitFor();
    // 橋 in Shift JIS.
    await chooseFile(editor, Buffer.from('name,code\n\x8b\xb4,3x1:1a1\n', 'latin1'));
    await editor.getByLabel('Encoding').selectOption('shift_jis');
    await editor.getByLabel('Name').fill('Daily');
    await editor.getByLabel('Publish all now').check();
    await button(editor, 'Save').click();
    await editor.getByRole('button', { name: '橋 Easy' }).waitFor();
    expect(await served(editor)).toEqual(['橋']);
    await editor.getByRole('link', { name: 'Put it on a new page' }).click();
    await editor.frameLocator('[name=editor-canvas]').locator('.wp-block-post-title').getByText('Daily').waitFor();
    expect(await puzzleOn(editor.frameLocator('[name=editor-canvas]').locator('hashi-board'))).toEqual(pair(1));
  });
});
