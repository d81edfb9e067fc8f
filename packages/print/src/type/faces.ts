import type { Result } from '@hashi-kit/engine';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import { create, type Font } from 'fontkit';

/** The typefaces that ship with the package. */
export type Face = 'roman' | 'italic' | 'bold' | 'sans';

/** Parsed fonts. `extra` is the user's own, for characters that ours lack. */
export type Fonts = Readonly<Record<Face, Font>> & { readonly extra?: Font };

export type FontReader = (url: URL) => Promise<Uint8Array>;

interface NodeGlobals {
  readonly process?: { getBuiltinModule?(name: 'node:fs/promises'): { readFile: FontReader } };
}

/** Asks Node for its module by name, so that a bundler for the browser meets no import of it. */
const readShipped: FontReader = async (url) => {
  const files = (globalThis as NodeGlobals).process?.getBuiltinModule?.('node:fs/promises');
  if (files && url.protocol === 'file:') return files.readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url.href} answered ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
};

/** Each address is spelt out in full, which is how bundlers find the files. */
const addresses = (): URL[] => [
  new URL('../../fonts/Literata-Regular.ttf', import.meta.url),
  new URL('../../fonts/Literata-Italic.ttf', import.meta.url),
  new URL('../../fonts/Literata-SemiBold.ttf', import.meta.url),
  new URL('../../fonts/Inter-SemiBold.ttf', import.meta.url),
];

export async function loadFonts(read: FontReader = readShipped): Promise<Result<Fonts>> {
  try {
    const files = await Promise.all(addresses().map((url) => read(url)));
    const [roman, italic, bold, sans] = files.map((bytes) => create(bytes) as Font);
    return ok({ roman, italic, bold, sans });
  } catch (error) {
    return fail('fonts-missing', `The built-in fonts could not be loaded: ${(error as Error).message}`);
  }
}

/** Adds the user's font. Of a font collection, the first is taken. */
export function addFont(fonts: Fonts, bytes: Uint8Array | undefined): Result<Fonts> {
  if (!bytes) return ok(fonts);
  try {
    const file = create(bytes);
    const extra = 'fonts' in file ? file.fonts[0] : file;
    if (extra.type === 'WOFF2') return fail('bad-font', 'A WOFF2 font cannot be embedded. Use its .ttf or .otf file.');
    if (!('glyf' in extra || 'CFF ' in extra)) {
      return fail('bad-font', 'The font has no outlines that a PDF can hold. Use a static .ttf or .otf file.');
    }
    // Tables are parsed on first use, so use them now rather than fail halfway through a book.
    extra.layout('a');
    extra.createSubset().encode();
    return ok({ ...fonts, extra });
  } catch {
    return fail('bad-font', 'The font is not a readable TrueType or OpenType file.');
  }
}
