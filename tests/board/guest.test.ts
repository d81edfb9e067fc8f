import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { EIGHT, EIGHT_SOLVED } from '../../packages/board/src/testing/puzzles.ts';
import { DIST } from '../support/serve-folder.ts';
import { choose, island, onBoard, SCRIPT, tap, useSite } from './site.ts';

const site = useSite();
const BOARD = `<hashi-board puzzle="${EIGHT}"></hashi-board>`;
const FILE = join(DIST, 'hashi-board.js');

describe('the built script', () => {
  it('is plain ASCII that can stand inside a script tag, twice', async () => {
    const script = await readFile(FILE, 'utf8');
    expect(script).not.toMatch(/<\/?script|<!--|[^\t\n -~]/i);
    const page = await site.open(`<script>${script}</script>${BOARD}<script>${script}</script>`);
    await tap(page, ...EIGHT_SOLVED);
    expect(await onBoard(page, (board) => board.status)).toBe('won');
  });

  it('does nothing in Node', async () => {
    await import(pathToFileURL(FILE).href);
    expect(globalThis.customElements).toBeUndefined();
  });

  it('generates and plays under a strict content security policy, and asks the network for nothing', async () => {
    const policy = "default-src 'self'; require-trusted-types-for 'script'; trusted-types lit-html";
    const complaints: string[] = [];
    const requests: string[] = [];
    const page = await site.open(`<hashi-board></hashi-board>${SCRIPT}`, {}, async (blank) => {
      blank.on('console', (message) => /Policy|Trusted/.test(message.text()) && complaints.push(message.text()));
      await blank.route('**/*', async (route) => {
        requests.push(new URL(route.request().url()).pathname);
        await route.fulfill({
          response: await route.fetch(),
          headers: {
            'content-type': requests.length > 1 ? 'text/javascript' : 'text/html',
            'content-security-policy': policy,
          },
        });
      });
    });
    await choose(page, 'How to play', 'Close', 'Play', 'Hint', 'Why?', 'Do it');
    expect((await page.locator('hashi-board').boundingBox())!.height).toBeGreaterThan(500);
    expect([complaints, requests]).toEqual([[], ['/host.html', '/hashi-board.js']]);
  });

  it('starts a game in a sandboxed frame, where forms and storage are forbidden', async () => {
    site.serve('/framed.html', `<!doctype html><hashi-board></hashi-board>${SCRIPT}`);
    const page = await site.open('<iframe sandbox="allow-scripts" src="framed.html" height="600"></iframe>');
    const frame = page.frameLocator('iframe');
    for (const name of ['Play', 'Hint', 'Why?', 'Do it'])
      await frame.getByRole('button', { name, exact: true }).click();
    await expect.poll(() => frame.locator('[part=board] [part~=bridge]').count()).toBeGreaterThan(0);
  });

  it('leaves no timer or listener behind when it is removed', async () => {
    const page = await site.open(SCRIPT);
    const session = await page.context().newCDPSession(page);
    const listeners = async () => {
      const types = [];
      for (const expression of ['window', 'document']) {
        const { result } = await session.send('Runtime.evaluate', { expression });
        const found = await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId! });
        types.push(...found.listeners.map(({ type }) => type));
      }
      return types;
    };
    // Playwright adds listeners of its own at its first query.
    await page.locator('main').boundingBox();
    const before = await listeners();
    const timers = await page.evaluateHandle((markup) => {
      const waiting = new Set<number>();
      const [set, clear] = [window.setTimeout.bind(window), window.clearTimeout.bind(window)];
      const track = (fire: () => void, delay: number) => {
        const handle: number = set(() => (waiting.delete(handle), fire()), delay);
        return (waiting.add(handle), handle);
      };
      Object.assign(window, {
        setTimeout: track,
        clearTimeout: (handle: number) => (waiting.delete(handle), clear(handle)),
      });
      document.body.insertAdjacentHTML('afterbegin', markup);
      return waiting;
    }, BOARD);
    await tap(page, 'BG', 'DE', 'AB');
    await expect.poll(() => timers.evaluate(({ size }) => size)).toBeGreaterThan(0);
    expect(await listeners()).not.toEqual(before);
    await onBoard(page, (board) => board.remove());
    expect([await timers.evaluate(({ size }) => size), await listeners()]).toEqual([0, before]);
  });

  it('takes moves while it is still solving a very large puzzle', async () => {
    const page = await site.open(`<hashi-board></hashi-board>${SCRIPT}`, { viewport: { width: 1000, height: 900 } });
    const isReadyAtFirstMove = await onBoard(page, async (board) => {
      let isReady = false;
      board.addEventListener('hashi-ready', () => (isReady = true));
      board.puzzle = `199x199:${Array(100)
        .fill(Array(100).fill('3').join('a'))
        .join(`${'z'.repeat(7)}q`)}`;
      await new Promise(requestAnimationFrame);
      const first = board.shadowRoot!.querySelector('[part=board] [part~=island]')!;
      first.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight', shiftKey: true, bubbles: true }));
      return isReady;
    });
    expect([isReadyAtFirstMove, await onBoard(page, (board) => board.bridges)]).toEqual([false, [[0, 0, 0, 2, 1]]]);
  });

  it('speaks a language that was registered before it loaded', async () => {
    const early = `<script>hashiLanguages = { nl: { 'action.undo': 'Terug' } }</script>`;
    const page = await site.open(`${early}<div lang="nl-BE">${BOARD}</div>${SCRIPT}`);
    await island(page, 'A').waitFor();
    expect(await page.getByRole('button', { name: 'Terug' }).count()).toBe(1);
  });

  it('copies a result that spoils nothing', async () => {
    const page = await site.open(BOARD + SCRIPT, { permissions: ['clipboard-read', 'clipboard-write'] });
    await tap(page, ...EIGHT_SOLVED);
    await choose(page, 'Copy result', 'Copied');
    const text = await page.evaluate(() => navigator.clipboard.readText());
    expect(text).toMatch(/^Hashi · Normal · 5×5\nSolved! · \d+:\d\d · 0 mistakes\nhttp:\S+\/host\.html$/);
  });
});
