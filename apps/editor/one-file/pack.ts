// Packs the built editor into one page that runs from disk. Nothing is compiled from source again, so the page holds the
// very code that is served.
import { globSync, readFileSync } from 'node:fs';
import { join, posix, sep } from 'node:path';
import { deflateRawSync } from 'node:zlib';
import { build, type Plugin } from 'esbuild';
import { lookup } from 'mrmime';
import { BUILD_TARGETS } from '../../../scripts/browser-floor.ts';
import { NOTICES } from '../../../scripts/build-notices.ts';

/** How Vite spells the address of a worker or a font in a built script. */
const ASSET = /new URL\(["`]([\w.-]+\.\w+)["`],\s*import\.meta\.url\)\.href/g;
const MODULE_WORKER = /,\s*\{\s*type:\s*["`]module["`]\s*\}\)/g;

/** The text of hashi-editor.html, made from the editor's folder. */
export async function packEditor(folder: string): Promise<string> {
  const read = (path: string): string => readFileSync(join(folder, path), 'utf8');
  const list = (pattern: string): string[] =>
    globSync(pattern, { cwd: folder })
      .map((path) => path.replaceAll(sep, '/'))
      .sort();
  const entry = (type: string): string =>
    join(folder, new RegExp(`assets/[\\w-]+\\.${type}`).exec(read('index.html'))![0]);
  const files = new Map<string, string | Buffer>();

  // The page unpacks a file when it is first needed. A worker cannot reach the page, so its fonts go inside it.
  const inWorker = (name: string): string => JSON.stringify(dataAddress(join(folder, 'assets', name)));
  const inPage = (name: string): string => {
    files.set(name, readFileSync(join(folder, 'assets', name)));
    return `hashiPackedFile(${JSON.stringify(name)})`;
  };
  files.set('editor.js', await bundle(entry('js'), addressing(inPage)));
  for (const name of [...files.keys()].filter((name) => name.includes('.worker-')))
    files.set(name, await bundle(join(folder, 'assets', name), addressing(inWorker)));
  for (const path of list('{*.{svg,zip},manual/**/*.{png,jpg,svg}}')) files.set(path, readFileSync(join(folder, path)));

  const icon = `<link rel="icon" href="${dataAddress(join(folder, 'icon.svg'))}">`;
  for (const path of list('manual/**/*.html')) {
    const page = replaced(relinked(read(path), path), [
      [/<link rel="icon".*?>/, icon],
      [/<link rel="stylesheet".*?>/, `<style>${read('manual/manual.css')}</style>`],
    ]);
    files.set(path, page);
  }

  const ending = [
    ...[...files].map(([path, content]) => {
      const text = deflateRawSync(content).toString('base64');
      return `<script type="text/plain" id="file:${path}" data-type="${lookup(path)}">${text}</script>`;
    }),
    `<pre hidden>${read(NOTICES).replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</pre>`,
    `<script>${await bundle(join(import.meta.dirname, 'start.ts'))}</script>`,
  ];
  return replaced(read('index.html'), [
    [/<link rel="icon".*?>/, icon],
    [/<script type="module".*?<\/script>/, ''],
    [/<link rel="stylesheet".*?>/, `<style>${await bundle(entry('css'))}</style>`],
    [/<main\s+id="opened-as-file".*?<\/main>/s, ''],
    [/<script src="\.\/check-browser\.js"><\/script>/, `<script>${read('check-browser.js')}</script>`],
    [/<\/body>/, `${ending.join('\n')}\n</body>`],
  ]);
}

/** Joins a file with all that it imports. Scripts become classic, since a page on disk cannot start a module worker. */
async function bundle(entry: string, ...plugins: Plugin[]): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    write: false,
    minify: true,
    format: 'iife',
    banner: { js: '"use strict";' },
    target: BUILD_TARGETS,
    loader: { '.woff2': 'dataurl' },
    define: { 'import.meta.url': 'location.href' },
    logLevel: 'error',
    plugins,
  });
  return outputFiles[0].text;
}

/** Puts the expression that `addressOf` gives in the place of each asset's address. */
function addressing(addressOf: (name: string) => string): Plugin {
  return {
    name: 'addressing',
    setup: (bundler) =>
      bundler.onLoad({ filter: /\.js$/ }, ({ path }) => ({
        contents: readFileSync(path, 'utf8')
          .replace(ASSET, (_, name: string) => addressOf(name))
          .replace(MODULE_WORKER, ')'),
      })),
  };
}

/** A page of the manual, with its links and pictures named as start.ts expects them. */
function relinked(page: string, path: string): string {
  const fromRoot = (address: string): string => posix.join(posix.dirname(path), address);
  return page
    .replace(/<a href="([\w./-]+\.html)/g, (_, address: string) => `<a href="?${fromRoot(address)}`)
    .replace(/<img src="([\w./-]+)"/g, (_, address: string) => `<img data-file="${fromRoot(address)}"`);
}

function dataAddress(file: string): string {
  return `data:${lookup(file) ?? ''};base64,${readFileSync(file, 'base64')}`;
}

function replaced(page: string, changes: readonly (readonly [RegExp, string])[]): string {
  return changes.reduce((text, [pattern, replacement]) => {
    if (!pattern.test(text)) throw new Error(`The editor cannot be packed: a page has nothing like ${pattern}.`);
    return text.replace(pattern, () => replacement);
  }, page);
}
