// Builds the Storybook, and opens every story and docs page in Chromium. Words given as arguments choose pages by id.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import axe from 'axe-core';
import { chromium, type Page } from 'playwright-core';
import { serveFolder } from '../tests/support/serve-folder.ts';
import { CHROMIUM_FLAGS } from './browsers.ts';
import { buildStorybook, STORYBOOK } from './build-storybook.ts';
import { provideChromium } from './provide-chromium.ts';

interface IndexEntry {
  readonly id: string;
  readonly title: string;
  readonly type: 'story' | 'docs';
}

/** What the check uses in a page of the preview. */
interface PreviewWindow {
  readonly axe: typeof axe;
  readonly __STORYBOOK_ADDONS_CHANNEL__?: {
    emit(event: string, detail: unknown): void;
    last(event: string): [{ storyId: string; status: string }] | undefined;
  };
  readonly __STORYBOOK_PREVIEW__: { readonly storyRenders: readonly { readonly phase?: string }[] };
}

const PATIENCE_MS = 60_000;
/** These rules are about a whole page, and a story is a part of one. */
const PAGE_RULES = ['region', 'landmark-one-main', 'page-has-heading-one'];

/** Runs in the page. Turns to another story as the sidebar does, which is much quicker than loading the page again. */
function turnTo(storyId: string): void {
  const channel = (window as unknown as PreviewWindow).__STORYBOOK_ADDONS_CHANNEL__!;
  channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
}

/** Runs in the page. True once its stories have been played, or Storybook shows an error in their place. */
function hasFinished({ id, type }: IndexEntry): boolean {
  const { __STORYBOOK_ADDONS_CHANNEL__: channel, __STORYBOOK_PREVIEW__: preview } = window as unknown as PreviewWindow;
  if (document.body.matches('.sb-show-errordisplay')) return true;
  if (type === 'story') return channel?.last('storyFinished')?.[0].storyId === id;
  if (!channel?.last('docsRendered')) return false;
  const finished = preview.storyRenders.filter(({ phase }) => phase === 'finished');
  return finished.length >= document.querySelectorAll('.sb-story').length;
}

/** Runs in the page. */
function storybookErrors(): string[] {
  if (document.body.matches('.sb-show-errordisplay')) return [document.querySelector('#error-message')!.textContent];
  const finished = (window as unknown as PreviewWindow).__STORYBOOK_ADDONS_CHANNEL__?.last('storyFinished')?.[0];
  if (finished && finished.status !== 'success') return ['The story ended in an error.'];
  return document.querySelector('.page > *') ? [] : ['Nothing was drawn.'];
}

/** Only the stories count. The rest of a docs page is Storybook's own markup. */
async function axeViolations(page: Page, colorScheme: 'light' | 'dark'): Promise<string[]> {
  await page.emulateMedia({ colorScheme });
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async (skipped) => {
    const rules = Object.fromEntries(skipped.map((id) => [id, { enabled: false }]));
    const options: axe.RunOptions = { rules, iframes: false, resultTypes: ['violations'] };
    return (await (window as unknown as PreviewWindow).axe.run('.page', options)).violations;
  }, PAGE_RULES);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `axe ${id} (${colorScheme}): ${html}\n${failureSummary}`),
  );
}

/** Gathers the page's errors and its requests to other hosts, which it also stops. */
async function watch(page: Page, origin: string): Promise<string[]> {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.route(
    (url) => url.protocol.startsWith('http') && url.origin !== origin,
    (route) => {
      faults.push(`A request left the Storybook: ${route.request().url()}`);
      return route.abort();
    },
  );
  return faults;
}

async function inspect(page: Page, entry: IndexEntry): Promise<string[]> {
  await page.waitForFunction(hasFinished, entry, { timeout: PATIENCE_MS });
  const errors = await page.evaluate(storybookErrors);
  if (errors.length > 0) return errors;
  return [...(await axeViolations(page, 'dark')), ...(await axeViolations(page, 'light'))];
}

await buildStorybook();

const indexText = await readFile(join(STORYBOOK, 'index.json'), 'utf8');
const index = JSON.parse(indexText) as { entries: Record<string, IndexEntry> };
const words = process.argv.slice(2);
const entries = Object.values(index.entries).filter(
  ({ id }) => words.length === 0 || words.some((word) => id.includes(word)),
);

const browser = await chromium.launch({ executablePath: provideChromium(), args: CHROMIUM_FLAGS });
const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
const site = await serveFolder(STORYBOOK);
const heard = await watch(page, site.origin);
let failed = 0;
/** The title of the story on the page, if it passed. Each file's stories start from a fresh page. */
let openTitle: string | undefined;

for (const entry of entries) {
  const { id, type, title } = entry;
  // The addon's own run of axe is turned off, since two cannot run at once.
  const address = `${site.origin}/iframe.html?id=${id}&viewMode=${type}&globals=a11y.manual:!true`;
  const opening = type === 'story' && title === openTitle ? page.evaluate(turnTo, id) : page.goto(address);
  const found = await opening.then(() => inspect(page, entry)).catch((error: Error) => [error.message]);
  const faults = new Set([...heard.splice(0), ...found]);
  console.log(`${faults.size > 0 ? 'FAIL' : 'ok  '} ${id}`);
  for (const fault of faults) console.log(fault.replace(/^/gm, '       '));
  if (faults.size > 0) failed++;
  openTitle = type === 'story' && faults.size === 0 ? title : undefined;
}
await browser.close();
site.close();

console.log(`${entries.length - failed} of ${entries.length} pages passed.`);
if (failed > 0 || entries.length === 0) process.exitCode = 1;
