// Drives WordPress's own screens.
import type { Page } from 'playwright-core';

/** Opens the block editor, on a new post or an earlier one, and gives the place where blocks are drawn. */
export async function openEditor(page: Page, postId?: number) {
  await page.goto(postId ? `/wp-admin/post.php?action=edit&post=${postId}` : '/wp-admin/post-new.php');
  await page.waitForFunction(`wp.data.select('core/editor').getCurrentPostId()`);
  await page.evaluate(`wp.data.dispatch('core/preferences').set('core/edit-post', 'welcomeGuide', false)`);
  await page.locator('.components-modal__screen-overlay').waitFor({ state: 'detached' });
  const frame = page.locator('iframe[name=editor-canvas]');
  await frame.or(page.locator('.wp-block-post-title')).waitFor();
  return (await frame.count()) ? frame.contentFrame().locator('body') : page.locator('.editor-styles-wrapper');
}

/** Starts a post and adds our block to it from the inserter. */
export async function insertBlock(page: Page) {
  const canvas = await openEditor(page);
  await canvas.locator('.wp-block-post-title').fill('A puzzle');
  await page.getByRole('button', { name: /block inserter/i }).click();
  await page.locator('.block-editor-inserter__search input').fill('bridges');
  await page.getByRole('option', { name: 'Hashi puzzle' }).click();
  const block = canvas.locator('.wp-block-hashi-kit-board');
  await block.getByRole('button', { name: 'Generate' }).waitFor();
  const inserter = page.getByRole('button', { name: /block inserter/i, pressed: true });
  if (await inserter.count()) await inserter.click();
  return block;
}

/** Publishes the post that is being edited. */
export async function publish(page: Page) {
  await page.getByRole('button', { name: 'Publish', exact: true }).click();
  await page.locator('.editor-post-publish-panel').getByRole('button', { name: 'Publish', exact: true }).click();
  await page.locator('.post-publish-panel__postpublish').waitFor();
  const id = await page.evaluate<number>(`wp.data.select('core/editor').getCurrentPostId()`);
  return { id, path: `/?p=${id}` };
}

/** Calls the REST API as the page's user would, with their nonce. */
export async function callRest(page: Page, method: string, route: string, data?: unknown) {
  const nonce = await (await page.request.get('/wp-admin/admin-ajax.php?action=rest-nonce')).text();
  const headers = nonce === '0' ? undefined : { 'X-WP-Nonce': nonce };
  const response = await page.request.fetch(`/?rest_route=${route}`, { method, headers, data });
  return { status: response.status(), body: await response.json() };
}

/** Publishes markup as the page's user, through the same filters as the editor's own saves. */
export async function post(page: Page, content: string) {
  const { status, body } = await callRest(page, 'POST', '/wp/v2/posts', { title: 'Post', status: 'publish', content });
  if (status !== 201) throw new Error(body.message);
  return `/?p=${body.id}`;
}

export function blockMarkup(attributes: object) {
  return `<!-- wp:hashi-kit/board ${JSON.stringify(attributes)} /-->`;
}

export async function chooseFile(page: Page, text: string | Uint8Array) {
  const file = { name: 'puzzles.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await page.getByLabel('File of puzzles').setInputFiles(file);
}

/** Shows the selected block's settings, which the inserter may have pushed aside. */
export async function openSettings(page: Page) {
  await page.evaluate(`wp.data.dispatch('core/edit-post').openGeneralSidebar('edit-post/block')`);
  return page.locator('.block-editor-block-inspector');
}
