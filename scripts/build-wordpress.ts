import { mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { zipPlugin } from '../apps/wordpress/build/zip.ts';
import { WORDPRESS_PLUGIN } from '../packages/embed/src/index.ts';
import { bundleBoardScripts } from './build-board.ts';
import { noticesFor } from './build-notices.ts';
import { ROOT } from './run.ts';

async function makeZip(): Promise<Uint8Array> {
  const { script, languages } = await bundleBoardScripts();
  return zipPlugin({ board: script, languages, notices: noticesFor(['apps/wordpress']) });
}

/** Writes the plugin into `dist`, and beside the editor, whose Export view offers it. */
export async function buildWordPress(dist: string = join(ROOT, 'dist')): Promise<void> {
  const zip = await makeZip();
  await mkdir(resolve(dist, 'editor'), { recursive: true });
  for (const folder of ['.', 'editor']) await writeFile(resolve(dist, folder, WORDPRESS_PLUGIN), zip);
}

/** Under `npm start` nothing has been built, so the plugin is made when it is asked for. */
export function serveWordPressPlugin(): Plugin {
  return {
    name: 'hashi-wordpress-plugin',
    configureServer({ middlewares }) {
      middlewares.use(`/${WORDPRESS_PLUGIN}`, (_, response, next) => {
        makeZip().then((zip) => response.setHeader('Content-Type', 'application/zip').end(zip), next);
      });
    },
  };
}

if (import.meta.main) await buildWordPress(process.argv[2]);
