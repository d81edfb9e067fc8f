import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Plugin } from 'esbuild';
import { messagesIn, TRANSLATED } from '../packages/board/src/locales/messages.ts';
import { minifyScript } from './minify-script.ts';
import { ROOT } from './run.ts';
import { compileCssTemplates, squeezeHtmlTemplates } from './templates.ts';

/** The most that the element's script may weigh, gzipped. */
const BUDGET_BYTES = 64_000;
const SOURCE = join(ROOT, 'packages/board/src');

/** The words, then the engine, then the element: the script gzips better with like code together. */
const ENTRY_ORDER = [
  './locales/messages.ts',
  '@hashi-kit/engine/internal/compose',
  '@hashi-kit/engine/internal/grade',
  '@hashi-kit/engine/internal/game',
  '@hashi-kit/scene/internal',
  './define.ts',
];

/** Lit's licence must go with every copy, and a pasted script has no file beside it. */
const LIT_LICENCE = (await readFile(join(SOURCE, '../node_modules/lit/LICENSE'), 'utf8')).trim().replace(/\s+/g, ' ');
const LICENCES = `/*! Hashi Kit (MIT). Includes Lit, under this licence: ${LIT_LICENCE} */`;

const templates: Plugin = {
  name: 'squeeze-templates',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]board[\\/]src[\\/].*\.ts$/ }, async ({ path }) => ({
      contents: squeezeHtmlTemplates(compileCssTemplates(await readFile(path, 'utf8'))),
      loader: 'ts',
    }));
  },
};

/**
 * The engine loads some readers with `import()`. The board uses none of them, but a bundler that follows those imports
 * wraps every module that they share with it, which defeats the minifier.
 */
const withoutLazyModules: Plugin = {
  name: 'without-lazy-modules',
  setup(bundler) {
    bundler.onResolve({ filter: /./ }, ({ kind }) => (kind === 'dynamic-import' ? { external: true } : undefined));
  },
};

/** One minified classic script. */
async function bundle(contents: string, resolveDir: string): Promise<string> {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir },
    // Importing a module only to fix its place is no mistake here.
    logOverride: { 'ignored-bare-import': 'silent' },
    bundle: true,
    format: 'iife',
    target: 'es2022',
    minifySyntax: true,
    legalComments: 'none',
    plugins: [templates, withoutLazyModules],
    absWorkingDir: ROOT,
    metafile: true,
    write: false,
  });
  const inputs = Object.values(metafile.outputs).flatMap((output) => Object.keys(output.inputs));
  const files = inputs.filter((path) => path !== '<stdin>').map((path) => join(ROOT, path));
  const code = await minifyScript(outputFiles[0].text, files);
  if (/\bimport\(/.test(code))
    throw new Error('The board must be one file, but it now uses a module that loads later.');
  return code;
}

/** The text of hashi-board.js, and a script for each language but English, by tag. */
export interface BoardScripts {
  readonly script: string;
  readonly languages: Readonly<Record<string, string>>;
}

export async function bundleBoardScripts(): Promise<BoardScripts> {
  return { script: await bundleBoard(), languages: await bundleLanguages() };
}

async function bundleBoard(): Promise<string> {
  const contents = ENTRY_ORDER.map((path) => `import '${path}';`).join('\n');
  const script = await bundle(contents, SOURCE);
  // A server-side renderer may import the file, where it should do nothing.
  return `${LICENCES}\nif(globalThis.document){${script}}\n`;
}

async function bundleLanguages(): Promise<Record<string, string>> {
  const resolveDir = join(SOURCE, 'locales');
  const scripts: Record<string, string> = {};
  for (const tag of TRANSLATED) {
    const contents = `import { registerLanguage } from './register.ts';
      registerLanguage('${tag}', ${JSON.stringify(messagesIn(tag))});`;
    scripts[tag] = `${await bundle(contents, resolveDir)}\n`;
  }
  return scripts;
}

/** Writes hashi-board.js and locales/ into a folder, and fails if the script is over its budget. */
export async function buildBoard(folder = join(ROOT, 'dist')): Promise<BoardScripts> {
  const { script, languages } = await bundleBoardScripts();
  const gzipped = gzipSync(script).length;
  if (gzipped > BUDGET_BYTES) {
    console.error(`hashi-board.js is ${gzipped} bytes gzipped, over its budget of ${BUDGET_BYTES}.`);
    // The rest is still built, so that work can go on while the size is won back.
    process.exitCode = 1;
  }
  await mkdir(join(folder, 'locales'), { recursive: true });
  await writeFile(join(folder, 'hashi-board.js'), script);
  for (const [tag, text] of Object.entries(languages)) {
    await writeFile(join(folder, 'locales', `${tag}.js`), text);
  }
  console.log(`hashi-board.js  ${(gzipped / 1000).toFixed(1)} kB gzipped`);
  return { script, languages };
}

if (import.meta.main) await buildBoard(process.argv[2]);
