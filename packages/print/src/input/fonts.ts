import type { Result } from '@hashi-kit/engine';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import { capitalised } from '@hashi-kit/engine/internal/text';
import { create, type Font } from 'fontkit';
import type { OwnFonts } from './settings/settings.ts';

export type Shipped = keyof ReturnType<typeof addresses>;

/** Parsed fonts. `extra` is the user's own, for characters that ours lack. */
export type Fonts = Readonly<Record<Shipped, Font>> & { readonly extra?: Font };

/** The user's fonts that take the place of a design's. */
export type ChosenFonts = { readonly [Role in keyof OwnFonts]?: Font };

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
const addresses = () =>
  ({
    serif: new URL('../../fonts/Literata-Regular.ttf', import.meta.url),
    serifItalic: new URL('../../fonts/Literata-Italic.ttf', import.meta.url),
    serifBold: new URL('../../fonts/Literata-SemiBold.ttf', import.meta.url),
    sans: new URL('../../fonts/Inter-Regular.ttf', import.meta.url),
    sansItalic: new URL('../../fonts/Inter-Italic.ttf', import.meta.url),
    sansBold: new URL('../../fonts/Inter-SemiBold.ttf', import.meta.url),
    geometric: new URL('../../fonts/Outfit-ExtraBold.ttf', import.meta.url),
    round: new URL('../../fonts/Fredoka-SemiBold.ttf', import.meta.url),
    soft: new URL('../../fonts/Fraunces-Black.ttf', import.meta.url),
  }) as const;

export async function loadFonts(read: FontReader = readShipped): Promise<Result<Fonts>> {
  try {
    const fonts = Object.entries(addresses()).map(async ([name, url]) => [name, create(await read(url))] as const);
    return ok(Object.fromEntries(await Promise.all(fonts)) as Fonts);
  } catch (error) {
    return fail('fonts-missing', `The built-in fonts could not be loaded: ${(error as Error).message}`);
  }
}

/** Adds the user's font for characters that ours lack. */
export function addFont(fonts: Fonts, bytes: Uint8Array | undefined): Result<Fonts> {
  if (!bytes) return ok(fonts);
  const extra = readFont(bytes);
  return extra.ok ? ok({ ...fonts, extra: extra.value }) : extra;
}

/** Of a font collection, the first is taken. */
export function readFont(bytes: Uint8Array): Result<Font> {
  try {
    const file = create(bytes);
    const font = 'fonts' in file ? file.fonts[0] : file;
    if (font.type === 'WOFF2') return fail('bad-font', 'A WOFF2 font cannot be embedded. Use its .ttf or .otf file.');
    if (!('glyf' in font || 'CFF ' in font)) {
      return fail('bad-font', 'The font has no outlines that a PDF can hold. Use a static .ttf or .otf file.');
    }
    // Tables are parsed on first use, so use them now rather than fail halfway through a book.
    inStyle(font, 'regular').layout('a');
    font.createSubset().encode();
    return ok(font);
  } catch {
    return fail('bad-font', 'The font is not a readable TrueType or OpenType file.');
  }
}

/** The place of each style on the axes of a variable font. An axis that a font lacks, or a value past its end, does no harm. */
const STYLES = {
  regular: { wght: 400, wdth: 100 },
  italic: { wght: 400, wdth: 100, ital: 1, slnt: -10 },
  bold: { wght: 700, wdth: 100 },
} as const;

export type FontStyle = keyof typeof STYLES;

const instances = new WeakMap<Font, Partial<Record<FontStyle, Font>>>();

/** A variable font in a style, since its own default is often its thinnest. Any other font is what it is. */
export function inStyle(font: Font, style: FontStyle): Font {
  if (Object.keys(font.variationAxes).length === 0) return font;
  const known = instances.get(font) ?? {};
  instances.set(font, known);
  // PDFs and SVGs tell fonts apart by this name, which every instance would share.
  const value = `${font.postscriptName?.split('-')[0]}-${capitalised(style)}${font.italicAngle ? 'Italic' : ''}`;
  return (known[style] ??= Object.defineProperty(font.getVariation(STYLES[style]), 'postscriptName', { value }));
}

/** Whether a font's own flags forbid what a PDF does with it, which is to embed the outlines of some of its letters. */
export function forbidsEmbedding(font: Font): boolean {
  const { noEmbedding, viewOnly, editable, noSubsetting, bitmapOnly } = font['OS/2']?.fsType ?? {};
  // Where an old font sets several of the first three, OpenType says that the least strict one holds.
  return !!((noEmbedding && !viewOnly && !editable) || noSubsetting || bitmapOnly);
}
