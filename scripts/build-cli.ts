import { chmod, cp, rm, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './run.ts';

/** What ships with the command: by its name beside hashi.js, the file or folder that it is copied from. */
const ASSETS: Readonly<Record<string, string>> = {
  'collection.schema.json': 'packages/engine/collection.schema.json',
  // fontkit's table of Unicode properties, which it reads from beside the code.
  'cli/data.trie': 'node_modules/.pnpm/node_modules/unicode-properties/data.trie',
  'cli/jpeg.wasm': 'apps/cli/node_modules/@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm',
  'cli/png.wasm': 'apps/cli/node_modules/@jsquash/png/codec/pkg/squoosh_png_bg.wasm',
  'cli/webp.wasm': 'apps/cli/node_modules/@jsquash/webp/codec/dec/webp_dec.wasm',
  fonts: 'packages/print/fonts',
  'resvg.wasm': 'apps/cli/node_modules/@resvg/resvg-wasm/index_bg.wasm',
};

/** The CommonJS libraries in the bundle use these two names, which an ES module lacks. */
const COMMON_JS = `import { createRequire as requireFrom } from 'node:module';
import { fileURLToPath as pathOfBundle } from 'node:url';
const require = requireFrom(import.meta.url);
const __filename = pathOfBundle(import.meta.url);`;

/** By the name that each is built under. Tinypool starts its threads from `entry/worker.js` beside its own code. */
const ENTRY_POINTS: Readonly<Record<string, string>> = {
  hashi: 'src/hashi.ts',
  'cli/generation-worker': 'src/generation/worker.ts',
  'cli/entry/worker': 'node_modules/tinypool/dist/entry/worker.js',
};

/** Writes hashi.js, the parts in cli/ that it loads as a command needs them, and its assets. None needs node_modules. */
export async function buildCli(dist: string = join(ROOT, 'dist')): Promise<void> {
  await rm(resolve(dist, 'cli'), { recursive: true, force: true });
  await build({
    absWorkingDir: join(ROOT, 'apps/cli'),
    entryPoints: ENTRY_POINTS,
    outdir: resolve(dist),
    chunkNames: 'cli/[name]-[hash]',
    bundle: true,
    splitting: true,
    // Less text is read sooner. Names are kept, for the stack that HASHI_DEBUG prints.
    minifyWhitespace: true,
    minifySyntax: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    banner: { js: COMMON_JS },
    logLevel: 'warning',
  });
  // Without this, a copy of the folder takes its kind of module from whatever project it is put in.
  await writeFile(resolve(dist, 'package.json'), '{ "type": "module" }\n');
  await chmod(resolve(dist, 'hashi.js'), 0o755);
  for (const [name, source] of Object.entries(ASSETS)) {
    await cp(join(ROOT, source), resolve(dist, name), { recursive: true, dereference: true });
  }
}

if (import.meta.main) await buildCli(process.argv[2]);
