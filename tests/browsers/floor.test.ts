import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DIST } from '../support/serve-folder.ts';
import { missingInScript, missingInSheet } from './compatibility.ts';

/** Properties that a browser may ignore with no harm. Some have a prefixed twin beside them. */
const OPTIONAL_STYLES =
  /^(-webkit-.*|cursor: .*|field-sizing|forced-color-adjust|overflow-anchor|resize|scrollbar-(width|gutter)|text-wrap|user-select)$/;

/** Calls that are made only after a check that the browser has them. */
const GUARDED_CALLS = [
  'Error.captureStackTrace',
  'Uint8Array.fromBase64',
  '.share',
  '.showPopover',
  '.requestFullscreen',
  '.exitFullscreen',
];

/** Methods of ours or a library's that only share their name with a new one of the browser's. */
const NAMESAKES = ['.bytes', '.escape', '.install'];

function missingIn(pattern: string) {
  const files = globSync(pattern, { cwd: DIST });
  expect(files).not.toEqual([]);
  return files.flatMap((file) =>
    (file.endsWith('.css') ? missingInSheet : missingInScript)(readFileSync(join(DIST, file), 'utf8'))
      .filter((name) => !OPTIONAL_STYLES.test(name) && ![...GUARDED_CALLS, ...NAMESAKES].includes(name))
      .map((name) => `${file}: ${name}`),
  );
}

describe('by MDN’s data, the oldest browsers have all that is used by', () => {
  it.each([
    ['the board', '{hashi-board.js,locales/*.js}'],
    ['the editor', 'editor/**/*.{js,css}'],
  ])('%s', (_, pattern) => expect(missingIn(pattern)).toEqual([]));
});

describe('the check', () => {
  it.each([
    ['class A { static {} }', 'static {}'],
    ['list.toSorted()', '.toSorted'],
    ['URL.canParse(text)', 'URL.canParse'],
    ['/(?<!a)b/', 'lookbehind'],
    ['RegExp(`(?<=a)b`)', 'lookbehind'],
    ['new DecompressionStream("gzip")', 'new DecompressionStream'],
    ['c`a{color:light-dark(red,blue)}`', 'light-dark()'],
    ['c`a{--b:color-mix(in srgb,red,blue)}`', 'color-mix()'],
    ['c`a:has(b){color:red}`', ':has'],
    ['c`a{&:hover{color:red}}`', 'nesting'],
  ])('finds %s', (script, name) => expect(missingInScript(script)).toEqual([name]));

  it('reads the styles of the built board', () => {
    const script = readFileSync(join(DIST, 'hashi-board.js'), 'utf8');
    expect(missingInScript(script.replace('.frame{', '.frame:has(a){'))).toContain(':has');
  });

  it('passes what is asked about first', () => {
    expect(
      missingInScript('a.checkVisibility?.(); c`@supports (color:light-dark(red,red)){a{color:light-dark(red,blue)}}`'),
    ).toEqual([]);
  });
});
