import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { publint } from 'publint';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { messagesIn } from '../../packages/board/src/locales/messages.ts';
import { ROOT } from '../../scripts/run.ts';
import { playToWin, whenShown } from '../embed/testing/play.ts';
import tests from '../package.json' with { type: 'json' };
import { launchChromium } from '../support/chromium.ts';
import { readPdf } from '../support/pdf.ts';
import { serveFolder } from '../support/serve-folder.ts';
import { installInto, runIn } from './outside.ts';

const { scratch, tarballs } = inject('packed');
const LIBRARIES = Object.keys(tarballs).filter((name) => name !== 'root');
const project = join(scratch, 'with-libraries');

const fileOf = (library: string, file = '') => join(project, 'node_modules/@hashi-kit', library, file);
const readJson = (file: string) => JSON.parse(readFileSync(file, 'utf8'));
const inNode = (code: string) => runIn(project, 'node', '--input-type=module', '--eval', code);

beforeAll(async () => {
  const frameworks = (['@types/react', 'vue'] as const).map((name) => `${name}@${tests.devDependencies[name]}`);
  await installInto(project, ...LIBRARIES.map((name) => tarballs[name]), ...frameworks);
  cpSync(join(ROOT, 'tests/fixtures/consumer'), project, { recursive: true });
});

test.each(Object.keys(tarballs))('the tarball of %s leaves publint nothing to say', async (name) => {
  const tarball = new Uint8Array(readFileSync(tarballs[name])).buffer;
  expect((await publint({ pack: { tarball }, strict: true })).messages).toEqual([]);
});

describe.each(LIBRARIES)('@hashi-kit/%s', (name) => {
  test('it holds JavaScript with types, a README and the licence, and no source or test', () => {
    const files = readdirSync(fileOf(name), { recursive: true, encoding: 'utf8' });
    expect(files).toEqual(expect.arrayContaining(['README.md', 'LICENSE', 'dist/index.js', 'dist/index.d.ts']));
    expect(files.filter((file) => /\.test\.|testing|(?<!\.d)\.ts$/.test(file))).toEqual([]);
  });

  test('its README names no page that is not in the tarball, and it pins no copy of Lit', () => {
    expect(readFileSync(fileOf(name, 'README.md'), 'utf8')).not.toMatch(/docs\/|\]\((?!https:|#)/);
    expect(readJson(fileOf(name, 'package.json')).dependencies?.lit ?? '^').toMatch(/^\^/);
  });

  test('it has the subpaths that it has in the workspace, and each can be imported in Node', async () => {
    const subpaths = Object.keys(readJson(fileOf(name, 'package.json')).exports);
    expect(subpaths).toEqual(Object.keys(readJson(join(ROOT, 'packages', name, 'package.json')).exports));
    const imports = subpaths
      .filter((subpath) => !/\*|\.json$/.test(subpath))
      .map((subpath) => `await import('@hashi-kit/${name}${subpath.slice(1)}');`);
    expect(await inNode(`${imports.join('')} console.log('imported')`)).toBe('imported\n');
  });
});

test('the libraries work together in Node, and print finds its fonts', async () => {
  expect(await runIn(project, 'node', 'program.js')).toBe('unique hard <svg\n');
  expect((await readPdf(readFileSync(join(project, 'sheet.pdf')))).pages[0].text).toContain('Warm-up');
});

test('the manifest describes the element in a module that is there', () => {
  const { modules } = readJson(fileOf('board', readJson(fileOf('board', 'package.json')).customElements));
  expect(modules[0].declarations).toContainEqual(expect.objectContaining({ tagName: 'hashi-board' }));
  expect(readFileSync(fileOf('board', modules[0].path), 'utf8')).toContain('HashiBoard');
  const definition = {
    kind: 'custom-element-definition',
    name: 'hashi-board',
    declaration: { module: modules[0].path },
  };
  expect(modules[1].exports).toMatchObject([definition]);
  expect(readFileSync(fileOf('board', modules[1].path), 'utf8')).toContain('defineBoard()');
});

describe('in a browser', () => {
  /** A page with a German board, and this program bundled as a user's build would. */
  async function open(contents: string) {
    const [browser, site] = await Promise.all([launchChromium(), serveFolder(project)]);
    onTestFinished(() => browser.close().finally(() => site.close()));
    const { outputFiles } = await build({ stdin: { contents, resolveDir: project }, bundle: true, write: false });
    site.pages.set('/app.js', outputFiles[0].text);
    site.pages.set(
      '/index.html',
      '<hashi-board puzzle="4x3:3b2d2a1a" lang="de"></hashi-board><script src="app.js"></script>',
    );
    const page = await browser.newPage();
    await page.goto(site.origin);
    return page;
  }

  test('the root import registers nothing until it is asked to', async () => {
    const page = await open(`import { defineBoard } from '@hashi-kit/board'; window.defineBoard = defineBoard;`);
    expect(await page.evaluate(`[customElements.get('hashi-board'), window.hashiLanguages]`)).toEqual([
      undefined,
      undefined,
    ]);
    await page.evaluate('defineBoard()');
    await playToWin(page.locator('hashi-board'));
  });

  test.each(['define', 'hashi-board.js'])(
    '/%s registers the element, and /locales/de its language',
    async (subpath) => {
      const page = await open(`import '@hashi-kit/board/${subpath}'; import '@hashi-kit/board/locales/de';`);
      const board = await whenShown(page.locator('hashi-board'));
      expect(await board.getByRole('button', { name: messagesIn('de')['action.undo'] as string }).count()).toBe(1);
      await playToWin(board);
    },
  );
});

// Each fixture has wrong uses too, under comments that fail the check unless the next line is refused.
describe('the types', () => {
  function check(checker: string, files: string[], options: object) {
    const compilerOptions = { strict: true, noEmit: true, target: 'es2022', types: [], jsx: 'preserve', ...options };
    const config = { compilerOptions, files, vueCompilerOptions: { strictTemplates: true } };
    writeFileSync(join(project, 'tsconfig.json'), JSON.stringify(config));
    return runIn(project, process.execPath, join(ROOT, checker));
  }
  const TSC = 'node_modules/typescript/bin/tsc';

  test.each(['nodenext', 'preserve'])('hold in a program with the module setting %s', async (module) => {
    expect(await check(TSC, ['types.ts'], { module })).toBe('');
  });

  test('hold in React', async () => {
    expect(await check(TSC, ['react.tsx'], { module: 'preserve', jsx: 'react-jsx' })).toBe('');
  });

  test('hold in Vue', async () => {
    const options = { module: 'preserve', skipLibCheck: true };
    expect(await check('tests/node_modules/vue-tsc/bin/vue-tsc.js', ['App.vue'], options)).toBe('');
  });
});
