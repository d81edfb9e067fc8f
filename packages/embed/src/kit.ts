import { FILE_NAMES, languageFileName } from './file-names.ts';
import { hostedPage, pageStyles, standalonePage } from './pages.ts';
import { pictureOf } from './pictures.ts';
import type { Embed } from './plan.ts';
import { PAGE_SCRIPT, type Scripts } from './scripts.ts';
import { iframeSnippet, pasteSnippet, pictureSnippet, scriptSnippet } from './snippets.ts';
import { themeSheet } from './tag.ts';
import { shortcodeOf, wordPressSteps } from './wordpress.ts';

/** One way to put a board on a site. */
export interface Way {
  readonly id: string;
  readonly label: string;
  /** Which hosts it is for. */
  readonly suits: string;
  /** What to do with it. */
  readonly advice: string;
  readonly file: string;
  /** Whether the kit's other files must be uploaded for it to work. */
  readonly needsFiles: boolean;
  readonly write: (embed: Embed, scripts: Scripts) => string;
}

export const WAYS: readonly Way[] = [
  {
    id: 'paste',
    label: 'Paste only',
    suits: 'For a host that takes HTML but no files.',
    advice: 'Paste it into an HTML block. The whole game is inside.',
    file: 'snippet-paste.html',
    needsFiles: false,
    write: pasteSnippet,
  },
  {
    id: 'script',
    label: 'Script and tag',
    suits: 'For a site of your own.',
    advice: 'Upload the files, then paste this where the puzzle belongs.',
    file: FILE_NAMES.scriptSnippet,
    needsFiles: true,
    write: scriptSnippet,
  },
  {
    id: 'iframe',
    label: 'Frame',
    suits: 'For a host that takes frames but no scripts.',
    advice: 'Upload the files anywhere, give their address, then paste this.',
    file: 'snippet-iframe.html',
    needsFiles: true,
    write: iframeSnippet,
  },
  {
    id: 'picture',
    label: 'Picture',
    suits: 'For newsletters and hosts that strip scripts.',
    advice: 'It links to the game, so upload the files and give their full address.',
    file: 'snippet-picture.html',
    needsFiles: true,
    write: pictureSnippet,
  },
  {
    id: 'page',
    label: 'Whole page',
    suits: 'One page that plays by itself, even offline.',
    advice: 'Upload it or send it.',
    file: FILE_NAMES.standalone,
    needsFiles: false,
    write: standalonePage,
  },
];

/** Paints an SVG as a PNG of this many pixels across. Each app brings its own. */
export type PngPainter = (svg: string, pixelWidth: number) => Promise<Uint8Array>;

/** Every file of an export, by name. */
export async function embedFiles(
  embed: Embed,
  scripts: Scripts,
  paintPng: PngPainter,
): Promise<Map<string, string | Uint8Array>> {
  const { svg, pixelWidth } = pictureOf(embed);
  const files = new Map<string, string | Uint8Array>([
    [FILE_NAMES.page, hostedPage(embed, scripts)],
    [FILE_NAMES.board, scripts.board],
    [FILE_NAMES.pageScript, PAGE_SCRIPT],
    [FILE_NAMES.pageStyles, pageStyles(embed)],
    [FILE_NAMES.svg, svg],
    [FILE_NAMES.png, await paintPng(svg, pixelWidth)],
    ...WAYS.map(({ file, write }) => [file, `${write(embed, scripts).trimEnd()}\n`] as const),
    [FILE_NAMES.readme, instructions(embed)],
  ]);
  if (themeSheet(embed)) files.set(FILE_NAMES.theme, themeSheet(embed));
  if (embed.collection) files.set(FILE_NAMES.collection, embed.collection);
  if (embed.lang && scripts.language) files.set(languageFileName(embed.lang), scripts.language);
  return files;
}

/** How README.txt has begun in every release. An earlier export is recognised by it. */
const README_OPENING = 'Choose the one that suits your site.';

function instructions(embed: Embed): string {
  const { baseUrl, collection, revealsFuture } = embed;
  const paragraphs = [
    `${README_OPENING} Open it in a text editor to copy it.`,
    ...WAYS.map(({ file, suits, advice }) => `${file}\n  ${suits}\n  ${advice}`),
    ['On WordPress, use the plugin that comes with Hashi Kit.', ...wordPressSteps(embed), shortcodeOf(embed)].join(
      '\n  ',
    ),
    baseUrl
      ? `The snippets expect these files at ${baseUrl}`
      : 'The snippets expect these files beside the page that they are pasted into.\nTo keep them elsewhere, export again with that address.',
    ...(collection && revealsFuture ? [`Anyone can read ${FILE_NAMES.collection}, future puzzles included.`] : []),
    ...(collection ? [] : [`If an earlier export left a ${FILE_NAMES.collection} in that folder, delete it.`]),
  ];
  return `${paragraphs.join('\n\n')}\n`;
}

/** Reads a file of a folder as text, or gives nothing if it is not there. */
type FolderReader = (name: string) => string | undefined;

/** Whether a folder holds an export, of this release or an earlier one. */
export function holdsExport(read: FolderReader): boolean {
  return read(FILE_NAMES.pageScript) !== undefined;
}

/** Whether the file of this name was written by an export, rather than by the owner of the folder. */
export function isExportedFile(name: string, read: FolderReader): boolean {
  if (name === FILE_NAMES.page) return Boolean(read(name)?.includes(`href="${FILE_NAMES.pageStyles}"`));
  if (name === FILE_NAMES.readme) return Boolean(read(name)?.startsWith(README_OPENING));
  // Only some exports have these files, and then their snippet names them.
  const isOptional = name === FILE_NAMES.collection || name === FILE_NAMES.theme || name.startsWith('locales/');
  const mentions = (file: string): boolean => Boolean(read(file)?.includes(`${name}"`));
  return holdsExport(read) && (!isOptional || mentions(FILE_NAMES.scriptSnippet) || mentions(FILE_NAMES.page));
}
