// What the tests of collections share.
import { type Collection, type Entry, readCollection, writeCollection } from '@hashi-kit/engine';
import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { addDays } from '@hashi-kit/engine/internal/schedule';
import type { Page } from 'playwright-core';
import { OTHER, SMALL } from '../../embed/testing/play.ts';
import { callRest } from './admin.ts';
import { runPhp, type Site } from './php.ts';

export const ROUTE = '/hashi-kit/v1/collections';
export const ADMIN_PAGE = '/wp-admin/admin.php?page=hashi-kit';

/** Text that must stay text on a screen, in an e-mail and in a spreadsheet. */
export const AWKWARD = `=1+1, <b id="made">Zoë's</b> &amp; "co"`;

export const dayAt = (hoursAhead: number) => new Date(Date.now() + hoursAhead * 3_600_000).toISOString().slice(0, 10);

/** The site is put where it is about noon, so that no test runs across its midnight. */
const OFFSET = 12 - new Date().getUTCHours();
export const TODAY = dayAt(OFFSET);
export const day = (daysAhead: number) => addDays(TODAY, daysAhead);

export const FUTURE = puzzleOf('2....2..../........../1....2...1');
export const DAYS: Entry[] = [
  { puzzle: OTHER, name: 'Yesterday', date: day(-1) },
  { puzzle: SMALL, name: 'Today', date: TODAY, extra: { answer: 'Secret note' } },
  { puzzle: FUTURE, name: 'Secret tomorrow', date: day(1) },
];

/** A different sound puzzle for each number from 1. */
export const pair = (gap: number) => puzzleOf(`1${'.'.repeat(gap)}1`);

export const fileOf = (entries: Entry[], title = 'Daily') => JSON.parse(writeCollection({ title, entries }));

/** A date as the test sites write it. */
export const spelt = (date: string) =>
  new Date(date).toLocaleDateString('en-US', { dateStyle: 'long', timeZone: 'UTC' });

export function startAfresh(site: Site) {
  const code = `foreach (HashiKit\\Collection::all() as $each) $each->delete();
    foreach (get_posts(['numberposts' => -1]) as $post) wp_delete_post($post->ID, true);
    update_option('gmt_offset', $given);
    update_option('hashi_kit_figures', false);
    file_put_contents(WP_CONTENT_DIR . '/mail.jsonl', '');`;
  return runPhp(site, code, OFFSET);
}

export async function addCollection(editor: Page, entries = DAYS, title = 'Daily') {
  const { status, body } = await callRest(editor, 'POST', ROUTE, fileOf(entries, title));
  if (status !== 200) throw new Error(body.message);
  return { route: `${ROUTE}/${body.id}`, desk: `${ADMIN_PAGE}&collection=${body.id}`, name: body.name };
}

/** Writes a collection straight into the database, as the first release stored one. Gives the address of its page. */
export async function storeAsBefore(site: Site, entries: Entry[]) {
  const post = { post_type: 'hashi_collection', post_status: 'publish', post_name: 'daily', post_title: 'Daily' };
  const meta_input = { _hashi_collection: JSON.stringify(fileOf(entries)) };
  return `${ADMIN_PAGE}&collection=${await runPhp(site, 'return wp_insert_post(wp_slash($given));', { ...post, meta_input })}`;
}

/** What the site holds in its only collection. */
export async function storedOn(site: Site): Promise<Collection> {
  const reading = readCollection(JSON.stringify(await runPhp(site, 'return HashiKit\\Collection::all()[0]->file;')));
  if (!reading.ok) throw new Error(reading.error.message);
  return reading.value;
}

/** The names, or else the dates, of the puzzles that the page's user is sent. */
export async function served(page: Page, name = 'daily') {
  const { puzzles } = await (await page.request.get(`/?hashi-collection=${name}`)).json();
  return puzzles.map(({ name, date }: Entry) => name ?? date);
}
