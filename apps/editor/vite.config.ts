import { defineConfig, type Plugin } from 'vite';
import { BUILD_TARGETS } from '../../scripts/browser-floor.ts';
import { bundleBoardScripts } from '../../scripts/build-board.ts';
import { serveWordPressPlugin } from '../../scripts/build-wordpress.ts';
import { compileCssTemplates } from '../../scripts/templates.ts';
import { manual } from './manual/plugin.ts';

const BOARD_SCRIPT = 'virtual:hashi-board';

/** Offers the text of the built element and of its languages, which exported embeds carry, as `virtual:hashi-board`. */
export function boardScript(): Plugin {
  const resolved = `\0${BOARD_SCRIPT}`;
  return {
    name: 'hashi-board-script',
    resolveId: (id) => (id === BOARD_SCRIPT ? resolved : undefined),
    async load(id) {
      if (id !== resolved) return undefined;
      const { script, languages } = await bundleBoardScripts();
      return `export default ${JSON.stringify(script)}; export const languages = ${JSON.stringify(languages)};`;
    },
  };
}

/** Makes the styles in Lit's templates, the board's among them, fit for the oldest browsers. */
const cssTemplates: Plugin = {
  name: 'css-templates',
  enforce: 'pre',
  transform: { filter: { id: /\.ts$/, code: 'css`' }, handler: compileCssTemplates },
};

// On a busy machine the bundler's warning about slow plugins is only noise.
const rolldownOptions = { checks: { bundlerTimings: false } };

export default defineConfig({
  // Relative addresses let the built site work from any path.
  base: './',
  plugins: [boardScript(), cssTemplates, manual(), serveWordPressPlugin()],
  // A browser keeps a library for each port, so on another port the user's would seem to be empty.
  server: { port: 5173, strictPort: true },
  // The dev server does not look inside workers by itself, and would reload the page on meeting their libraries.
  optimizeDeps: { entries: ['index.html', 'src/**/*.worker.ts'] },
  // Without a plain `export`, tools that read the package take a minified worker with a CommonJS library for CommonJS.
  worker: { format: 'es', rolldownOptions: { ...rolldownOptions, output: { postFooter: 'export {};' } } },
  build: {
    target: BUILD_TARGETS,
    emptyOutDir: true,
    // The editor in one file has no other files to fetch ahead, neither scripts nor styles.
    modulePreload: false,
    cssCodeSplit: false,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions,
  },
});
