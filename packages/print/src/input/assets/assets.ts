import type { Result } from '@hashi-kit/engine';
import { decodeText } from '@hashi-kit/engine/internal/import';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import { LONGEST_PAGES } from '../settings/fields.ts';
import type { OwnFonts, OwnPages, PrintSettings } from '../settings/settings.ts';
import { type ChosenFonts, readFont } from '../fonts.ts';
import { type Image, readImage } from './image.ts';
import { type Passage, readMarkdown } from './markdown.ts';

/** What the settings name or imply, loaded and decoded, so that setting the pages never has to wait. */
export interface Assets {
  readonly fonts: ChosenFonts;
  /** By the names that the settings and the passages use. */
  readonly images: ReadonlyMap<string, Image>;
  readonly before: readonly (readonly Passage[])[];
  readonly after: readonly (readonly Passage[])[];
  /** Text is set in the user's extra font wherever that can, so that a Japanese line's digits match its words. */
  readonly prefersExtra?: boolean;
  readonly hyphenate?: (word: string) => string;
}

export const NO_ASSETS: Assets = { fonts: {}, images: new Map(), before: [], after: [] };

/** Where the user's files come from. */
export interface FileSource {
  bytes(name: string): Promise<Result<Uint8Array>>;
  text(name: string): Promise<Result<string>>;
}

/** Files that are already in memory. A browser knows no folders, so a name may also match by its last part alone. */
export function filesFrom(files: Readonly<Record<string, Uint8Array>> = {}): FileSource {
  const find = (name: string): Result<Uint8Array> => {
    const key = [name, name.split(/[\\/]/).at(-1)!].find((choice) => Object.hasOwn(files, choice));
    return key === undefined ? fail('missing-file', 'This file was not supplied.') : ok(files[key]);
  };
  return {
    bytes: (name) => Promise.resolve(find(name)),
    text: async (name) => {
      const bytes = find(name);
      return bytes.ok ? decodeText(bytes.value, () => {}) : bytes;
    },
  };
}

/** A live preview passes the same bytes again and again. */
const decoded = {
  font: new WeakMap<Uint8Array, ReturnType<typeof readFont>>(),
  image: new WeakMap<Uint8Array, Result<Image>>(),
};

/** Loads the fonts, pictures and pages that checked settings name. The cover's are left unless `withCover` is set. */
export async function loadAssets(
  settings: PrintSettings,
  source: FileSource,
  withCover = false,
): Promise<Result<Assets>> {
  const load = async <T>(
    name: string,
    cache: WeakMap<Uint8Array, Result<T>>,
    read: (bytes: Uint8Array) => Result<T>,
  ): Promise<Result<T>> => {
    const bytes = /^(https?|data):/i.test(name)
      ? fail('missing-file', 'Nothing is downloaded. Name a file instead.')
      : await source.bytes(name);
    if (bytes.ok && !cache.has(bytes.value)) cache.set(bytes.value, read(bytes.value));
    return naming(name, bytes.ok ? cache.get(bytes.value)! : bytes);
  };

  const pages = { before: [] as Passage[][], after: [] as Passage[][] };
  for (const place of ['before', 'after'] as const) {
    for (const own of settings[place] ?? []) {
      const passages = await loadPages(own, source);
      if (!passages.ok) return passages;
      pages[place].push(passages.value);
    }
  }

  const fonts: { -readonly [Role in keyof ChosenFonts]: ChosenFonts[Role] } = {};
  for (const [role, name] of Object.entries(settings.fonts ?? {}) as [keyof OwnFonts, string | undefined][]) {
    const font = name === undefined ? ok(undefined) : await load(name, decoded.font, readFont);
    if (!font.ok) return font;
    fonts[role] = font.value;
  }

  const images = new Map<string, Image>();
  const inPages = [...pages.before, ...pages.after]
    .flat()
    .flatMap((passage) => (passage.kind === 'picture' ? passage.name : []));
  const onCover = withCover ? [settings.cover?.picture, settings.cover?.logo, settings.cover?.art] : [];
  for (const name of new Set([settings.titlePicture, ...onCover, ...inPages])) {
    if (name === undefined) continue;
    const image = await load(name, decoded.image, (bytes) => readImage(name, bytes));
    if (!image.ok) return image;
    images.set(name, image.value);
  }

  return ok({
    fonts,
    images,
    ...pages,
    prefersExtra: settings.lang === 'ja',
    hyphenate: settings.lang === 'de' ? await germanHyphenator() : undefined,
  });
}

/** German alone has words that outgrow a caption. Its patterns are large, so they are loaded only when needed. */
async function germanHyphenator(): Promise<Assets['hyphenate']> {
  // @ts-expect-error The package has no types, and the published ones name a folder, which Node cannot import.
  const patterns = (await import('hyphen/de/index.js')) as { default: { hyphenateSync: Assets['hyphenate'] } };
  return patterns.default.hyphenateSync;
}

async function loadPages(own: OwnPages, source: FileSource): Promise<Result<Passage[]>> {
  if ('text' in own) return ok(readMarkdown(own.text));
  const text = await source.text(own.file);
  if (!text.ok) return naming(own.file, text);
  if (!text.value.trim()) return naming(own.file, fail('empty', 'It holds no text.'));
  if (text.value.length > LONGEST_PAGES) {
    return naming(
      own.file,
      fail('text-too-long', `It is over the limit of ${LONGEST_PAGES.toLocaleString('en')} characters.`),
    );
  }
  // A picture's name is relative to the file that shows it.
  const folder = own.file.replace(/[^\\/]*$/, '');
  const beside = (name: string): string => (/^([\\/]|\w+:)/.test(name) ? name : folder + name);
  return ok(
    readMarkdown(text.value).map((passage) =>
      passage.kind === 'picture' ? { ...passage, name: beside(passage.name) } : passage,
    ),
  );
}

function naming<T>(name: string, result: Result<T>): Result<T> {
  return result.ok ? result : fail(result.error.code, `“${name.slice(0, 200)}”: ${result.error.message}`);
}
