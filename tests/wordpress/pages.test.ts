import { planEmbed } from '../../packages/embed/src/index.ts';
import { writeCode } from '@hashi-kit/engine';
import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { beforeEach, describe, expect, inject, test } from 'vitest';
import { OTHER, playToWin, SMALL, whenShown } from '../embed/testing/play.ts';
import { blockMarkup, callRest, post } from './testing/admin.ts';
import { addCollection, day, startAfresh } from './testing/daily.ts';
import { addPlugin, setOptions, useBrowser } from './testing/visitors.ts';
import { textAt } from './testing/http.ts';

const visitAs = useBrowser();

const BLOCK = blockMarkup({ puzzle: writeCode(SMALL) });
const SHORTCODE = `[hashi puzzle="${writeCode(SMALL)}"]`;

describe.each(inject('sites'))('WordPress $version', (site) => {
  beforeEach(() => startAfresh(site));
  const get = (path: string) => textAt(site.origin + path);

  test.each(['block', 'classic'])('in a %s theme, only a page with a board loads the script', async (theme) => {
    if (theme === 'classic') await setOptions(site, { template: 'classic', stylesheet: 'classic' });
    const author = await visitAs(site, 'author');
    const [plain, withBoards] = [await post(author, 'No puzzle'), await post(author, BLOCK + SHORTCODE)];
    const page = await visitAs(site, 'reader');
    const scripts: string[] = [];
    page.on('request', (request) => scripts.push(...(request.url().match(/plugins\/hashi-kit[^?]*/) ?? [])));
    await page.goto(plain);
    expect(scripts).toEqual([]);
    await page.goto(withBoards);
    expect(scripts).toEqual(['plugins/hashi-kit/build/hashi-board.min.js']);
  });

  test('a post that arrives by "load more" links to itself, and then plays', async () => {
    const author = await visitAs(site, 'author');
    const [path, plain] = [await post(author, SHORTCODE), await post(author, 'No puzzle')];
    const { content } = JSON.parse(await get(`/?rest_route=/wp/v2/posts/${path.slice(4)}`));
    expect(content.rendered).toContain(`href="${site.origin}${path}">Play the Hashi puzzle`);
    const page = await visitAs(site, 'reader');
    await page.goto(plain);
    await page
      .locator('main')
      .evaluate((main, markup) => main.insertAdjacentHTML('beforeend', markup), content.rendered);
    await playToWin(page.locator('hashi-board'));
    expect(await page.getByText('Play the Hashi puzzle').isVisible()).toBe(false);
  });

  test('a feed and a shared link get the picture of the puzzle, or of a daily’s day', async () => {
    const editor = await visitAs(site, 'editor');
    await addCollection(editor);
    const [single, daily] = [await post(editor, BLOCK), await post(editor, '[hashi collection="daily"]')];
    const previewOf = async (path: string) => /og:image" content="([^"]*)"/.exec(await get(path))?.[1];
    const sizeOf = async (url?: string) => {
      const png = await (await editor.request.get(url!)).body();
      return [png.toString('latin1', 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)];
    };
    const [today, yesterday, tomorrow] = await Promise.all(
      [0, -1, 1].map((days) => previewOf(`${daily}&date=${day(days)}`)),
    );
    expect([await previewOf(single), await previewOf(daily), tomorrow]).toEqual([today, today, today]);
    expect(yesterday).toContain(writeCode(OTHER));
    expect(await sizeOf(today)).toEqual(['PNG', 1200, 630]);
    expect(await sizeOf(/<img src="([^"]*hashi-picture[^"]*)"/.exec(await get('/?feed=rss2'))![1])).toEqual([
      'PNG',
      280,
      224,
    ]);
    expect((await editor.request.get(today!.replace(writeCode(SMALL), writeCode(OTHER)))).status()).toBe(404);

    await callRest(editor, 'POST', `/wp/v2/posts/${single.slice(4)}`, { password: 'members' });
    expect(await previewOf(single)).toBeUndefined();
  });

  test.each(['twentytwentythree', 'classic'])('in the theme %s, an excerpt links to the post', async (theme) => {
    await setOptions(site, { template: theme, stylesheet: theme });
    const [author, word] = [await visitAs(site, 'author'), `findme${Date.now()}`];
    const paths = [await post(author, `${word} ${BLOCK}`), await post(author, `${word} ${SHORTCODE}`)];
    await post(author, word);
    const results = await get(`/?s=${word}`);
    const links = [...results.matchAll(/href="([^"]*)">Play the Hashi puzzle/g)].map(([, href]) => href);
    expect(links.sort()).toEqual(paths.map((path) => site.origin + path).sort());
    expect(results).not.toMatch(/<hashi-board|\[hashi/);
  });

  test.each([BLOCK, SHORTCODE])('a feed has a link in place of %s', async (content) => {
    const path = await post(await visitAs(site, 'author'), content);
    const item = (await get('/?feed=rss2')).split('<item>').find((each) => each.includes(`${path}<`))!;
    expect(item.split(`href="${site.origin}${path}">Play the Hashi puzzle`)).toHaveLength(3);
    expect(item).not.toMatch(/hashi-board|<svg/);
  });

  test('the picture shows until the script comes, and then nothing moves', async () => {
    const wide = puzzleOf(`1${'.'.repeat(18)}1${`/${'.'.repeat(20)}`.repeat(12)}`);
    const content = `${BLOCK}\n\n[hashi puzzle="${writeCode(wide)}"]\n\n[hashi puzzle="${writeCode(SMALL)}" height="450"]`;
    const path = await post(await visitAs(site, 'author'), content);
    const page = await visitAs(site, 'reader', { viewport: { width: 360, height: 700 } });
    const script = new Promise<() => Promise<void>>(
      (resolve) => void page.route(/hashi-board\.min\.js/, (route) => resolve(() => route.continue())),
    );
    await page.goto(path, { waitUntil: 'commit' });
    const release = await script;
    await page.locator('footer').waitFor();
    await page.waitForFunction(`document.fonts.status === 'loaded'`);
    const places = () =>
      page
        .locator('.wp-block-hashi-kit-board')
        .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().height));

    expect(await page.locator('hashi-board').first().locator('text').allTextContents()).toEqual(['3', '2', '2', '1']);
    const before = await places();
    const exported = [SMALL, wide].map((puzzle) => planEmbed({ puzzle })).map((plan) => plan.ok && plan.value.height);
    expect(before).toEqual([...exported, 450]);
    await release();
    await whenShown(page.locator('hashi-board').last());
    expect(await places()).toEqual(before);
  });

  test('the board, the feed and the admin page speak the site’s language', async () => {
    addPlugin(site, `add_filter('locale', fn() => 'de_DE_formal');`);
    const page = await visitAs(site, 'editor');
    await page.goto(await post(page, BLOCK));
    await page.locator('hashi-board[lang=de-DE]').getByRole('button', { name: 'Menü' }).waitFor();
    expect(await get('/?feed=rss2')).toContain('Das Hashi-Rätsel spielen');
    await page.goto('/wp-admin/admin.php?page=hashi-kit');
    await page.getByRole('link', { name: 'Sammlung hinzufügen' }).waitFor();
  });
});
