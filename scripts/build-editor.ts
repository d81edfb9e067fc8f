import { join, resolve } from 'node:path';
import { build } from 'vite';
import { boardScript } from '../apps/editor/vite.config.ts';
import type { BoardScripts } from './build-board.ts';
import { ROOT } from './run.ts';

/** Writes the editor as a static site, in `editor/` under `dist`. Given the built board, it need not minify that again. */
export async function buildEditor(dist: string = join(ROOT, 'dist'), board?: BoardScripts): Promise<void> {
  await build({
    root: join(ROOT, 'apps/editor'),
    logLevel: 'warn',
    plugins: [{ ...boardScript(board), enforce: 'pre' }],
    build: { outDir: resolve(dist, 'editor') },
  });
}

if (import.meta.main) await buildEditor(process.argv[2]);
