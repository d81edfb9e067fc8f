import { readFile } from 'node:fs/promises';
import { defineConfig, type Plugin } from 'vite';

const BOARD_SCRIPT = 'virtual:hashi-board';

/** Offers the text of the built element, which exported embeds carry, as `virtual:hashi-board`. */
export function boardScript(): Plugin {
  const resolved = `\0${BOARD_SCRIPT}`;
  return {
    name: 'hashi-board-script',
    resolveId: (id) => (id === BOARD_SCRIPT ? resolved : undefined),
    async load(id) {
      if (id !== resolved) return undefined;
      const builder = new URL('../../scripts/build-board.ts', import.meta.url).href;
      const { buildBoard } = (await import(builder)) as { buildBoard: () => Promise<void> };
      await buildBoard();
      const script = await readFile(new URL('../../dist/hashi-board.js', import.meta.url), 'utf8');
      return `export default ${JSON.stringify(script)};`;
    },
  };
}

export default defineConfig({
  // Relative addresses let the built site work from any path.
  base: './',
  plugins: [boardScript()],
  worker: { format: 'es' },
  build: { target: 'es2022', emptyOutDir: true, reportCompressedSize: false, chunkSizeWarningLimit: 1000 },
});
