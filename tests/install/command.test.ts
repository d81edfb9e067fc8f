import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type { Browser } from 'playwright-core';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { NOTICES } from '../../scripts/build-notices.ts';
import { ROOT } from '../../scripts/run.ts';
import { playToWin } from '../embed/testing/play.ts';
import { launchChromium } from '../support/chromium.ts';
import { showView } from '../support/editor.ts';
import { readPdf } from '../support/pdf.ts';
import { installInto, runIn, USER_ENV } from './outside.ts';

const { scratch, repository, tarballs } = inject('packed');
const PUZZLE = '4x3:3b2d2a1a';

let browser: Browser;
beforeAll(async () => {
  browser = await launchChromium();
  return () => browser.close();
});

describe.each([
  // npm 12 installs from git only if it is told to.
  { source: 'git', args: ['--allow-git=root', `git+${pathToFileURL(repository).href}`] },
  { source: 'tarball', args: [tarballs.root] },
])('hashi-kit, installed from $source', ({ source, args }) => {
  const project = join(scratch, `from-${source}`);
  const installed = join(project, 'node_modules/hashi-kit');
  const bin = join(project, 'node_modules/.bin/hashi');
  beforeAll(() => installInto(project, ...args));

  test('it brings its build and its manual, and no other package', () => {
    expect(readdirSync(join(project, 'node_modules')).filter((name) => !name.startsWith('.'))).toEqual(['hashi-kit']);
    expect(readdirSync(installed).sort()).toEqual([
      'CHANGELOG.md',
      'LICENSE',
      'README.md',
      'dist',
      'docs',
      'package.json',
      'samples',
    ]);
  });

  test('hashi editor serves an editor whose workers and fonts load', async () => {
    const server = spawn(bin, ['editor', '--port', '0'], { cwd: project, env: USER_ENV });
    onTestFinished(() => void server.kill());
    const [greeting] = await once(server.stdout, 'data');
    const page = await browser.newPage();
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.context().on('response', (response) => void (response.status() >= 400 && faults.push(response.url())));
    await page.goto(/http:\S+/.exec(String(greeting))![0]);
    await showView(page, 'Print');
    await page.getByRole('button', { name: 'New sheet' }).click();
    const downloading = page.waitForEvent('download', { timeout: 120_000 });
    await page.getByRole('button', { name: /Download/ }).click({ timeout: 120_000 });
    expect((await readPdf(readFileSync(await (await downloading).path()))).pages.length).toBeGreaterThan(0);
    expect(faults).toEqual([]);
    await page.close();
  });

  test('hashi embed writes a picture, and a page that plays', async () => {
    await runIn(project, bin, 'embed', PUZZLE, '-o', 'site', '--lang', 'de');
    expect(readFileSync(join(project, 'site/puzzle.png')).toString('latin1', 1, 4)).toBe('PNG');
    expect(readdirSync(join(project, 'site/locales'))).toEqual(['de.js']);
    const page = await browser.newPage();
    await page.goto(pathToFileURL(join(project, 'site/index.html')).href);
    await playToWin(page.locator('hashi-board'));
    await page.close();
  });

  test('hashi book prints what hashi generate made on two threads', async () => {
    await runIn(project, bin, 'generate', '--level', 'easy', '--count', '40', '--threads', '2', '-o', 'easy.json');
    await runIn(project, bin, 'book', 'easy.json', '--title', 'Island Hopping', '-o', 'book.pdf');
    const { pages } = await readPdf(readFileSync(join(project, 'book.pdf')));
    expect(pages.length).toBeGreaterThan(20);
    expect(pages[0].text).toContain('Island Hopping');
  });

  test('it has the licence of all that it bundles', async () => {
    const read = (file: string) => readFileSync(join(installed, 'dist', file), 'utf8');
    const { metafile } = await build({
      entryPoints: [join(ROOT, 'apps/cli/src/hashi.ts')],
      bundle: true,
      platform: 'node',
      format: 'esm',
      metafile: true,
      write: false,
    });
    const paths = Object.keys(metafile.inputs);
    const bundled = new Set(paths.flatMap((path) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
    expect(bundled).toContain('pdfkit');
    for (const name of bundled) expect(read(NOTICES)).toContain(`\n${name} `);
    expect(read(NOTICES)).toContain('Mozilla Public License Version 2.0');
    expect(read(NOTICES)).not.toContain('<year>');
    for (const name of ['lit-html', 'lucide', 'pdfkit', '@fontsource-variable/inter', 'The font Literata']) {
      expect(read(`editor/${NOTICES}`)).toContain(`\n${name} `);
    }
  });
});
