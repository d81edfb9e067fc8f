import { provideChromium } from './provide-chromium.ts';
import { provideOldFirefox } from './provide-old-firefox.ts';
import { run } from './run.ts';

/** The commands of each suite, by the name that package.json passes. */
const SUITES: Readonly<Record<string, readonly string[]>> = {
  all: ['vitest run --project unit --project built', 'web-test-runner'],
  install: ['vitest run --project install'],
  wordpress: ['phpcs --standard=apps/wordpress/phpcs.xml', 'vitest run --project wordpress'],
  'old-firefox': ['vitest run --project old-firefox'],
  'record-contract': ['vitest run --project built --mode record tests/contract'],
};

const [suite = 'all'] = process.argv.slice(2);
if (!(suite in SUITES)) throw new Error(`There is no suite "${suite}". There are: ${Object.keys(SUITES).join(', ')}.`);

if (suite === 'old-firefox') process.env.OLD_FIREFOX ??= provideOldFirefox();
else process.env.CHROME_PATH = await provideChromium();
for (const command of SUITES[suite]) run(command);
