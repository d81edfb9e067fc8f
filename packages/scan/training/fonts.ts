import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { GlobalFonts } from '@napi-rs/canvas';

/** Open typefaces, as Fontsource packs them. The tests' pictures use none of these. */
const PRINTED = `arimo bodoni-moda courier-prime dejavu-sans jost lato libre-baskerville merriweather montserrat nunito
  open-sans oswald roboto roboto-slab tinos ubuntu`.split(/\s+/);
const HANDWRITTEN = ['caveat', 'comic-neue', 'indie-flower', 'kalam', 'patrick-hand'];
const VERSION = '5.3.0';
const FACES = ['300-normal', '400-normal', '700-normal', '900-normal', '400-italic'];

/** Installs the typefaces outside the workspace, since only training needs them, and gives each face's name. */
export function loadFaces(): string[] {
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
  return families.flatMap((family) =>
    FACES.flatMap((face) => {
      const file = join(cache, 'node_modules/@fontsource', family, 'files', `${family}-latin-${face}.woff2`);
      if (!existsSync(file)) return [];
      if (!GlobalFonts.registerFromPath(file, `${family}-${face}`)) throw new Error(`Cannot load ${file}.`);
      return `${family}-${face}`;
    }),
  );
}
