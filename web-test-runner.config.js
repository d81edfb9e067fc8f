// Runs the element tests in real browsers: Chromium, or those named in BROWSERS=chromium,firefox,webkit.
// WebKit has no headless mode, so it needs a display such as xvfb-run gives.
import { spawn } from 'node:child_process';
import { globSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';
import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import { webdriverLauncher } from '@web/test-runner-webdriver';
import { CHROMIUM_FLAGS, findChromium, findOnPath } from './scripts/browsers.ts';
import { realInputPlugin } from './tests/board/real-input-plugin.ts';

function need(path, what) {
  if (!path) throw new Error(`The element tests need ${what}.`);
  return path;
}

function freePort() {
  return new Promise((resolve) => {
    const probe = createServer().listen(0, '127.0.0.1', () => {
      const { port } = probe.address();
      probe.close(() => resolve(port));
    });
  });
}

function isListening(port) {
  return new Promise((resolve) => {
    const socket = connect(port, '127.0.0.1', () => resolve(!!socket.end())).on('error', () => resolve(false));
  });
}

async function webkit() {
  const binary = need(globSync('/usr/lib{,exec}/{,*/}webkit2gtk-4.*/MiniBrowser')[0], 'WebKitGTK’s MiniBrowser');
  const port = await freePort();
  const driver = spawn(need(findOnPath('WebKitWebDriver'), 'WebKitWebDriver'), [`--port=${port}`], { stdio: 'ignore' });
  driver.unref();
  process.on('exit', () => driver.kill());
  while (driver.exitCode === null && !(await isListening(port))) await delay(50);
  return webdriverLauncher({
    hostname: '127.0.0.1',
    port,
    path: '/',
    capabilities: {
      browserName: 'MiniBrowser',
      'wdio:enforceWebDriverClassic': true,
      'webkitgtk:browserOptions': { binary, args: ['--automation', '--geometry=1000x800'] },
    },
  });
}

const defaultViewport = { width: 1000, height: 700 };

function firefox() {
  const executablePath = need(findOnPath('firefox-esr', 'firefox'), 'Firefox');
  const launcher = chromeLauncher({ launchOptions: { browser: 'firefox', executablePath, args: [], defaultViewport } });
  // Reports would otherwise call it Chrome.
  return Object.assign(launcher, { name: 'Firefox' });
}

const LAUNCHERS = {
  chromium: () =>
    chromeLauncher({
      launchOptions: { executablePath: need(findChromium(), 'Chromium'), args: CHROMIUM_FLAGS, defaultViewport },
    }),
  firefox,
  webkit,
};

const names = (process.env.BROWSERS || 'chromium').split(',');

export default {
  files: ['{packages,apps}/*/src/**/*.browser.test.ts', 'tests/browsers/*.browser.test.ts'],
  nodeResolve: { exportConditions: ['browser', 'production'] },
  browsers: await Promise.all(names.map((name) => need(LAUNCHERS[name], `a known browser, not "${name}"`)())),
  // Real input goes to the page that has the focus, so there is one at a time.
  concurrency: 1,
  concurrentBrowsers: 1,
  browserStartTimeout: 120_000,
  testsStartTimeout: 120_000,
  testsFinishTimeout: 600_000,
  testFramework: { config: { timeout: 60_000 } },
  plugins: [esbuildPlugin({ ts: true, target: 'es2022', tsconfig: 'tsconfig.base.json' }), realInputPlugin()],
};
