import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import root from '../../package.json' with { type: 'json' };
import { DIST } from '../support/serve-folder.ts';

// tests/wordpress runs the plugin. This needs no PHP.
const zip = readFileSync(join(DIST, 'hashi-wordpress.zip'));
const files = unzipSync(zip);
const textOf = (name: string) => strFromU8(files[`hashi-kit/${name}`]);

test('the plugin is one folder, with the board that was built, and it is beside the editor too', () => {
  expect(Object.keys(files).filter((name) => !name.startsWith('hashi-kit/'))).toEqual([]);
  expect(textOf('build/hashi-board.min.js') === readFileSync(join(DIST, 'hashi-board.js'), 'utf8')).toBe(true);
  expect(zip.equals(readFileSync(join(DIST, 'editor/hashi-wordpress.zip')))).toBe(true);
});

test('the plugin and its readme have the version of the kit', () => {
  expect(/Version: +(\S+)/.exec(textOf('hashi-kit.php'))![1]).toBe(root.version);
  expect(/Stable tag: (\S+)/.exec(textOf('readme.txt'))![1]).toBe(root.version);
});

test('the zip is under the 2 MB that PHP takes by default', () => {
  expect(zip.length).toBeLessThan(2_000_000);
});

test('the scripts that readers get have no template literal for a caching plugin’s minifier to damage', () => {
  expect(textOf('build/reports.min.js') + JSON.parse(textOf('build/kit.json')).watcher).not.toContain('`');
});

test('the plugin keeps the directory’s rules for its files, headers and readme', () => {
  const names = Object.keys(files);
  expect(names.filter((name) => /\/\.|[^\w./-]|\.(zip|gz|phar|sh|md)$/.test(name))).toEqual([]);
  const unguarded = names.filter(
    (name) => name.endsWith('.php') && !strFromU8(files[name]).includes(`defined( 'ABSPATH' ) || exit;`),
  );
  expect(unguarded).toEqual([]);
  for (const source of [
    'packages/board/src/define.ts',
    'apps/wordpress/src/worker.ts',
    'apps/wordpress/src/reader/reports.ts',
  ]) {
    expect(names).toContain(`hashi-kit/source/${source}`);
  }

  const header = (file: string, field: string) => new RegExp(`${field}: +(.*)`).exec(textOf(file))![1];
  for (const field of ['Requires at least', 'Requires PHP', 'License', 'License URI']) {
    expect(header('readme.txt', field)).toBe(header('hashi-kit.php', field));
  }
  expect(header('readme.txt', 'Tested up to')).toMatch(/^\d+\.\d$/);
  expect(header('readme.txt', 'Tags').split(',').length).toBeLessThanOrEqual(5);
  expect(textOf('readme.txt').split('\n\n')[1].length).toBeLessThanOrEqual(150);
});

test('no plugin in the directory can overwrite this one as an update', () => {
  expect(textOf('hashi-kit.php')).toMatch(/Update URI: +false/);
});
