import { setTimeout } from 'node:timers/promises';
import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import type { BrowserContext } from 'playwright-core';
import { beforeAll, describe, expect, it } from 'vitest';
import { build, OTHER, PATIENTLY, playToWin, read, seaOf, SMALL, whenShown } from './testing/play.ts';
import { useSite } from './testing/site.ts';

const site = useSite();
let kit: ReturnType<typeof site.embed>;
let snippet: string;

beforeAll(() => {
  kit = site.embed([{ puzzle: SMALL, name: 'Small', author: 'The desk' }]);
  snippet = kit.read('snippet-script.html');
});

const FIRST_BRIDGE = [0, 0, 0, 3, 1] as const;

const HEAVY_CSS = `<style>
  * { margin: 7px; padding: 5px; box-sizing: content-box; font: italic 900 31px/3 serif; letter-spacing: 6px; color: lime; text-transform: uppercase; text-align: right }
  div, span, p, button { float: left; border: 4px solid red; width: 90px !important }
  svg { fill: red; stroke: red; stroke-width: 9; max-width: 100%; vertical-align: middle }
  circle, text, line { display: none !important }
</style>`;

describe("under default-src 'self'", () => {
  function strictly(violations: string[]) {
    return async (context: BrowserContext) => {
      await context.route('**/*.html', async (route) => {
        const response = await route.fetch();
        await route.fulfill({
          response,
          headers: { ...response.headers(), 'content-security-policy': "default-src 'self'" },
        });
      });
      await context.exposeFunction('violated', (what: string) => violations.push(what));
      await context.addInitScript(
        "addEventListener('securitypolicyviolation', (event) => violated(event.violatedDirective))",
      );
    };
  }

  const daily = [SMALL, OTHER].map((puzzle, day) => ({ puzzle, date: `2020-01-0${day + 1}` }));

  it.each([
    ['script', [{ puzzle: SMALL }]],
    ['iframe', [{ puzzle: SMALL }]],
    ['script', daily],
    ['iframe', daily],
  ])('snippet-%s.html plays in its own colours with no violation (%#)', async (way, entries) => {
    const violations: string[] = [];
    const coloured = site.embed(entries, '--colour', 'sea=#102030');
    const page = await site.host(coloured.read(`snippet-${way}.html`), { prepare: strictly(violations) });
    const board = (way === 'iframe' ? page.frameLocator('iframe') : page).locator('hashi-board');
    await playToWin(board);
    expect(await seaOf(board)).toBe('rgb(16, 32, 48)');
    expect(violations).toEqual([]);
  });

  it('the paste-only snippet is blocked, and its picture stands in', async () => {
    const violations: string[] = [];
    const page = await site.host(kit.read('snippet-paste.html'), { prepare: strictly(violations) });
    await expect.poll(() => violations, PATIENTLY).toEqual(['script-src-elem']);
    expect(await page.getByRole('img', { name: /^Small: 4×3/ }).isVisible()).toBe(true);
  });
});

