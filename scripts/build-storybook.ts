import { join } from 'node:path';
import { buildManifest } from './build-manifest.ts';
import { ROOT, run } from './run.ts';

const FOLDER = 'storybook-static';
export const STORYBOOK: string = join(ROOT, FOLDER);

export async function buildStorybook(): Promise<void> {
  await buildManifest();
  run(`storybook build --config-dir stories/.storybook --output-dir ${FOLDER} --loglevel warn`);
}
