import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { transformSync } from 'esbuild';
import type { BrowserContext } from 'playwright-core';
import ts from 'typescript';
import { beforeAll, expect, it } from 'vitest';
import { ROOT } from '../../scripts/run.ts';
import { playToWin, SMALL } from './testing/play.ts';
import { useSite } from './testing/site.ts';

const site = useSite();
let kit: ReturnType<typeof site.embed>;

beforeAll(() => void (kit = site.embed([{ puzzle: SMALL, name: 'Café 橋' }])));

it('the pasted script is the same program as hashi-board.js', () => {
  // A minifier spells both alike, but for the text of tagged templates and regular expressions.
  const canonical = (code: string) =>
    transformSync(code, { minifyWhitespace: true, legalComments: 'none' })
      .code.replace(/\\u00(23|3c|3e|5b|7b)/g, (_, hex) => String.fromCharCode(parseInt(hex, 16)))
      .replace(/\\u000a|\\n/g, '\n');
  const [, pasted] = /<script>(.*)<\/script>/s.exec(kit.read('snippet-paste.html'))!;
  expect(canonical(pasted) === canonical(kit.read('hashi-board.js'))).toBe(true);
});

it('no snippet holds anything that Liquid, Nunjucks or Hugo would take for a template', () => {
  const braced = site.embed([{ puzzle: SMALL, name: '{{ name }} {% raw %} {# note #}' }]);
  for (const kind of ['paste', 'script', 'iframe'])
    expect(braced.read(`snippet-${kind}.html`)).not.toMatch(/\{[{%#]|#\}/);
});

it('the script has no template literal for a minifier of WordPress’s to damage', () => {
  const kinds = new Set<string>();
  const visit = (node: ts.Node) => void (kinds.add(ts.SyntaxKind[node.kind]), node.forEachChild(visit));
  visit(ts.createSourceFile('board.js', kit.read('hashi-board.js'), ts.ScriptTarget.Latest));
  expect([...kinds].filter((kind) => kind.includes('Template'))).toEqual([]);
});

it.each(['hashi-board.js', 'snippet-paste.html', 'standalone.html'])('%s carries Lit’s licence in full', (file) => {
  const licence = readFileSync(join(ROOT, 'node_modules/lit/LICENSE'), 'utf8');
  expect(kit.read(file).includes(licence.trim().replace(/\s+/g, ' '))).toBe(true);
});

it('the paste-only snippet plays in a Windows-1252 page that allows only inline scripts', async () => {
  const headers = {
    'content-type': 'text/html; charset=windows-1252',
    'content-security-policy': `default-src 'none'; script-src 'unsafe-inline'; require-trusted-types-for 'script'`,
  };
  const body = `<!doctype html>${kit.read('snippet-paste.html')}`;
  const prepare = (context: BrowserContext) =>
    context.route('**/old.html', (route) => route.fulfill({ headers, body }));
  const board = (await site.visit('/old.html', { prepare })).locator('hashi-board');
  expect(await board.locator('[part~=caption]').textContent()).toContain('Café 橋');
  await playToWin(board);
});

it.each([
  ['light', 'delete window.customElements', 'rgb(0, 0, 0)', 'rgb(230, 242, 248)'],
  ['dark', 'delete window.ResizeObserver', 'rgb(255, 255, 255)', 'rgb(13, 31, 45)'],
] as const)('in %s, the whole page keeps a readable picture after %s', async (colorScheme, damage, ink, sea) => {
  // The element may throw as it gives up, which is not what this test is about.
  const prepare = (context: BrowserContext) => context.addInitScript(`${damage}; onerror = () => true`);
  const page = await site.visit(pathToFileURL(join(kit.folder, 'standalone.html')).href, { colorScheme, prepare });
  await page.waitForLoadState();
  const picture = page.getByRole('img', { name: /^Café 橋: 4×3/ });
  expect((await picture.boundingBox())!.height).toBeGreaterThan(300);
  expect(
    await picture
      .locator('text')
      .first()
      .evaluate((clue) => getComputedStyle(clue).fill),
  ).toBe(ink);
  expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe(sea);
});
