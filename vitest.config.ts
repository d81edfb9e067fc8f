import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const exclude = ['**/node_modules/**', '**/dist/**', '**/*.browser.test.ts', '**/*.full.test.ts'];

/**
 * No module is mocked, so test files can share their modules, and Node can load them itself. The engine is then compiled
 * once for each worker, and calls between its files do not go through the getters that Vite would put there.
 */
const sharedNativeModules = { isolate: false, experimental: { viteModuleRunner: false } };

/** A poll gives up after a second by default, which a browser on a busy machine can take over one step. */
const patientPolls = { expect: { poll: { timeout: 30_000 } } };

export default defineConfig({
  test: {
    // A test in a browser often waits for a frame, so even two cores have room for three.
    maxWorkers: Math.max(3, availableParallelism() - 1),
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{packages,apps,bench,scripts}/**/*.test.ts'],
          exclude,
          setupFiles: ['tests/support/seed-properties.ts'],
          ...sharedNativeModules,
          testTimeout: 60_000,
        },
      },
      // These drive the files in dist/, so they need a build first.
      {
        test: {
          name: 'built',
          include: ['tests/**/*.test.ts'],
          exclude: [...exclude, 'tests/install/**', 'tests/wordpress/**', 'tests/old-firefox/**'],
          ...sharedNativeModules,
          ...patientPolls,
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
      // Long sweeps, such as whole games and hundreds of gestures. They may need a build too.
      {
        test: {
          name: 'full',
          include: ['{packages,apps,scripts,tests}/**/*.full.test.ts'],
          exclude: ['**/node_modules/**', '**/dist/**', 'tests/wordpress/**'],
          setupFiles: ['tests/support/seed-properties.ts'],
          ...sharedNativeModules,
          ...patientPolls,
          testTimeout: 300_000,
          hookTimeout: 180_000,
        },
      },
      // These need PHP and MariaDB. They change the settings of the sites that they share, so files take turns.
      {
        test: {
          name: 'wordpress',
          include: ['tests/wordpress/*.test.ts'],
          globalSetup: 'tests/wordpress/testing/servers.ts',
          fileParallelism: false,
          ...patientPolls,
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
      // These need the Firefox that scripts/provide-old-firefox.ts installs.
      {
        test: {
          name: 'old-firefox',
          include: ['tests/old-firefox/*.test.ts'],
          ...patientPolls,
          testTimeout: 180_000,
          hookTimeout: 180_000,
        },
      },
      // These pack a copy of the checkout and install it, which takes minutes and the registry.
      {
        test: {
          name: 'install',
          include: ['tests/install/*.test.ts'],
          exclude,
          globalSetup: 'tests/install/pack.ts',
          ...patientPolls,
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
