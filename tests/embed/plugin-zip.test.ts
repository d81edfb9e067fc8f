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
  expect(textOf('build/hashi-board.js') === readFileSync(join(DIST, 'hashi-board.js'), 'utf8')).toBe(true);
  expect(zip.equals(readFileSync(join(DIST, 'editor/hashi-wordpress.zip')))).toBe(true);
});

test('the plugin and its readme have the version of the kit', () => {
  expect(/Version: +(\S+)/.exec(textOf('hashi-kit.php'))![1]).toBe(root.version);
  expect(/Stable tag: (\S+)/.exec(textOf('readme.txt'))![1]).toBe(root.version);
});