describe('a host', () => {
  it('whose storage throws', async () => {
    const head = `<script>Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('No', 'SecurityError') } })</script>`;
    await playToWin((await site.host(snippet, { head })).locator('hashi-board'));
  });

  it('whose storage is full', async () => {
    const head = `<script>
      for (let size = 2 ** 22, key = 0; size >= 1; ) try { localStorage.setItem(key++, 'x'.repeat(size)) } catch { size /= 2 }
      filled = localStorage.length;
    </script>`;
    const page = await site.host(snippet, { head });
    await playToWin(page.locator('hashi-board'));
    expect(await page.evaluate('localStorage.length === filled && filled > 0')).toBe(true);
  });

  it('with five boards, two of them the same, in colours of their own', async () => {
    const others = [
      site.embed([{ puzzle: OTHER }], '--colour', 'sea=#ffeedd'),
      site.embed([{ puzzle: puzzleOf('2.2') }], '--colour', 'sea=#ddeeff'),
      site.embed([{ puzzle: puzzleOf('1.2.1') }]),
    ];
    const page = await site.host([kit, ...others, kit].map(({ read }) => read('snippet-script.html')).join(''));
    const boards = await Promise.all([0, 1, 2, 3, 4].map((index) => whenShown(page.locator('hashi-board').nth(index))));
    expect([await seaOf(boards[1]), await seaOf(boards[2])]).toEqual(['rgb(255, 238, 221)', 'rgb(221, 238, 255)']);
    await playToWin(boards[0]);
    for (const board of boards.slice(1, 4)) {
      expect([await read(board, 'status'), await read(board, 'bridges')]).toEqual(['idle', []]);
      await playToWin(board);
    }
    // The same puzzle has one save.
    await page.reload();
    await expect.poll(() => read(boards[4], 'status'), PATIENTLY).toBe('won');
  });

  it('that includes the script twice, linked and pasted', async () => {
    const page = await site.host(
      snippet +
        site
          .embed([{ puzzle: OTHER }])
          .read('snippet-paste.html')
          .repeat(2),
    );
    await playToWin(page.locator('hashi-board').nth(0));
    await playToWin(page.locator('hashi-board').nth(1));
  });

  it('with heavy global CSS, right to left, changes nothing inside the board', async () => {
    const [plain, heavy] = [await site.host(snippet), await site.host(snippet, { head: HEAVY_CSS, dir: 'rtl' })];
    const looks = [];
    for (const page of [plain, heavy]) {
      const board = await whenShown(page.locator('hashi-board'));
      const islands = await Promise.all(
        [0, 1].map((index) => board.locator('[part~=island]').nth(index).boundingBox()),
      );
      expect(islands[0]!.x).toBeLessThan(islands[1]!.x);
      looks.push(
        await board.locator('.caption, [part~=clue], [part~=button]').evaluateAll((all) =>
          all.map((element) => {
            const { fontFamily, fontStyle, letterSpacing, textTransform, color, direction } = getComputedStyle(element);
            return { fontFamily, fontStyle, letterSpacing, textTransform, color, direction };
          }),
        ),
      );
    }
    expect(looks[1]).toEqual(looks[0]);
    await playToWin(heavy.locator('hashi-board'));
  });

  it.each(['script', 'iframe'])('with a 320 px column, for snippet-%s.html', async (way) => {
    const page = await site.host(kit.read(`snippet-${way}.html`), {
      head: '<style>body { margin: 0 }</style>',
      viewport: { width: 320, height: 640 },
    });
    const board = await whenShown((way === 'iframe' ? page.frameLocator('iframe') : page).locator('hashi-board'));
    for (const part of await board.locator('[part~=island]:visible, [part~=button]:visible').all()) {
      const { x, width, height } = (await part.boundingBox())!;
      expect([x >= 0, x + width <= 320, Math.min(width, height) >= 24]).toEqual([true, true, true]);
    }
    await playToWin(board);
    for (const frame of page.frames()) expect(await frame.evaluate('document.documentElement.scrollWidth')).toBe(320);
  });

  it('with a comment box, in which typing z undoes nothing', async () => {
    const page = await site.host(`${snippet}<textarea></textarea>`);
    const board = page.locator('hashi-board');
    await build(board, [FIRST_BRIDGE]);
    await page.locator('textarea').pressSequentially('puzzle');
    expect(await page.locator('textarea').inputValue()).toBe('puzzle');
    await page.keyboard.press('ControlOrMeta+z');
    expect(await read(board, 'bridges')).toEqual([FIRST_BRIDGE]);

    await board.locator('[part~=island][tabindex="0"]').press('z');
    expect(await read(board, 'bridges')).toEqual([]);
  });
});

it.each([
  ['a wide page', 900, ''],
  ['a phone', 320, ''],
  [
    'a page with a CSS reset',
    900,
    '<style>* { margin: 0 } svg { display: block; max-width: 100%; height: auto }</style>',
  ],
])('with the script two seconds late, nothing below the board moves on %s', async (_, width, head) => {
  const daily = site.embed([SMALL, OTHER].map((puzzle, day) => ({ puzzle, date: `2020-01-0${day + 1}` })));
  // Notes where the last paragraph is in every frame that is painted.
  const watcher = `<script>
    tops = new Set();
    (function watch() { tops.add(below.offsetTop); requestAnimationFrame(watch) })();
    definedAtFirst = !!customElements.get('hashi-board');
  </script>`;
  const page = await site.host(
    `${snippet}<p>Between</p>${daily.read('snippet-script.html')}<p id="below">Below</p>${watcher}`,
    {
      head,
      viewport: { width, height: 700 },
      prepare: (context) =>
        context.route('**/hashi-board.js', (route) => setTimeout(2000).then(() => route.continue())),
    },
  );
  await whenShown(page.locator('hashi-board').nth(1));
  await playToWin(page.locator('hashi-board').nth(0));
  expect(await page.evaluate('definedAtFirst')).toBe(false);
  expect(await page.evaluate('[...tops]')).toHaveLength(1);
});
