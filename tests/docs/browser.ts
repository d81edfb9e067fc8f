import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { HashiBoard } from '@hashi-kit/board';
import { build } from 'esbuild';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { compileScript, compileTemplate, parse } from 'vue/compiler-sfc';
import { ROOT } from '../../scripts/run.ts';
import { onBoard, SCRIPT, useSite } from '../board/site.ts';
import { PATIENTLY } from '../embed/testing/play.ts';
import { DIST } from '../support/serve-folder.ts';
import type { Block } from './pages.ts';

const BOARD = '<hashi-board puzzle="4x3:3b2d2a1a"></hashi-board>';
const PROMISED = readFileSync(join(ROOT, 'tests/fixtures/contract/exports.txt'), 'utf8');
const FRAME_PAGE = join(ROOT, 'tests/fixtures/embeds-1/puzzle');

const LISTENER = `<script>
  window.ready = new Set();
  addEventListener('hashi-ready', ({ target }) => ready.add(target));
  addEventListener('hashi-error', ({ detail }) => console.error(detail.message));
</script>`;

async function bundle(contents: string) {
  const { outputFiles } = await build({
    stdin: { contents, loader: 'tsx', resolveDir: join(ROOT, 'tests') },
    // In the workspace these exist only after packing, which builds them as dist/ does.
    alias: { '@hashi-kit/board/locales': join(DIST, 'locales') },
    bundle: true,
    format: 'esm',
    jsx: 'automatic',
    write: false,
  });
  return outputFiles[0].text;
}

function reactApp(source: string) {
  return `${source}
    import { createRoot } from 'react-dom/client';
    createRoot(document.getElementById('app')).render(<${/export (?:const|function) (\w+)/.exec(source)![1]} />);`;
}

function vueApp(source: string) {
  const { descriptor } = parse(source, { templateParseOptions: { isCustomElement: (tag) => tag === 'hashi-board' } });
  const { ast, content } = descriptor.template!;
  const component = descriptor.scriptSetup
    ? compileScript(descriptor, { id: 'app', inlineTemplate: true, genDefaultAs: 'App' }).content
    : `${compileTemplate({ id: 'app', filename: 'App.vue', source: content, ast }).code}\nconst App = { render };`;
  return `${component}\nimport { createApp } from 'vue'; createApp(App).mount('#app');`;
}

/** The element ignores what it does not know, so a slip in an attribute would otherwise pass. */
async function expectKnownAttributes(page: Page) {
  const attributes = await page
    .locator('hashi-board')
    .evaluateAll((boards) => boards.flatMap((board) => [...board.attributes].map(({ name, value }) => [name, value])));
  const isKnown = ([name, value]: string[]) =>
    /^(lang|id|class|style)$/.test(name) ||
    ['string', `"${value}"`].some((type) => PROMISED.includes(`\nHashiBoard.${name}: ${type}\n`));
  expect(attributes.filter((attribute) => !isKnown(attribute))).toEqual([]);
}

/** Plays by hints, so that an example's listeners are called. A board with no puzzle yet is given one. */
async function finishGame(board: HashiBoard) {
  if (!board.code) await board.newGame();
  for (let presses = 0; board.status !== 'won' && presses < 1000; presses++) await board.hint();
  return board.status;
}

/** Gives a test file a function that tries an example in a page, with whatever the example takes for granted. */
export function useBrowser() {
  const site = useSite();

  async function bodyOf({ kind, text }: Block) {
    if (kind === 'css') return `${SCRIPT}${BOARD}<style id="example">${text}</style>`;
    if (kind === 'html') {
      const script = text.includes('hashi-board.js') ? '' : SCRIPT;
      if (text.includes("querySelector('iframe')")) return `<iframe src="frame.html"></iframe>${text}`;
      return script + (text.includes('<hashi-board') ? '' : BOARD) + text;
    }
    const isComponent = /^(jsx|tsx|vue)$/.test(kind);
    site.serve('/example.js', await bundle(kind === 'vue' ? vueApp(text) : isComponent ? reactApp(text) : text));
    const script = /board\/define|defineBoard/.test(text) ? '' : SCRIPT;
    return `${script}<div id="app">${isComponent ? '' : BOARD}</div><script type="module" src="example.js"></script>`;
  }

  return async (block: Block) => {
    site.serve('/favicon.ico', '');
    for (const name of ['daily.json', 'puzzles.json'])
      site.serve(`/${name}`, readFileSync(join(ROOT, 'samples/collection.json'), 'utf8'));
    site.serve(
      '/frame.html',
      `${SCRIPT}<main>${BOARD}</main><script>${readFileSync(join(FRAME_PAGE, 'hashi-page.js'), 'utf8')}</script>`,
    );
    const logged = { log: [] as string[], error: [] as string[] };
    const page = await site.open(LISTENER + (await bodyOf(block)), {}, (opened) =>
      opened.on('console', (message) => logged[message.type() as keyof typeof logged]?.push(message.text())),
    );

    const boards = page.frames().at(-1)!.locator('hashi-board');
    await boards.first().waitFor();
    if (page.frames().length === 1) {
      await expect
        .poll(async () => logged.error[0] ?? (await page.evaluate('ready.size')), PATIENTLY)
        .toBe(await boards.count());
    }
    await expectKnownAttributes(page);
    if (block.kind === 'css') await expectStylesApply(page, block.text);
    expect(await boards.first().evaluate(finishGame)).toBe('won');
    if (block.text.includes('console.log')) await expect.poll(() => logged.log, PATIENTLY).not.toEqual([]);
    expect(logged.error).toEqual([]);
    return logged.log.join('\n');
  };
}

/** A browser drops what it cannot parse without a word, and knows nothing of our names. */
async function expectStylesApply(page: Page, css: string) {
  const kept = await onBoard(page, () =>
    [...document.querySelector<HTMLStyleElement>('#example')!.sheet!.cssRules].map(({ cssText }) => cssText).join(''),
  );
  expect(kept.match(/;/g)).toEqual(css.match(/;/g));
  const element = readFileSync(join(ROOT, 'tests/fixtures/contract/element.txt'), 'utf8').split('\n');
  for (const name of css.match(/--hashi-[\w-]+/g) ?? []) expect(element).toContain(`custom property ${name}`);
  for (const [, names] of css.matchAll(/::part\((.*?)\)/g)) expect(element).toContain(`part ${names}`);
}
