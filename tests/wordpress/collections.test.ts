import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCollection, writeCode, writeCollection, writeRows } from '@hashi-kit/engine';
import { beforeEach, describe, expect, inject, test } from 'vitest';
import { ROOT } from '../../scripts/run.ts';
import { blocksOf } from '../docs/pages.ts';
import { OTHER, playToWin, puzzleOn, SMALL } from '../embed/testing/play.ts';
import { blockMarkup, callRest, chooseFile, insertBlock, post, publish } from './testing/admin.ts';
import {
  addCollection,
  ADMIN_PAGE,
  day,
  dayAt,
  DAYS,
  fileOf,
  FUTURE,
  pair,
  ROUTE,
  served,
  startAfresh,
  storedOn,
  TODAY,
} from './testing/daily.ts';
import { runPhp } from './testing/php.ts';
import { addPlugin, setOptions, useBrowser } from './testing/visitors.ts';
import { textAt } from './testing/http.ts';

const visitAs = useBrowser();

const SPARE = pair(17);

describe.each(inject('sites'))('WordPress $version', (site) => {
  beforeEach(() => startAfresh(site));

  async function withDaily() {
    const editor = await visitAs(site, 'editor');
    return { editor, ...(await addCollection(editor, [...DAYS, { puzzle: SPARE, name: 'Secret spare' }])) };
  }

  test('an Editor uploads a collection, an Author puts it in a post, and a reader wins today’s puzzle', async () => {
    const editor = await visitAs(site, 'editor');
    await editor.goto(ADMIN_PAGE);
    await editor.getByRole('link', { name: 'Add a collection' }).click();
    await editor.getByRole('link', { name: 'From a file' }).click();
    const text = writeCollection({ title: 'Zoë’s <Daily> & more', entries: DAYS });
    await chooseFile(editor, text.replace(TODAY, '24.12.2026'));
    await editor.getByRole('listitem').filter({ hasText: '24.12.2026' }).waitFor();
    expect(await editor.getByRole('button', { name: 'Save' }).isDisabled()).toBe(true);
    await chooseFile(editor, text);
    await editor.getByRole('button', { name: 'Save', exact: true }).click();
    await editor.getByText('It runs out in 1 day').waitFor();

    const author = await visitAs(site, 'author');
    const block = await insertBlock(author);
    await block.getByLabel('Or show a collection').selectOption({ label: 'Zoë’s <Daily> & more' });
    expect(await puzzleOn(block.locator('hashi-board'))).toEqual(SMALL);
    const { path } = await publish(author);

    const reader = await visitAs(site, 'reader', { timezoneId: 'Pacific/Pago_Pago' });
    await reader.goto(path);
    expect(await puzzleOn(reader.locator('hashi-board'))).toEqual(SMALL);
    await playToWin(reader.locator('hashi-board'));
    // With plain permalinks, the post's address has a question mark already.
    for (const joint of ['&', '?']) {
      await reader.goto(`${path}${joint}date=${DAYS[0].date}`);
      expect(await puzzleOn(reader.locator('hashi-board'))).toEqual(OTHER);
    }

    await reader.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await playToWin(reader.locator('hashi-board'));
    await reader.getByRole('button', { name: 'Copy result' }).click();
    const friend = await visitAs(site, 'reader');
    await friend.goto((await reader.evaluate(() => navigator.clipboard.readText())).split('\n').at(-1)!);
    expect(await puzzleOn(friend.locator('hashi-board'))).toEqual(OTHER);
  });

  test('an Editor downloads a whole collection, and deletes it', async () => {
    const { editor } = await withDaily();
    await editor.goto(ADMIN_PAGE);
    const download = editor.waitForEvent('download');
    await editor.getByRole('button', { name: 'Download' }).click();
    const copy = readCollection(readFileSync(await (await download).path(), 'utf8'));
    expect(copy.ok && copy.value.entries.map(({ puzzle }) => puzzle)).toEqual([OTHER, SMALL, FUTURE, SPARE]);

    expect(await (await editor.request.get(await post(editor, '[hashi collection="dail"]'))).text()).toContain(
      'This site has: daily',
    );
    const path = await post(editor, '[hashi collection="Daily"]');
    editor.once('dialog', (dialog) => void dialog.accept());
    await editor.getByRole('button', { name: 'Delete' }).click();
    await editor.getByRole('table').waitFor({ state: 'detached' });
    expect(await (await editor.request.get(path)).text()).toContain('There is no Hashi collection named');
    expect(await textAt(site.origin + path)).not.toMatch(/<hashi-board|Hashi collection/);
  });

  test('a future puzzle is in no response to a reader', async () => {
    const { editor, route } = await withDaily();
    const [id, date] = [route.split('/').at(-1), DAYS[2].date];
    const path = await post(
      editor,
      `[hashi collection="daily" entry="${date}"]${blockMarkup({ collection: 'daily' })}`,
    );
    const paths = [
      ...[
        path,
        `${path}&date=${date}`,
        '/',
        '/?feed=rss2',
        `/?feed=rss2&date=${date}`,
        '/?s=tomorrow',
        '/?s=daily',
        '/?sitemap=index',
      ],
      ...[`/?p=${id}`, `/?p=${id}&post_type=hashi_collection`, '/?post_type=hashi_collection&feed=rss2'],
      ...['/?hashi-collection=daily', `/?hashi-collection=daily&date=${date}`],
      ...[ROUTE, route, `${route}/figures`, '/wp/v2/posts', '/wp/v2/search', '/wp/v2/hashi_collection'].map(
        (each) => `/?rest_route=${each}`,
      ),
    ];
    const secrets = ['Secret', writeCode(FUTURE), writeRows(FUTURE)[0], writeCode(SPARE), writeRows(SPARE)[0]];
    for (const role of ['reader', 'subscriber', 'author'] as const) {
      const page = await visitAs(site, role);
      const responses = await Promise.all(paths.map(async (each) => (await page.request.get(each)).text()));
      for (const each of [ROUTE, route]) responses.push(JSON.stringify(await callRest(page, 'GET', each)));
      expect(secrets.filter((secret) => responses.join().includes(secret))).toEqual([]);
      expect(await served(page)).toEqual(['Yesterday', 'Today']);
    }
    expect(JSON.stringify(await callRest(editor, 'GET', route))).toContain(writeRows(FUTURE)[0]);
    expect((await editor.request.get('/?hashi-collection=daily')).headers()['cache-control']).toContain('no-cache');
  });

  test('puzzles fall due in the site’s own time zone', async () => {
    // These zones are 25 hours apart, so they never have the same date.
    const editor = await visitAs(site, 'editor');
    const date = dayAt(14);
    await callRest(editor, 'POST', ROUTE, fileOf([{ puzzle: SMALL, date }]));
    await setOptions(site, { timezone_string: 'Pacific/Kiritimati' });
    expect(await served(editor)).toEqual([date]);
    await runPhp(site, `update_option('timezone_string', 'Pacific/Pago_Pago');`);
    expect(await served(editor)).toEqual([]);
  });

  test('a bare offset becomes a zone that browsers know', async () => {
    const offsets = [0, 2, -8, 5.5, 5.75];
    const code = `foreach ($given as $hours) { update_option('gmt_offset', $hours); $zones[] = HashiKit\\browser_timezone(); } return $zones;`;
    const zones: string[] = await runPhp(site, code, offsets);
    const clockIn = (timeZone: string) =>
      new Date('2027-01-01T12:00Z').toLocaleTimeString('en-GB', { timeZone, timeStyle: 'short' });
    expect(zones.map(clockIn)).toEqual(['12:00', '14:00', '04:00', '17:30', '17:45']);
  });

  test('a membership plugin can withhold the archive', async () => {
    const dates = [-7, -6, 0].map((days) => day(days));
    const file = fileOf(dates.map((date) => ({ puzzle: SMALL, date })));
    await callRest(await visitAs(site, 'editor'), 'POST', ROUTE, file);
    const reader = await visitAs(site, 'reader');
    addPlugin(site, blocksOf('docs/wordpress.md').find(({ kind }) => kind === 'php')!.text);
    expect(await served(reader)).toEqual(dates.slice(1));
    expect(await served(await visitAs(site, 'subscriber'))).toEqual(dates);
    addPlugin(site, `add_filter('hashi_kit_serve_archive', '__return_false', 20);`);
    expect(await served(reader)).toEqual([TODAY]);
  });

  test('a user without the capability, or a request without the nonce, cannot change a collection', async () => {
    const { editor, route } = await withDaily();
    const before = (await callRest(editor, 'GET', route)).body;
    const data = { ...fileOf([DAYS[0]], 'Other'), revision: before.revision };
    const changes = Object.entries({ POST: ROUTE, PUT: route, DELETE: route });
    for (const role of ['reader', 'subscriber', 'author'] as const) {
      const page = await visitAs(site, role);
      for (const [method, path] of changes) {
        expect((await callRest(page, method, path, data)).status).toBe(role === 'reader' ? 401 : 403);
      }
      expect(await (await page.request.get(ADMIN_PAGE)).text()).not.toContain('hashi-kit-collections');
    }
    for (const [method, path] of changes) {
      expect((await editor.request.fetch(`/?rest_route=${path}`, { method, data })).status()).toBe(401);
    }
    expect((await callRest(editor, 'GET', route)).body).toEqual(before);
    expect((await callRest(editor, 'GET', ROUTE)).body).toHaveLength(1);
  });

  test('a bad or stale save is refused, and loses nothing', async () => {
    const { editor, route } = await withDaily();
    const { file, revision } = (await callRest(editor, 'GET', route)).body;
    const save = async (changes: object) =>
      (await callRest(editor, 'PUT', route, { ...file, revision, ...changes })).body;
    for (const bad of [
      { rows: ['1.1', '.'] },
      { rows: ['1.9'] },
      { rows: [] },
      { rows: ['1.1'], date: '2027-02-30' },
      7,
    ]) {
      expect((await save({ puzzles: [file.puzzles[0], bad] })).message).toMatch(/^Puzzle 2 /);
    }
    expect((await save({ puzzles: Array(5001).fill({ rows: ['1.1'] }) })).code).toBe('hashi_kit_bad_count');
    expect((await save({ puzzles: [file.puzzles[0], file.puzzles[0]] })).code).toBe('hashi_kit_same_date');
    expect((await save({ puzzles: [file.puzzles[3]] })).code).toBe('hashi_kit_no_days');
    expect((await callRest(editor, 'POST', ROUTE, { ...file, title: 'DAILY' })).status).toBe(409);
    expect((await callRest(editor, 'GET', route)).body.file).toEqual(file);
    expect(await save({ title: 'Renamed' })).toMatchObject({ name: 'daily', title: 'Renamed' });
    expect((await save({ puzzles: [file.puzzles[0]] })).code).toBe('hashi_kit_changed');
  });

  test('of two saves that were both checked against one revision, the database takes only the first', async () => {
    await withDaily();
    const code = `[$first, $second] = [HashiKit\\Collection::all()[0], HashiKit\\Collection::all()[0]];
      $first->save(['title' => 'DAILY'] + $first->file);
      return [$second->save(['title' => 'Other'] + $second->file)->get_error_code(), HashiKit\\Collection::all()[0]->title];`;
    expect(await runPhp(site, code)).toEqual(['hashi_kit_changed', 'DAILY']);
  });

  test('a post and a collection stored by the first release still play after the plugin was deactivated', async () => {
    const stored = JSON.parse(readFileSync(join(ROOT, 'tests/fixtures/wordpress-1.json'), 'utf8'));
    const plugin = `'hashi-kit/hashi-kit.php'`;
    const insert = `foreach ($given as $post) $id = wp_insert_post(wp_slash($post)); deactivate_plugins(${plugin}); return $id;`;
    const id = await runPhp(site, insert, stored);
    await runPhp(site, `activate_plugin(${plugin});`);
    const reader = await visitAs(site, 'reader');
    await reader.goto(`/?p=${id}`);
    const boards = await reader.locator('hashi-board').all();
    expect(await Promise.all(boards.map(puzzleOn))).toEqual([SMALL, OTHER, OTHER]);
    expect(await boards[0].getAttribute('heading')).toBe('Tom & <Jerry>');

    const editor = await visitAs(site, 'editor');
    await editor.goto(ADMIN_PAGE);
    await editor.getByRole('link', { name: '日本の橋' }).click();
    await editor.getByLabel('Month', { exact: true }).selectOption('January 2026');
    await editor.getByRole('button', { name: 'January 1, 2026 One' }).waitFor();
  });

  test('a stored collection with a plan and a spare opens whole, and so does a block with words for the results', async () => {
    const stored = JSON.parse(readFileSync(join(ROOT, 'tests/fixtures/wordpress-2.json'), 'utf8'));
    const id = await runPhp(
      site,
      'foreach ($given as $post) $id = wp_insert_post(wp_slash($post)); return $id;',
      stored,
    );
    expect(await storedOn(site)).toMatchObject({
      extra: { plan: { week: 'mon:easy,wed:hard:9x9' }, planned: [{ name: 'No. 2', date: '2026-01-07' }] },
      entries: [{ puzzle: SMALL, extra: { ownName: 'Lighthouse' } }, { puzzle: OTHER }],
    });
    const reader = await visitAs(site, 'reader');
    expect(await served(reader, 'harbour')).toEqual(['No. 1']);
    await reader.goto(`/?p=${id}`);
    expect(await reader.locator('hashi-board[tapping=keep] a[slot=results]').textContent()).toBe('Tom & Jerry');
  });
});
