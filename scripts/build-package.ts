// A library's `prepack`: compiles the package in the working folder to the dist/ that its `publishConfig` names.
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { buildBoard } from './build-board.ts';
import { buildManifest } from './build-manifest.ts';
import { buildNotices } from './build-notices.ts';
import { ROOT, run } from './run.ts';
import { compileCssTemplates } from './templates.ts';

const folder = `packages/${basename(process.cwd())}`;
const dist = join(ROOT, folder, 'dist');

/** The scripts that need no bundler. A language's serves as its module too, since all it does is register. */
async function buildClassicScripts(): Promise<void> {
  const classic = join(dist, 'classic');
  await buildBoard(classic);
  for (const file of await readdir(classic, { recursive: true })) {
    if (file.endsWith('.js')) await writeFile(join(classic, file.replace(/js$/, 'd.ts')), 'export {};\n');
  }
  buildNotices(classic, [folder]);
}

/** A user's bundler can rewrite the modules' syntax for older browsers, but not the CSS inside them. */
async function compileStyles(): Promise<void> {
  for (const file of await readdir(dist, { recursive: true })) {
    const path = join(dist, file);
    if (file.endsWith('.js')) await writeFile(path, compileCssTemplates(await readFile(path, 'utf8')));
  }
}

await rm(dist, { recursive: true, force: true });
run(`tsc -p ${folder} --noEmit false --declaration --rootDir ${folder}/src --outDir ${folder}/dist`);
if (folder === 'packages/board') {
  await compileStyles();
  await buildClassicScripts();
  await buildManifest();
}
