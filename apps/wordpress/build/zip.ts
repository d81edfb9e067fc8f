import { createHash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { COLOUR_NAMES, EMBED_CHOICES, GENERATED_SIZE, HEIGHT_RANGE, HEIGHT_RULE } from '@hashi-kit/embed';
import { LEVELS } from '@hashi-kit/engine';
import { CELL, ISLAND_RADIUS } from '@hashi-kit/scene/internal';
import { build, type Plugin } from 'esbuild';
import { zipSync } from 'fflate';
import root from '../../../package.json' with { type: 'json' };
import { drawTiles } from './tiles.ts';
import { translationFiles } from './translations.ts';

const FOLDER = join(import.meta.dirname, '..');
const ROOT = join(FOLDER, '../..');

/** What the plugin carries from the rest of the kit's build. */
export interface PluginParts {
  /** The text of hashi-board.js. */
  readonly board: string;
  /** The script of each of the board's languages, by tag. */
  readonly languages: Readonly<Record<string, string>>;
  /** The licences of the libraries in the scripts. */
  readonly notices: string;
}

/** WordPress has these libraries on the page already, so an import of one reads its global. */
const fromWordPress: Plugin = {
  name: 'from-wordpress',
  setup({ onResolve, onLoad }) {
    onResolve({ filter: /^(react|@wordpress\/components)$/ }, ({ path }) => ({ path, namespace: 'global' }));
    onLoad({ filter: /./, namespace: 'global' }, ({ path }) => ({
      contents: `module.exports = ${path === 'react' ? 'React' : 'wp.components'}`,
    }));
  },
};

/** WordPress's guidelines ask for the source of any script that is minified. */
const SOURCES = ['packages/{board,engine,scene}/src/**/*.ts', 'apps/wordpress/src/{worker,reader/*}.ts'];

/** The admin's screens are left readable. Readers never load them. */
async function bundle(entry: string, minify = false): Promise<string> {
  const { outputFiles } = await build({
    absWorkingDir: FOLDER,
    entryPoints: [`src/${entry}`],
    bundle: true,
    format: 'iife',
    target: ['chrome109', 'firefox115', 'safari16'],
    // The worker's file is not read in its page's encoding, so it stays ASCII.
    charset: minify ? 'ascii' : 'utf8',
    minify,
    // The minifiers of caching plugins delete spaces inside nested template literals.
    supported: { 'template-literal': false },
    plugins: [fromWordPress],
    write: false,
  });
  return outputFiles[0].text;
}

/** The lists and figures that the PHP shares with the rest of the kit. */
function sharedFacts(built: Readonly<Record<string, string>>, watcher: string): object {
  const hashOf = (text: string): string => createHash('sha256').update(text).digest('hex').slice(0, 12);
  return {
    choices: { ...EMBED_CHOICES, level: LEVELS.standard, orientation: ['fixed', 'auto'] },
    colours: COLOUR_NAMES,
    drawing: { cell: CELL, radius: ISLAND_RADIUS },
    generatedSize: GENERATED_SIZE,
    heightRange: HEIGHT_RANGE,
    heightRule: HEIGHT_RULE,
    version: root.version,
    watcher: watcher.trim(),
    versions: Object.fromEntries(Object.entries(built).map(([name, text]) => [name, hashOf(text)])),
  };
}

/** The plugin as WordPress takes it: a zip of one folder, `hashi-kit`. */
export async function zipPlugin({ board, languages, notices }: PluginParts): Promise<Uint8Array> {
  const [block, collections, worker, reports, watcher] = await Promise.all([
    bundle('block/index.tsx'),
    bundle('collections/index.tsx'),
    bundle('worker.ts', true),
    bundle('reader/reports.ts', true),
    bundle('reader/watcher.ts', true),
  ]);
  const built: Record<string, string> = {
    'admin.css': readFileSync(join(FOLDER, 'src/admin.css'), 'utf8'),
    'block.js': block,
    'collections.js': collections,
    'worker.min.js': worker,
    'reports.min.js': reports,
    'hashi-board.min.js': board,
    ...Object.fromEntries(Object.entries(languages).map(([tag, script]) => [`locales/${tag}.min.js`, script])),
  };
  const files: Record<string, Uint8Array> = {};
  const add = (path: string, content: string | Uint8Array): void => {
    files[`hashi-kit/${path.replaceAll(sep, '/')}`] = Buffer.from(content);
  };
  for (const path of globSync('**/*.*', { cwd: join(FOLDER, 'plugin') }).sort()) {
    add(path, readFileSync(join(FOLDER, 'plugin', path)));
  }
  for (const [name, text] of Object.entries(built)) add(`build/${name}`, text);
  add('build/kit.json', JSON.stringify(sharedFacts(built, watcher), null, 2));
  add('build/tiles.png', await drawTiles());
  for (const path of globSync(SOURCES, { cwd: ROOT, exclude: ['**/*.test.ts', '**/testing/**'] }).sort()) {
    add(`source/${path}`, readFileSync(join(ROOT, path)));
  }
  const translations = translationFiles({ 'hashi-kit-block': block, 'hashi-kit-collections': collections });
  for (const [name, content] of Object.entries(translations)) add(`languages/${name}`, content);
  add('LICENSE.txt', readFileSync(join(ROOT, 'LICENSE')));
  add('THIRD-PARTY-NOTICES.txt', notices);
  return zipSync(files);
}
