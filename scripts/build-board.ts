import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build, type Plugin, transformSync } from 'esbuild';
import { minify } from 'terser';
import { ROOT } from './run.ts';

/** The most that the element's script may weigh, gzipped. */
const BUDGET_BYTES = 50_000;
const SOURCE = join(ROOT, 'packages/board/src');
const DIST = join(ROOT, 'dist');

const LICENCES = '/*! Hashi Kit (MIT). Includes Lit, copyright 2017 Google LLC (BSD-3-Clause). */';

/** Squeezes the text inside `css` and `html` templates, which a script minifier must leave as it is. */
export function squeezeTemplates(source: string): string {
  return (
    source
      .replace(/\bcss`([^`]*)`/g, (_, sheet: string) => {
        // An included sheet stands in as a rule, so that the whole can be parsed.
        const parsable = sheet.replace(/\$\{(\w+)\}/g, '@include $1;');
        const { code } = transformSync(parsable, { loader: 'css', minify: true });
        return `css\`${code.trim().replace(/@include (\w+);/g, '${$1}')}\``;
      })
      // A line break and its indent mean as much as one space, in markup and in the code between, but for comments.
      .replace(/(?<=>|`)\n\s*(?=<\/?[a-z]|\$\{|`)/g, '')
      .replace(/(?<=\})\n\s*(?=<\/?[a-z]|\$\{|>|`)/g, '')
      .replace(/(?<=<[a-z][a-z0-9-]*|["}])\n\s+(?=[.@?]?[a-z-]+=[$"])/g, ' ')
  );
}

const templates: Plugin = {
  name: 'squeeze-templates',
  setup(bundler) {
    bundler.onLoad({ filter: /[\\/]board[\\/]src[\\/].*\.ts$/ }, async ({ path }) => ({
      contents: squeezeTemplates(await readFile(path, 'utf8')),
      loader: 'ts',
    }));
  },
};

/** One classic script, in ASCII so that a page's encoding cannot garble it, and safe inside a `<script>` tag. */
async function bundle(entry: string): Promise<string> {
  const { outputFiles } = await build({
    entryPoints: [entry],
    bundle: true,
    format: 'iife',
    target: 'es2022',
    minifySyntax: true,
    legalComments: 'none',
    plugins: [templates],
    write: false,
  });
  const { code = '' } = await minify(outputFiles[0].text, {
    ecma: 2020,
    compress: { passes: 3, pure_getters: true, unsafe_arrows: true },
    format: { ascii_only: true, inline_script: true },
  });
  // Lit's own source spells these, and inside a script tag they would change how HTML is parsed.
  return code.replace(/<(?=!--|\/?script)/gi, '\\x3c');
}

/** Writes dist/hashi-board.js, and fails if it is over its budget. */
export async function buildBoard(): Promise<void> {
  const script = `${LICENCES}\n${await bundle(join(SOURCE, 'define.ts'))}\n`;
  const gzipped = gzipSync(script).length;
  if (gzipped > BUDGET_BYTES) {
    throw new Error(`hashi-board.js is ${gzipped} bytes gzipped, over its budget of ${BUDGET_BYTES}.`);
  }
  await mkdir(DIST, { recursive: true });
  await writeFile(join(DIST, 'hashi-board.js'), script);
  console.log(`dist/hashi-board.js  ${(gzipped / 1000).toFixed(1)} kB gzipped`);
}

if (import.meta.main) await buildBoard();
