/** The files that snippets and pages refer to. */
export const FILE_NAMES = {
  page: 'index.html',
  pageStyles: 'hashi-page.css',
  pageScript: 'hashi-page.js',
  board: 'hashi-board.js',
  theme: 'hashi-theme.css',
  collection: 'puzzles.json',
  png: 'puzzle.png',
  svg: 'puzzle.svg',
  standalone: 'standalone.html',
} as const;

/** As in dist/. One file serves all the regions of a language. */
export function languageFileName(lang: string): string {
  return `locales/${lang.split('-')[0].toLowerCase()}.js`;
}
