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
  scriptSnippet: 'snippet-script.html',
  readme: 'README.txt',
} as const;

/** As in dist/. One file serves all the regions of a language. */
export function languageFileName(lang: string): string {
  return `locales/${lang.split('-')[0].toLowerCase()}.js`;
}

/** In UTF-16 units of at most three bytes, which leaves room in a file name of 255 bytes. */
const LONGEST_SLUG = 50;

/** A title as part of a file name. Only its words are kept, so it suits any system and cannot lead out of a folder. */
export function slugOf(title = ''): string {
  const start = title.slice(0, LONGEST_SLUG).toLowerCase();
  return (start.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? []).join('-');
}
