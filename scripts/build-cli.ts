import { chmod, cp } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { ROOT } from './run.ts';

/** What the command reads as it runs: by its name beside hashi.js, the file or folder that it is copied from. */
const ASSETS: Readonly<Record<string, string>> = {
  fonts: 'packages/print/fonts',
  'resvg.wasm': 'apps/cli/node_modules/@resvg/resvg-wasm/index_bg.wasm',
};

/** The CommonJS libraries in the bundle ask for Node's own modules with `require`, which an ES module lacks. */
const REQUIRE = `import { createRequire as requireFrom } from 'node:module';
const require = requireFrom(import.meta.url);`;

/** Writes the command as one file that needs no node_modules, and its assets beside it. */
export async function buildCli(dist: string = join(ROOT, 'dist')): Promise<void> {
  const outfile = resolve(dist, 'hashi.js');
  await build({
    absWorkingDir: ROOT,
    entryPoints: ['apps/cli/src/hashi.ts'],
    outfile,
    bundle: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    banner: { js: REQUIRE },
    logLevel: 'warning',
  });
  await chmod(outfile, 0o755);
  for (const [name, source] of Object.entries(ASSETS)) {
    await cp(join(ROOT, source), resolve(dist, name), { recursive: true, dereference: true });
  }
}

if (import.meta.main) await buildCli(process.argv[2]);
