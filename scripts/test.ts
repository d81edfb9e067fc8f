import { provideChromium } from './provide-chromium.ts';
import { provideOldFirefox } from './provide-old-firefox.ts';
import { run, runTogether } from './run.ts';

/** The commands of each suite, by the name that package.json passes. */
const SUITES: Readonly<Record<string, readonly string[]>> = {
  all: ['vitest run --project unit --project built', 'web-test-runner'],
  full: ['vitest run --project full'],
  install: ['vitest run --project install'],
  wordpress: ['phpcs --standard=apps/wordpress/phpcs.xml', 'vitest run --project wordpress'],
  'old-firefox': ['vitest run --project old-firefox'],
  'record-contract': ['vitest run --project built --mode record tests/contract'],
};

const [suite = 'all'] = process.argv.slice(2);
if (!(suite in SUITES)) throw new Error(`There is no suite "${suite}". There are: ${Object.keys(SUITES).join(', ')}.`);

if (suite === 'old-firefox') process.env.OLD_FIREFOX ??= provideOldFirefox();
else process.env.CHROME_PATH = provideChromium();
// These tests reach only their own servers, and loading extra certificates slows each of the many Nodes that they start.
if (suite === 'all' || suite === 'full') delete process.env.NODE_EXTRA_CA_CERTS;
// In Chromium alone, the element's tests mostly wait.
if (suite === 'all' && !process.env.BROWSERS) await runTogether(SUITES.all);
else for (const command of SUITES[suite]) run(command);
