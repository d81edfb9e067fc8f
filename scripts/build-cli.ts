import { chmod, cp, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build, type BuildOptions } from 'esbuild';
import { loadOnUse } from './load-on-use.ts';
import { ROOT } from './run.ts';

/** What ships with the command: by its name beside hashi.js, the file or folder that it is copied from. */
const ASSETS: Readonly<Record<string, string>> = {
  'collection.schema.json': 'packages/engine/collection.schema.json',
  // fontkit's table of Unicode properties, which it reads from beside the code.
  'cli/data.trie': 'node_modules/.pnpm/node_modules/unicode-properties/data.trie',
  fonts: 'packages/print/fonts',
  'resvg.wasm': 'apps/cli/node_modules/@resvg/resvg-wasm/index_bg.wasm',
};

/** The CommonJS libraries in the bundle use these two names, which an ES module lacks. */
const COMMON_JS = `import { createRequire as requireFrom } from 'node:module';
import { fileURLToPath as pathOfBundle } from 'node:url';
const require = requireFrom(import.meta.url);
const __filename = pathOfBundle(import.meta.url);`;

/** Most runs of `check` use none of these. Commander starts child processes only for subcommands that are programs. */
const SELDOM_USED = ['papaparse', 'fflate/browser', '@exodus/bytes/single-byte.js', 'node:child_process'];

const OPTIONS: BuildOptions = {
  absWorkingDir: join(ROOT, 'apps/cli/src'),
  bundle: true,
  // Less text is read sooner. Names are kept, for the stack that HASHI_DEBUG prints.
  minifyWhitespace: true,
  minifySyntax: true,
  platform: 'node',
  format: 'cjs',
  target: 'node20',
  logLevel: 'warning',
};

/** Writes hashi.js, the parts in cli/ that it loads as a command needs them, and its assets. None needs node_modules. */
export async function buildCli(dist: string = join(ROOT, 'dist')): Promise<void> {
  const parts = resolve(dist, 'cli');
  await rm(parts, { recursive: true, force: true });
  await build({
    ...OPTIONS,
    entryPoints: { hashi: 'hashi.ts', 'generation-worker': 'generation/worker.ts' },
    outdir: parts,
    format: 'esm',
    splitting: true,
    banner: { js: COMMON_JS },
  });
  // These two are CommonJS, which spares a short run the start of Node's loader of ES modules.
  await build({ ...OPTIONS, entryPoints: ['launcher.ts'], outfile: resolve(dist, 'hashi.js') });
  await build({
    ...OPTIONS,
    entryPoints: ['hashi-check.ts'],
    outfile: join(parts, 'check/main.cjs'),
    supported: { 'dynamic-import': false },
    plugins: [loadOnUse(SELDOM_USED, join(parts, 'check'), OPTIONS)],
  });
  // Without these, a copy of the folder takes its kind of module from whatever project it is put in.
  await writeFile(resolve(dist, 'package.json'), '{ "type": "commonjs" }\n');
  await writeFile(join(parts, 'package.json'), '{ "type": "module" }\n');
  await chmod(resolve(dist, 'hashi.js'), 0o755);
  for (const [name, source] of Object.entries(ASSETS)) {
    await cp(join(ROOT, source), resolve(dist, name), { recursive: true, dereference: true });
  }
}

if (import.meta.main) await buildCli(process.argv[2]);
