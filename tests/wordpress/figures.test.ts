import { readFileSync } from 'node:fs';
import { writeCode } from '@hashi-kit/engine';
import type { Page } from 'playwright-core';
import { beforeEach, describe, expect, inject, test } from 'vitest';
import { OTHER, PATIENTLY, playToWin, SMALL } from '../embed/testing/play.ts';
import { callRest, post } from './testing/admin.ts';
import { addCollection, AWKWARD, day, DAYS, FUTURE, ROUTE, startAfresh, TODAY } from './testing/daily.ts';
import { postTo } from './testing/http.ts';
import { runPhp, type Site } from './testing/php.ts';
import { useBrowser } from './testing/visitors.ts';

const visitAs = useBrowser();

const START = { event: 'start', puzzle: writeCode(SMALL), date: TODAY };
const WIN = { ...START, event: 'win', seconds: 100 };

const send = (site: Site, route: string, report: unknown) =>
  postTo(`${site.origin}/?rest_route=${route}/reports`, typeof report === 'string' ? report : JSON.stringify(report));

const storedRows = (site: Site) =>
  runPhp(site, `global $wpdb; return $wpdb->get_results("SELECT * FROM {$wpdb->prefix}hashi_kit_figures");`);

async function countsOf(editor: Page, route: string) {
  const { days } = (await callRest(editor, 'GET', `${route}/figures`)).body;
  return days.map(({ starts, wins }: Record<string, number>) => [starts, wins]);
}

