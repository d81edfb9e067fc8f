import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { writeCode } from '@hashi-kit/engine';
import { build } from 'esbuild';
import { describe, expect, it } from 'vitest';
import { SYSTEM_NODE } from '../support/cli.ts';
import { DIST } from '../support/serve-folder.ts';
import { OTHER, PATIENTLY, playToWin, read, SMALL } from './testing/play.ts';
import { useSite } from './testing/site.ts';

const site = useSite();
const CODES = JSON.stringify([SMALL, OTHER].map(writeCode));

/** Each shows a board, counts its wins, and has a button for the next puzzle. */
const APPS = {
  'React 19': `
    import { StrictMode, useState } from 'react';
    import { createRoot } from 'react-dom/client';
    function App() {
      const [index, setIndex] = useState(0);
      const [wins, setWins] = useState(0);
      return <>
        <hashi-board puzzle={${CODES}[index]} hints="off" heading={'Wins: ' + wins} onhashi-end={() => setWins(wins + 1)} />
        <output>{wins}</output>
        <button id="next" onClick={() => setIndex(1)}>Next</button>
      </>;
    }
    createRoot(document.querySelector('#app')).render(<StrictMode><App /></StrictMode>);`,
  Vue: `
    import { createApp } from 'vue/dist/vue.esm-browser.js';
    const app = createApp({
      data: () => ({ codes: ${CODES}, index: 0, wins: 0 }),
      template: \`<hashi-board :puzzle="codes[index]" hints="off" :heading="'Wins: ' + wins" @hashi-end="wins++"></hashi-board>
        <output>{{ wins }}</output>
        <button id="next" @click="index = 1">Next</button>\`,
    });
    app.config.compilerOptions.isCustomElement = (tag) => tag === 'hashi-board';
    app.mount('#app');`,
};

async function bundle(contents: string, options: Parameters<typeof build>[0] = {}) {
  const stdin = { contents, loader: 'jsx' as const, resolveDir: import.meta.dirname };
  const { outputFiles } = await build({ stdin, bundle: true, jsx: 'automatic', ...options, write: false });
  return outputFiles[0].text;
}

describe.each(Object.entries(APPS))('in %s', (_, source) => {
  it.each(['early', 'late'])(
    'with the tag defined %s, the board plays, reports and takes a new puzzle',
    async (when) => {
      site.serve('/app.js', await bundle(source));
      site.serve('/hashi-board.js', readFileSync(join(DIST, 'hashi-board.js'), 'utf8'));
      const head = when === 'early' ? '<script src="/hashi-board.js"></script>' : '';
      const page = await site.host('<div id="app"></div><script src="/app.js"></script>', { head });
      await page.locator('#next').waitFor();
      if (when === 'late') await page.addScriptTag({ url: '/hashi-board.js' });

      const board = page.locator('hashi-board');
      await playToWin(board);
      await board.getByText('Wins: 1').first().waitFor({ state: 'attached' });
      expect(await read(board, 'status')).toBe('won');
      await page.locator('#next').click();
      await expect.poll(() => read(board, 'code'), PATIENTLY).toBe(writeCode(OTHER));
      expect(await board.getByRole('button', { name: 'Hint' }).count()).toBe(0);
      await playToWin(board);
      await expect.poll(() => page.locator('output').textContent(), PATIENTLY).toBe('2');
    },
  );
});

describe('an import in Node, as a server-side render makes, does not throw', () => {
  function importInNode(source: string) {
    const { status, stdout, stderr } = spawnSync(SYSTEM_NODE, ['--input-type=module'], {
      input: source,
      encoding: 'utf8',
    });
    expect(status, stderr).toBe(0);
    return stdout.trim();
  }

  it.each(['@hashi-kit/board', '@hashi-kit/board/define'])('of %s', async (name) => {
    const source = `import * as all from '${name}'; console.log(typeof all, typeof window);`;
    expect(importInNode(await bundle(source, { platform: 'node', format: 'esm' }))).toBe('object undefined');
  });

  it('of the built script', () => {
    const address = pathToFileURL(join(DIST, 'hashi-board.js')).href;
    expect(importInNode(`await import('${address}'); console.log('done');`)).toBe('done');
  });
});
