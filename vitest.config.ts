import { defineConfig } from 'vitest/config';

const exclude = ['**/node_modules/**', '**/dist/**', '**/*.browser.test.ts'];

export default defineConfig({
  test: {
    projects: [
      {
        test: {
          name: 'unit',
          include: ['{packages,apps,bench,scripts}/**/*.test.ts'],
          exclude,
          setupFiles: ['tests/support/seed-properties.ts'],
          testTimeout: 60_000,
        },
      },
      // These drive the files in dist/, so they need a build first.
      { test: { name: 'built', include: ['tests/**/*.test.ts'], exclude, testTimeout: 180_000, hookTimeout: 180_000 } },
    ],
  },
});