describe.each(inject('sites'))('WordPress $version', (site) => {
  beforeEach(() => startAfresh(site));

  test('figures that were stored earlier are found for their day, in their bands', async () => {
    const fixture = (name: string) =>
      JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));
    const code = `global $wpdb;
      update_option('hashi_kit_figures', true);
      $id = wp_insert_post(wp_slash($given['post']));
      foreach ($given['rows'] as $row) $wpdb->insert("{$wpdb->prefix}hashi_kit_figures", ['collection' => $id] + $row);
      return $id;`;
    const id = await runPhp(site, code, { post: fixture('wordpress-2')[0], rows: fixture('wordpress-figures-1').rows });
    const { body } = await callRest(await visitAs(site, 'editor'), 'GET', `${ROUTE}/${id}/figures`);
    expect(body.days).toMatchObject([{ starts: 9, wins: 5, median: 109 }]);
  });

  test('nothing is counted until an Administrator says so, and then a reader’s first game is', async () => {
    const editor = await visitAs(site, 'editor');
    const { route, desk } = await addCollection(editor, [DAYS[0], { ...DAYS[1], name: AWKWARD }, DAYS[2]]);
    const path = await post(
      editor,
      '[hashi collection="daily" results-text="Join us" results-link="https://example.com/"]',
    );
    const play = async () => {
      const page = await visitAs(site, 'reader');
      await page.context().addCookies([{ name: 'member', value: '7', url: site.origin }]);
      const posts: Promise<Record<string, string>>[] = [];
      page.on('request', (request) => request.method() !== 'GET' && posts.push(request.allHeaders()));
      await page.goto(path);
      expect(await page.getByText('Join us').isVisible()).toBe(false);
      await playToWin(page.locator('hashi-board'));
      await page.getByRole('link', { name: 'Join us' }).waitFor();
      return { page, posts };
    };

    expect((await play()).posts).toEqual([]);
    expect((await send(site, route, START)).status).toBe(403);
    expect((await callRest(editor, 'POST', '/wp/v2/settings', { hashi_kit_figures: true })).status).toBe(403);
    await editor.goto(`${desk}&tab=figures`);
    await editor.getByText('An Administrator can turn that on').waitFor();
    expect(await storedRows(site)).toEqual([]);

    const administrator = await visitAs(site, 'administrator');
    await administrator.goto(`${desk}&tab=figures`);
    await administrator.getByLabel('Count starts, wins and solving times').click();
    await administrator.getByRole('link', { name: 'Suggested text for your privacy policy' }).click();
    await administrator.getByText('No cookie, address or identifier is stored').first().waitFor({ state: 'attached' });

    // With 19 wins there is no comparison yet, and the reader's own is the twentieth.
    for (let count = 0; count < 19; count++) await send(site, route, { ...WIN, seconds: 3000 });
    expect((await send(site, route, { ...WIN, event: 'compare' })).body).toEqual({ comparison: null });
    const { page, posts } = await play();
    await page.getByText(/Faster than 9\d% of solvers\. A typical time is about 52:06/).waitFor();
    for (const headers of await Promise.all(posts))
      expect([headers.cookie, headers.referer || undefined]).toEqual([undefined, undefined]);
    await page.reload();
    await page.getByText('Faster than').waitFor();
    await page.getByRole('button', { name: 'Play again' }).click();
    await playToWin(page.locator('hashi-board'));
    await page.getByText('Faster than').waitFor();
    await expect
      .poll(() => countsOf(editor, route), PATIENTLY)
      .toEqual([
        [0, 0],
        [1, 20],
      ]);
    expect((await page.context().cookies()).map(({ name }) => name)).toEqual(['member']);

    await editor.reload();
    await editor.getByRole('cell', { name: AWKWARD }).waitFor();
    await editor.getByRole('cell', { name: '45:00–60:00' }).waitFor();
    await editor.getByRole('img', { name: '45:00–60:00: 19' }).waitFor();
    const [download] = await Promise.all([
      editor.waitForEvent('download'),
      editor.getByRole('button', { name: 'Download CSV' }).click(),
    ]);
    const lines = readFileSync(await download.path(), 'utf8').split('\n');
    expect(lines[0]).toMatch(/^\uFEFFdate,name,starts,wins,solved_percent,estimated_median_seconds,wins_from_0s,/);
    expect(lines[2]).toContain(`${TODAY},"'${AWKWARD.replaceAll('"', '""')}",1,20,100,3126,`);
  });

  test('a bad or oversized report is refused, and only those who manage collections read the figures', async () => {
    const editor = await visitAs(site, 'editor');
    const { route } = await addCollection(editor);
    await runPhp(site, `update_option('hashi_kit_figures', true);`);
    const refused: [unknown, number][] = [
      ...['{', '7', [], { ...START, event: 'other' }, { ...START, reader: 'Ann' }, { ...START, puzzle: [] }].map(
        (bad): [unknown, number] => [bad, 400],
      ),
      ...[undefined, 0, -1, 1.5, '9', 86_401].map((seconds): [unknown, number] => [{ ...WIN, seconds }, 400]),
      [{ ...START, puzzle: 'a'.repeat(100_000) }, 413],
      [{ ...START, puzzle: writeCode(OTHER) }, 404],
      [{ ...START, date: day(-9) }, 404],
      [{ ...START, date: day(1), puzzle: writeCode(FUTURE) }, 404],
    ];
    for (const [report, status] of refused)
      expect((await send(site, route, report)).status, JSON.stringify(report).slice(0, 99)).toBe(status);
    expect(await storedRows(site)).toEqual([]);

    for (const role of ['reader', 'subscriber', 'author'] as const) {
      const { status } = await callRest(await visitAs(site, role), 'GET', `${route}/figures`);
      expect(status).toBe(role === 'reader' ? 401 : 403);
    }
    await send(site, route, WIN);
    expect(await storedRows(site)).toHaveLength(1);
    await callRest(editor, 'DELETE', route);
    expect(await storedRows(site)).toEqual([]);
  });
});

// The older WordPress answers sooner, and the counting is the database's in both.
describe.each(inject('sites').slice(0, 1))('WordPress $version', (site) => {
  test(
    '2,000 reports from 20 clients at once are each counted once, in a bounded space',
    { timeout: 600_000 },
    async () => {
      await startAfresh(site);
      const editor = await visitAs(site, 'editor');
      const { route } = await addCollection(editor);
      await runPhp(site, `update_option('hashi_kit_figures', true);`);
      const client = async (number: number) => {
        for (let game = 0; game < 50; game++) {
          for (const report of [START, { ...WIN, seconds: 1 + game ** 2 * 2 + number }]) {
            expect(await send(site, route, report)).toEqual({ status: 200, body: { counted: true } });
          }
        }
      };
      await Promise.all(Array.from({ length: 20 }, (_, number) => client(number)));
      expect(await countsOf(editor, route)).toEqual([
        [0, 0],
        [1000, 1000],
      ]);
      const rows = await storedRows(site);
      expect([rows.length, Object.keys(rows[0])]).toEqual([18, ['collection', 'puzzle', 'counter', 'total']]);
    },
  );
});
