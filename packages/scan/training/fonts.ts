import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { GlobalFonts } from '@napi-rs/canvas';

/** Open typefaces, as Fontsource packs them. The tests' pictures use none of these. */
const PRINTED = `arimo bodoni-moda courier-prime dejavu-sans jost lato libre-baskerville merriweather montserrat nunito
  open-sans oswald roboto roboto-slab tinos ubuntu abril-fatface alfa-slab-one eb-garamond ibm-plex-sans
  ibm-plex-serif josefin-sans poppins pt-sans raleway space-mono`.split(/\s+/);
const HANDWRITTEN = ['caveat', 'comic-neue', 'indie-flower', 'kalam', 'patrick-hand'];
const VERSION = '5.3.0';
const FACES = ['300-normal', '400-normal', '700-normal', '900-normal', '400-italic'];

/** These have the letter ezh, which is drawn just like the flat-topped 3 that few typefaces have as a digit. */
const WITH_EZH = ['arimo', 'eb-garamond', 'merriweather', 'montserrat', 'oswald', 'tinos', 'ubuntu'];

export interface Faces {
  readonly all: readonly string[];
  readonly withEzh: readonly string[];
}

/** Installs the typefaces outside the workspace, since only training needs them, and gives each face's name. */
export function loadFaces(): Faces {
  const cache = join(import.meta.dirname, '../.cache');
  const families = [...PRINTED, ...HANDWRITTEN];
  const packages = families.map((family) => `@fontsource/${family}@${VERSION}`);
  execFileSync('npm', [
    'install',
    '--prefix',
    cache,
    '--ignore-scripts',
    '--no-audit',
    '--prefer-offline',
    ...packages,
  ]);
  const register = (family: string, subset: string): string[] =>
    FACES.flatMap((face) => {
      const name = `${family}-${subset}-${face}`;
      const file = join(cache, 'node_modules/@fontsource', family, 'files', `${name}.woff2`);
      if (!existsSync(file)) return [];
      if (!GlobalFonts.registerFromPath(file, name)) throw new Error(`Cannot load ${file}.`);
      return name;
    });
  return {
    all: families.flatMap((family) => register(family, 'latin')),
    withEzh: WITH_EZH.flatMap((family) => register(family, 'latin-ext')),
  };
}
