import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { GlobalFonts } from '@napi-rs/canvas';

/** Open typefaces, as Fontsource packs them. The tests' pictures use none of these. */
const PRINTED = `arimo bodoni-moda courier-prime dejavu-sans jost lato libre-baskerville merriweather montserrat nunito
  open-sans oswald roboto roboto-slab tinos ubuntu abril-fatface alfa-slab-one eb-garamond ibm-plex-sans
  ibm-plex-serif josefin-sans poppins pt-sans raleway space-mono arvo bitter cinzel cormorant-garamond crimson-text
  dm-serif-display playfair-display old-standard-tt libre-bodoni spectral zilla-slab rubik barlow-condensed anton
  bebas-neue archivo-black source-code-pro inconsolata exo-2 varela-round baloo-2 comfortaa lora titillium-web chango
  ultra yeseva-one corben young-serif chonburi gloock alegreya noto-serif noto-serif-display charis-sil fira-sans
  libertinus-serif`.split(/\s+/);
const HANDWRITTEN = `caveat comic-neue indie-flower kalam patrick-hand architects-daughter gochi-hand handlee
  shadows-into-light gloria-hallelujah schoolbell coming-soon covered-by-your-grace neucha pangolin reenie-beanie
  nothing-you-could-do marck-script bad-script mansalva sriracha caveat-brush just-another-hand sue-ellen-francisco
  swanky-and-moo-moo over-the-rainbow waiting-for-the-sunrise la-belle-aurore homemade-apple`.split(/\s+/);
const VERSION = '5.3.0';
const FACES = ['300-normal', '400-normal', '700-normal', '900-normal', '400-italic'];

/** These have the letter ezh, which is drawn just like the flat-topped 3 that few typefaces have as a digit. */
const WITH_EZH = `alegreya arimo charis-sil eb-garamond fira-sans libertinus-serif lora merriweather montserrat
  noto-serif noto-serif-display oswald playfair-display tinos ubuntu`.split(/\s+/);

export interface Faces {
  /** The faces of each typeface. */
  readonly printed: readonly (readonly string[])[];
  readonly handwritten: readonly (readonly string[])[];
  readonly withEzh: readonly string[];
}

/** Installs the typefaces outside the workspace, since only training needs them, and gives each face's name. */
export function loadFaces(): Faces {
  const cache = join(import.meta.dirname, '../.cache');
  const packages = [...PRINTED, ...HANDWRITTEN].map((family) => `@fontsource/${family}@${VERSION}`);
  execFileSync('npm', [
    'install',
    '--prefix',
    cache,
    '--ignore-scripts',
    '--no-audit',
    '--prefer-offline',
    ...packages,
  ]);
  // A mark that a typeface lacks must not be borrowed from whatever this machine has.
  GlobalFonts.removeAll();
  const register = (family: string, subset: string): string[] =>
    FACES.flatMap((face) => {
      const name = `${family}-${subset}-${face}`;
      const file = join(cache, 'node_modules/@fontsource', family, 'files', `${name}.woff2`);
      if (!existsSync(file)) return [];
      if (!GlobalFonts.registerFromPath(file, name)) throw new Error(`Cannot load ${file}.`);
      return name;
    });
  return {
    printed: PRINTED.map((family) => register(family, 'latin')),
    handwritten: HANDWRITTEN.map((family) => register(family, 'latin')),
    withEzh: WITH_EZH.flatMap((family) => register(family, 'latin-ext')),
  };
}
