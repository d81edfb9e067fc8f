import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { minify } from '@swc/core';
import { build, type Plugin } from 'esbuild';
import { messagesIn, TRANSLATED } from '../packages/board/src/locales/messages.ts';
import { BUILD_TARGETS } from './browser-floor.ts';
import { ROOT } from './run.ts';
import { compileCssTemplates, unindentHtmlTemplates } from './templates.ts';

/** The most that the element's script may weigh, gzipped. */
const BUDGET_BYTES = 80_000;
const SOURCE = join(ROOT, 'packages/board/src');

/** Lit's licence must go with every copy, and a pasted script has no file beside it. */
const LIT_LICENCE = (await readFile(join(SOURCE, '../node_modules/lit/LICENSE'), 'utf8')).trim().replace(/\s+/g, ' ');
const LICENCES = `/*! Hashi Kit (MIT). Includes Lit, under this licence: ${LIT_LICENCE} */`;

const litTemplates: Plugin = {
  name: 'lit-templates',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]board[\\/]src[\\/].*\.ts$/ }, async ({ path }) => ({
      contents: unindentHtmlTemplates(compileCssTemplates(await readFile(path, 'utf8'))),
      loader: 'ts',
    }));
  },
};

/** One minified classic script. It is in ASCII, so that a page's encoding cannot garble it. */
async function bundle(contents: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: SOURCE },
    bundle: true,
    format: 'iife',
    target: BUILD_TARGETS,
    // The minifiers of WordPress's caching plugins delete spaces inside nested template literals.
    supported: { 'template-literal': false },
    legalComments: 'none',
    plugins: [litTemplates],
    write: false,
  });
  const format = { asciiOnly: true, inlineScript: true, comments: false } as const;
  const { code } = await minify(outputFiles[0].text, { ecma: 2020, compress: { passes: 3 }, mangle: true, format });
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
  // A server-side renderer may import the file, where it should do nothing.
  return `${LICENCES}\nif(globalThis.document){${await bundle("import './define.ts';")}}\n`;
}

async function bundleLanguages(): Promise<Record<string, string>> {
  const scripts: Record<string, string> = {};
  for (const tag of TRANSLATED) {
    scripts[tag] = await bundle(`import { registerLanguage } from './locales/register.ts';
      registerLanguage('${tag}', ${JSON.stringify(messagesIn(tag))});`);
  }
  return scripts;
}

/** Writes hashi-board.js and locales/ into a folder, and fails if the script is over its budget. */
export async function buildBoard(folder = join(ROOT, 'dist')): Promise<void> {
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
}

if (import.meta.main) await buildBoard(process.argv[2]);
