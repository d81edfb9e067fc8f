import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import type { Plugin } from 'vite';
import { zipPlugin } from '../apps/wordpress/build/zip.ts';
import { WORDPRESS_PLUGIN } from '../packages/embed/src/index.ts';
import { bundleBoardScripts } from './build-board.ts';
import { noticesFor } from './build-notices.ts';
import { ROOT } from './run.ts';

function zipWith(board: string, languages: Record<string, string>): Promise<Uint8Array> {
  return zipPlugin({ board, languages, notices: noticesFor(['apps/wordpress']) });
}

/** Writes the plugin into `dist`, and beside the editor, whose Export view offers it. The board must be built first. */
export async function buildWordPress(dist: string = join(ROOT, 'dist')): Promise<void> {
  const read = (file: string): Promise<string> => readFile(resolve(dist, file), 'utf8');
  const languages: Record<string, string> = {};
  for (const file of await readdir(resolve(dist, 'locales')))
    languages[basename(file, '.js')] = await read(`locales/${file}`);
  const zip = await zipWith(await read('hashi-board.js'), languages);
  await mkdir(resolve(dist, 'editor'), { recursive: true });
  for (const folder of ['.', 'editor']) await writeFile(resolve(dist, folder, WORDPRESS_PLUGIN), zip);
}

/** Under `npm start` nothing has been built, so the plugin is made when it is asked for. */
export function serveWordPressPlugin(): Plugin {
  const make = (): Promise<Uint8Array> =>
    bundleBoardScripts().then(({ script, languages }) => zipWith(script, languages));
  return {
    name: 'hashi-wordpress-plugin',
    configureServer({ middlewares }) {
      middlewares.use(`/${WORDPRESS_PLUGIN}`, (_, response, next) => {
        make().then((zip) => response.setHeader('Content-Type', 'application/zip').end(zip), next);
      });
    },
  };
}

if (import.meta.main) await buildWordPress(process.argv[2]);
