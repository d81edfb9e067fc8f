import { join } from 'node:path';
import type { StorybookConfig } from '@storybook/web-components-vite';
import { mergeConfig } from 'vite';
import editorConfig, { boardScript } from '../../apps/editor/vite.config.ts';

const BOARD = [
  'Manual',
  'Playground',
  'States',
  'Mistakes',
  'Techniques',
  'Collections',
  'Themes',
  'Languages',
  'Sizes',
];

const config: StorybookConfig = {
  framework: '@storybook/web-components-vite',
  stories: ['../{board,editor,print}/*.@(mdx|stories.ts)'],
  storySorts: [{ order: ['Board', BOARD, 'Editor', ['Set', 'Views'], 'Print'] }],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', join(import.meta.dirname, 'offline.ts')],
  staticDirs: [{ from: '../../samples', to: '/samples' }],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true, disableProjectJson: true },
  features: {
    // The docs and the controls are made from the manifest in support/, where they can share its types.
    docgenServer: false,
    backgrounds: false,
    sidebarOnboardingChecklist: false,
    menuOnboardingChecklist: false,
  },
  viteFinal: (vite) =>
    mergeConfig(vite, {
      plugins: [boardScript()],
      worker: editorConfig.worker,
      // The dev server does not look inside these by itself, and would reload the page on meeting their libraries.
      optimizeDeps: { entries: ['*/*.stories.ts', '../apps/editor/src/**/*.worker.ts'] },
      build: { ...editorConfig.build, emptyOutDir: false, chunkSizeWarningLimit: 2000 },
    }),
};

export default config;
