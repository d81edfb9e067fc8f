// Builds the Storybook, and opens every story and docs page in Chromium. Words given as arguments choose pages by id.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import axe from 'axe-core';
import { type BrowserContext, chromium, type Page } from 'playwright-core';
import { serveFolder } from '../tests/support/serve-folder.ts';
import { CHROMIUM_FLAGS } from './browsers.ts';
import { buildManifest } from './build-manifest.ts';
import { provideChromium } from './provide-chromium.ts';
import { ROOT, run } from './run.ts';

interface IndexEntry {
  readonly id: string;
  readonly type: 'story' | 'docs';
}

interface Finished {
  readonly status: string;
}

/** What the check reads in a page of the preview. */
interface PreviewWindow {
  readonly axe: typeof axe;
  readonly __STORYBOOK_ADDONS_CHANNEL__?: { last(event: string): unknown[] | undefined };
  readonly __STORYBOOK_PREVIEW__: { readonly storyRenders: readonly { readonly phase?: string }[] };
}

const OUTPUT = 'storybook-static';
const PATIENCE_MS = 60_000;
/** These rules are about a whole page, and a story is a part of one. */
const PAGE_RULES = ['region', 'landmark-one-main', 'page-has-heading-one'];

/** Runs in the page. True once its stories have been played, or Storybook shows an error in their place. */
function hasFinished(type: IndexEntry['type']): boolean {
  const { __STORYBOOK_ADDONS_CHANNEL__: channel, __STORYBOOK_PREVIEW__: preview } = window as unknown as PreviewWindow;
  if (document.body.matches('.sb-show-errordisplay')) return true;
  if (type === 'story') return !!channel?.last('storyFinished');
  if (!channel?.last('docsRendered')) return false;
  const finished = preview.storyRenders.filter(({ phase }) => phase === 'finished');
  return finished.length >= document.querySelectorAll('.sb-story').length;
}

/** Runs in the page. */
function storybookErrors(): string[] {
  if (document.body.matches('.sb-show-errordisplay')) return [document.querySelector('#error-message')!.textContent];
  const [finished] = (window as unknown as PreviewWindow).__STORYBOOK_ADDONS_CHANNEL__?.last('storyFinished') ?? [];
  if (finished && (finished as Finished).status !== 'success') return ['The story ended in an error.'];
  return document.querySelector('.page > *') ? [] : ['Nothing was drawn.'];
}

/** Only the stories count. The rest of a docs page is Storybook's own markup. */
async function axeViolations(page: Page, colorScheme: 'light' | 'dark'): Promise<string[]> {
  await page.emulateMedia({ colorScheme });
  const violations = await page.evaluate(async (skipped) => {
    const rules = Object.fromEntries(skipped.map((id) => [id, { enabled: false }]));
    const options: axe.RunOptions = { rules, iframes: false, resultTypes: ['violations'] };
    return (await (window as unknown as PreviewWindow).axe.run('.page', options)).violations;
  }, PAGE_RULES);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `axe ${id} (${colorScheme}): ${html}\n${failureSummary}`),
  );
}

async function faultsOf({ id, type }: IndexEntry, profile: BrowserContext, origin: string): Promise<string[]> {
  const faults: string[] = [];
  const page = await profile.newPage();
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await page.route(
    (url) => url.protocol.startsWith('http') && url.origin !== origin,
    (route) => {
      faults.push(`A request left the Storybook: ${route.request().url()}`);
      return route.abort();
    },
  );
  try {
    // The addon's own run of axe is turned off, since two cannot run at once.
    await page.goto(`${origin}/iframe.html?id=${id}&viewMode=${type}&globals=a11y.manual:!true`);
    await page.waitForFunction(hasFinished, type, { timeout: PATIENCE_MS });
    faults.push(...(await page.evaluate(storybookErrors)));
    if (faults.length === 0) {
      await page.evaluate(axe.source);
      faults.push(...(await axeViolations(page, 'light')), ...(await axeViolations(page, 'dark')));
    }
  } catch (error) {
    faults.push((error as Error).message);
  }
  await page.close();
  return [...new Set(faults)];
}

await buildManifest();
run(`storybook build --config-dir stories/.storybook --output-dir ${OUTPUT} --quiet --disable-telemetry`);

const index = JSON.parse(await readFile(join(ROOT, OUTPUT, 'index.json'), 'utf8')) as {
  entries: Record<string, IndexEntry>;
};
const words = process.argv.slice(2);
const entries = Object.values(index.entries).filter(
  ({ id }) => words.length === 0 || words.some((word) => id.includes(word)),
);

const browser = await chromium.launch({ executablePath: await provideChromium(), args: CHROMIUM_FLAGS });
const profile = await browser.newContext({ viewport: { width: 1280, height: 800 }, reducedMotion: 'reduce' });
const site = await serveFolder(join(ROOT, OUTPUT));
let failed = 0;
for (const entry of entries) {
  const faults = await faultsOf(entry, profile, site.origin);
  console.log(`${faults.length > 0 ? 'FAIL' : 'ok  '} ${entry.id}`);
  for (const fault of faults) console.log(fault.replace(/^/gm, '       '));
  if (faults.length > 0) failed++;
}
await browser.close();
site.close();

console.log(`${entries.length - failed} of ${entries.length} pages passed.`);
if (failed > 0 || entries.length === 0) process.exitCode = 1;
