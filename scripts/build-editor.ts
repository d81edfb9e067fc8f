import { join, resolve } from 'node:path';
import { build } from 'vite';
import { ROOT } from './run.ts';

/** Writes the editor as a static site, in `editor/` under `dist`. */
export async function buildEditor(dist: string = join(ROOT, 'dist')): Promise<void> {
  await build({
    root: join(ROOT, 'apps/editor'),
    logLevel: 'warn',
    build: { outDir: resolve(dist, 'editor') },
  });
}

if (import.meta.main) await buildEditor(process.argv[2]);
