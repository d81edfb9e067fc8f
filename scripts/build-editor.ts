import { writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { packEditor } from '../apps/editor/one-file/pack.ts';
import { buildNotices } from './build-notices.ts';
import { buildWordPress } from './build-wordpress.ts';
import { ROOT } from './run.ts';

/** Writes the editor under `dist`: as a static site in `editor/`, and as one file. Both carry the WordPress plugin. */
export async function buildEditor(dist: string = join(ROOT, 'dist')): Promise<void> {
  const folder = resolve(dist, 'editor');
  await build({
    root: join(ROOT, 'apps/editor'),
    logLevel: 'warn',
    build: { outDir: folder },
  });
  await buildWordPress(dist);
  buildNotices(folder, ['apps/editor']);
  await writeFile(resolve(dist, 'hashi-editor.html'), await packEditor(folder));
}

if (import.meta.main) await buildEditor(process.argv[2]);
