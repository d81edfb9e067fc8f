import { planEmbed } from '../../packages/embed/src/index.ts';
import { writeCode } from '@hashi-kit/engine';
import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { describe, expect, inject, test } from 'vitest';
import { SMALL, whenShown } from '../embed/testing/play.ts';
import { blockMarkup, post } from './testing/admin.ts';
import { addPlugin, setOptions, useBrowser } from './testing/visitors.ts';
import { textAt } from './testing/http.ts';

const visitAs = useBrowser();

const BLOCK = blockMarkup({ puzzle: writeCode(SMALL) });
const SHORTCODE = `[hashi puzzle="${writeCode(SMALL)}"]`;

describe.each(inject('sites'))('WordPress $version', (site) => {
  const get = (path: string) => textAt(site.origin + path);

  test.each(['block', 'classic'])('in a %s theme, only a page with a board loads the script', async (theme) => {
    if (theme === 'classic') await setOptions(site, { template: 'classic', stylesheet: 'classic' });
    const author = await visitAs(site, 'author');
    expect(await get(await post(author, 'No puzzle'))).not.toContain('plugins/hashi-kit');
    const scripts = (await get(await post(author, BLOCK + SHORTCODE))).match(/plugins\/hashi-kit[^?]*/g);
    expect(scripts).toEqual(['plugins/hashi-kit/build/hashi-board.js']);
  });

  test.each(['block', 'classic'])('in a %s theme, an excerpt links to the post', async (theme) => {
    if (theme === 'classic') await setOptions(site, { template: 'classic', stylesheet: 'classic' });
    const [author, word] = [await visitAs(site, 'author'), `findme${Date.now()}`];
    const paths = [await post(author, `${word} ${BLOCK}`), await post(author, `${word} ${SHORTCODE}`)];
    await post(author, word);
    const results = await get(`/?s=${word}`);
    const links = [...results.matchAll(/href="([^"]*)">Play the Hashi puzzle/g)].map(([, href]) => href);
    expect(links.sort()).toEqual(paths.map((path) => site.origin + path).sort());
    expect(results).not.toMatch(/hashi-board|\[hashi/);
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
      (resolve) => void page.route(/hashi-board\.js/, (route) => resolve(() => route.continue())),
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
    await page.getByRole('button', { name: 'Sammlung hinzufügen' }).waitFor();
  });
});
