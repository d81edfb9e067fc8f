import { chmod, cp, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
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

/** Writes hashi.js, the parts in cli/ that it loads as a command needs them, and its assets. None needs node_modules. */
export async function buildCli(dist: string = join(ROOT, 'dist')): Promise<void> {
  await rm(resolve(dist, 'cli'), { recursive: true, force: true });
  await build({
    absWorkingDir: ROOT,
    entryPoints: { hashi: 'apps/cli/src/hashi.ts', 'cli/generation-worker': 'apps/cli/src/generation/worker.ts' },
    outdir: dist,
    chunkNames: 'cli/[name]-[hash]',
    splitting: true,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    banner: { js: COMMON_JS },
    logLevel: 'warning',
  });
  await chmod(resolve(dist, 'hashi.js'), 0o755);
  for (const [name, source] of Object.entries(ASSETS)) {
    await cp(join(ROOT, source), resolve(dist, name), { recursive: true, dereference: true });
  }
}

if (import.meta.main) await buildCli(process.argv[2]);
