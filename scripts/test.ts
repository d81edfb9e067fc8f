import { provideChromium } from './provide-chromium.ts';
import { run } from './run.ts';

process.env.CHROME_PATH = await provideChromium();
run('vitest run --project unit --project built');
run('web-test-runner');
