import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { BROWSER_FLOOR } from './browser-floor.ts';
import { findOnPath } from './browsers.ts';
import { ROOT, run } from './run.ts';

/** The folder of a conda environment with the oldest supported Firefox and its driver, installed if need be. */
export function provideOldFirefox(): string {
  const folder = `.cache/firefox-${BROWSER_FLOOR.firefox}`;
  if (!existsSync(join(ROOT, folder, 'bin/geckodriver'))) {
    if (!findOnPath('micromamba')) throw new Error('The old Firefox comes from conda-forge. Install micromamba first.');
    run(`micromamba create -y -q -p ./${folder} -c conda-forge firefox=${BROWSER_FLOOR.firefox} geckodriver=0.37`);
  }
  return join(ROOT, folder);
}
