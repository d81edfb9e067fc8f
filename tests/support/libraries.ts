import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/run.ts';

/** The folders under packages/ that are published. The others are only bundled into the apps. */
export const PUBLISHED_FOLDERS = readdirSync(join(ROOT, 'packages')).filter(
  (folder) => !JSON.parse(readFileSync(join(ROOT, 'packages', folder, 'package.json'), 'utf8')).private,
);
