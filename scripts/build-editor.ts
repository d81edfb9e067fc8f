import { writeFile } from 'node:fs/promises';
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
  // The folder above is CommonJS, for the command's sake, and tools that read the package would take these files for that.
  await writeFile(resolve(dist, 'editor/package.json'), '{ "type": "module" }\n');
}

if (import.meta.main) await buildEditor(process.argv[2]);
