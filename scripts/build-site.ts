import { cp, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buildStorybook, STORYBOOK } from './build-storybook.ts';
import { ROOT } from './run.ts';

const FROM_DIST = ['editor', 'hashi-editor.html', 'hashi-wordpress.zip', 'hashi-board.js', 'locales'];

/** Puts the front page, the build and the built Storybook into one folder. Every address in it is relative. */
export async function gatherSite(folder: string, dist: string = join(ROOT, 'dist')): Promise<void> {
  await rm(folder, { recursive: true, force: true });
  await cp(join(ROOT, 'apps/editor/site'), folder, { recursive: true });
  await cp(STORYBOOK, join(folder, 'storybook'), { recursive: true });
  for (const name of FROM_DIST) await cp(join(dist, name), join(folder, name), { recursive: true });
}

if (import.meta.main) {
  await buildStorybook();
  await gatherSite(join(ROOT, 'site-static'));
  console.log('The site is in site-static/.');
}
