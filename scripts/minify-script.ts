// The board's script has a size limit, so it is squeezed harder than one minifier does it.
import { minify } from 'terser';
import { minifySync, transformWithOxc } from 'vite';
import { BUILD_TARGETS } from './browser-floor.ts';
import { privateNames } from './private-names.ts';
import { gatherSheets } from './templates.ts';

/** Lit's private members, such as `_$AH`. No template of ours ever meets another copy of Lit. */
const LIT_PRIVATE = '_\\$[A-Z]\\w';

/**
 * Fits a bundle that was made from these files to the oldest browsers, and minifies it. The result is in ASCII, so that a page's encoding cannot garble it,
 * and is safe inside a `<script>` tag.
 */
export async function minifyScript(bundle: string, files: readonly string[]): Promise<string> {
  // esbuild would rewrite all the private members of a class for the sake of one static block. This rewrites the block.
  const lowered = await transformWithOxc(gatherSheets(bundle), 'script.js', {
    target: BUILD_TARGETS,
    sourcemap: false,
  });
  const { code: compressed = '' } = await minify(lowered.code, {
    ecma: 2020,
    compress: { passes: 3, pure_getters: true, unsafe_arrows: true, unsafe_methods: true, keep_fargs: false },
    mangle: { properties: { regex: new RegExp(`^(${[...privateNames(files, bundle), LIT_PRIVATE].join('|')})$`) } },
  });
  // Vite's minifier chooses names that gzip better than Terser's, but cannot write ASCII.
  const renamed = minifySync('script.js', compressed, { compress: { target: BUILD_TARGETS } }).code;
  const format = { ascii_only: true, inline_script: true };
  const { code = '' } = await minify(renamed, { compress: { defaults: false, evaluate: true }, mangle: false, format });
  // Lit's own source spells these, and inside a script tag they would change how HTML is parsed.
  return code.replace(/<(?=!--|\/?script)/gi, '\\x3c');
}
