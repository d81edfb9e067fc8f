import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { planEmbed, shortcodeOf } from '../../packages/embed/src/index.ts';
import { grade, readCode, solve, writeCode, writePuzzLink } from '@hashi-kit/engine';
import { describe, expect, inject, test } from 'vitest';
import { build, OTHER, PATIENTLY, playToWin, puzzleOn, read, seaOf, SMALL, whenShown } from '../embed/testing/play.ts';
import { hashi, scratchFolder } from '../support/cli.ts';
import { blockMarkup, insertBlock, openEditor, openSettings, post, publish } from './testing/admin.ts';
import { textAt } from './testing/http.ts';
import { addPlugin, useBrowser } from './testing/visitors.ts';

const visitAs = useBrowser();

const MARKUP = `<b id="made">"Tom's" &amp; co</b> <script>x</script> [caption] \\n -- é`;

describe.each(inject('sites'))('WordPress $version', (site) => {
  async function readPost(path: string) {
    const page = await visitAs(site, 'reader');
    await page.goto(path);
    return { page, board: await whenShown(page.locator('hashi-board')) };
  }

  test('an Author pastes a puzzle into the block, sets it up and publishes, and a reader wins it', async () => {
    const page = await visitAs(site, 'author');
    const block = await insertBlock(page);
    const paste = async (text: string) => {
      await block.getByLabel('Or paste your own').fill(text);
      await block.getByRole('button', { name: 'Use this puzzle' }).click();
    };
    const replace = async () => {
      await block.click({ position: { x: 8, y: 8 } });
      await page.getByRole('button', { name: 'Replace' }).click();
    };
    await paste('3..2\n.9..\n2.1.');
    await block.getByText(/^Line 2: /).waitFor();
    await paste('3.3\n...\n3.3');
    await block.getByText('more than one solution').waitFor();
    await replace();
    await block.getByLabel('Level').selectOption('hard');
    await block.getByRole('button', { name: 'Generate' }).click();
    await block.getByText('One solution · Hard · 9 × 9').waitFor();
    expect(grade(await puzzleOn(block.locator('hashi-board'))).level).toBe('hard');
    await replace();
    await paste(writePuzzLink(SMALL));
    await block.getByText('One solution · Easy · 4 × 3').waitFor();

    await block.click({ position: { x: 8, y: 8 } });
    const settings = await openSettings(page);
    await settings.getByLabel('Heading', { exact: true }).fill(MARKUP);
    await settings.getByLabel('Mistakes cost lives').check();
    await settings.getByRole('button', { name: 'Sea', exact: true }).click();
    await page.getByLabel(/^(Color: )?Contrast$/).click();
    await settings.getByRole('button', { name: 'Sea', exact: true }).click();
    const preview = block.locator('hashi-board');
    const sea = await seaOf(preview);
    expect(sea).toMatch(/^rgb\((0, 0, 0|17, 17, 17)\)$/);
    await build(preview, solve(SMALL).solutions[0].slice(0, 1));
    expect(await read(preview, 'bridges')).toHaveLength(1);
    const { id, path } = await publish(page);

    const reader = await readPost(path);
    expect(await reader.board.locator('[part~=caption]').textContent()).toContain(MARKUP);
    expect(await reader.page.locator('#made').count()).toBe(0);
    expect([await seaOf(reader.board), await reader.board.getAttribute('theme')]).toEqual([sea, 'dark']);
    expect(await reader.board.getAttribute('mistakes')).toBe('lives');
    await playToWin(reader.board);

    const reopened = (await openEditor(page, id)).locator('hashi-board');
    await expect.poll(() => reopened.getAttribute('heading'), PATIENTLY).toBe(MARKUP);
    expect(await puzzleOn(reopened)).toEqual(SMALL);
  });

  test('an Author pastes an exported shortcode into the classic editor, and a reader wins it', async () => {
    addPlugin(site, `add_filter('use_block_editor_for_post', '__return_false');`);
    const plan = planEmbed(
      { puzzle: OTHER, name: MARKUP, author: 'Zoë & co' },
      { hints: 'off', tapping: 'keep', resultsText: MARKUP },
    );
    const page = await visitAs(site, 'author');
    await page.goto('/wp-admin/post-new.php');
    await page.locator('#content-html').click();
    await page.locator('#content').fill(`Before\n\n${plan.ok && shortcodeOf(plan.value)}\n\nAfter`);
    await page.locator('#publish').click();

    const { page: reader, board } = await readPost((await page.locator('#message a').getAttribute('href'))!);
    expect(await board.getAttribute('heading')).toBe(MARKUP);
    expect(await board.getAttribute('author')).toBe('Zoë & co');
    expect(await board.getAttribute('hints')).toBe('off');
    expect(await board.getAttribute('tapping')).toBe('keep');
    await playToWin(board);
    await board.getByText('<b id="made">').and(board.locator('[slot=results]')).waitFor();
    expect(await reader.locator('#made').count()).toBe(0);
  });

  test('an Administrator’s paste-only snippet plays, in a block and in a classic post', async () => {
    // Short names like these are all over a minified script.
    addPlugin(site, `foreach (['b', 'e', 'i', 'hidden'] as $name) add_shortcode($name, fn() => '<b>');`);
    const cwd = scratchFolder();
    hashi(['embed', writeCode(SMALL), '-o', '.', '--title', 'Café [b]', '--lang', 'fr'], { cwd });
    const snippet = readFileSync(join(cwd, 'snippet-paste.html'), 'utf8').trim();
    const administrator = await visitAs(site, 'administrator');
    for (const content of [`<!-- wp:html -->\n${snippet}\n<!-- /wp:html -->`, `Before\n\n${snippet}\n\nAfter`]) {
      const { page, board } = await readPost(await post(administrator, content));
      const scripts = await page.locator('script').allTextContents();
      for (const [, code] of snippet.matchAll(/<script>(.*?)<\/script>/gs)) expect(scripts.includes(code)).toBe(true);
      expect(await board.getAttribute('heading')).toBe('Café [b]');
      await playToWin(board);
    }
  });

  test('only the element’s own attributes, with sound values, reach the page', async () => {
    const author = await visitAs(site, 'author');
    const shortcode = `[hashi puzzle=“4x3:3b2d2a1a” class="a" onclick="a" sea="red;top:0" ink="#123" link="javascript:a" lang="../a" hints="OFF" clock="maybe"]`;
    const { board } = await readPost(await post(author, shortcode + blockMarkup({})));
    const attributes = await board.evaluate((element) =>
      Object.fromEntries([...element.attributes].map(({ name, value }) => [name, value])),
    );
    expect(attributes).toEqual({
      puzzle: '4x3:3b2d2a1a',
      hints: 'off',
      theme: 'light',
      style: '--hashi-ink:#123;',
      orientation: 'fixed',
      lang: 'en-US',
    });
  });

  test('a shortcode plays as editors and word processors leave it, with a code or a link', async () => {
    const [code, link] = [writeCode(SMALL), writePuzzLink(SMALL)];
    const shortcodes = [
      `[hashi&nbsp;puzzle="${code}"&nbsp;heading="Warm up"]`,
      `[hashi\u00a0puzzle="${code}"\u00a0heading="Warm up"]`,
      `[hashi puzzle=“${code}” heading=“Warm up”]`,
      `[hashi puzzle=&quot;${code}&quot; heading='Warm up']`,
      `[hashi puzzle="${link}" heading="Warm up"]`,
      `[hashi puzzle="<a href="${link}">${link}</a>" heading="Warm up"]`,
    ];
    const paragraphs = shortcodes.map((each) => `<!-- wp:paragraph --><p>${each}</p><!-- /wp:paragraph -->`);
    const author = await visitAs(site, 'author');
    for (const content of [shortcodes.join('\n\n'), paragraphs.join('')]) {
      const page = await textAt(site.origin + (await post(author, content)));
      const boards = page.match(/<hashi-board puzzle="[^"]*" heading="[^"]*"/g);
      expect(boards).toEqual(shortcodes.map(() => `<hashi-board puzzle="${code}" heading="Warm up"`));
    }
  });

  test('an Author is told of a shortcode that cannot be read, and a reader gets no other game in its place', async () => {
    const bad = [
      'puzzle="4x3:3b"',
      'puzzle=""',
      'puzzel="4x3:3b2d2a1a"',
      '4x3:3b2d2a1a',
      'collection=" "',
      'puzzle="<i>"',
      'puzzle="4x3:3b2d2a1a',
    ];
    const page = await visitAs(site, 'author');
    const path = await post(page, bad.map((each) => `[hashi ${each}]`).join('\n\n'));
    expect(await textAt(site.origin + path)).not.toMatch(/<hashi-board|see nothing/);
    await page.goto(path);
    expect(await page.getByText('see nothing there').count()).toBe(bad.length);
    expect(await page.getByText('lacks a quotation mark').count()).toBe(1);
    await openEditor(page, Number(path.slice(4)));
    await page.locator('.components-notice').getByText('“4x3:3b” is not a whole Hashi puzzle code').waitFor();
    addPlugin(site, `add_filter('use_block_editor_for_post', '__return_false');`);
    await page.reload();
    await page.locator('.notice').getByText('“<i>” is not a whole Hashi puzzle code').waitFor();
  });

  test('a shortcode or a block that asks for no puzzle makes its own', async () => {
    const page = await visitAs(site, 'author');
    await page.goto(await post(page, `[hashi]\n\n[hashi level="hard" /]\n\n${blockMarkup({ endless: true })}`));
    await page.evaluate(`document.querySelectorAll('hashi-board').forEach((board) => board.newGame())`);
    for (const index of [0, 1, 2]) {
      expect(readCode((await read(await whenShown(page.locator('hashi-board').nth(index)), 'code'))!).ok).toBe(true);
    }
  });
});
