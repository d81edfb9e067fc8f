import { element, escapeMarkup } from '@hashi-kit/scene/internal';
import { DEFAULT_COLOURS } from './colours.ts';
import { FILE_NAMES } from './file-names.ts';
import { inlineScript } from './inline-script.ts';
import { isFullAddress } from './options.ts';
import { pictureOf } from './pictures.ts';
import type { Embed } from './plan.ts';
import { inlineScripts, linkedScript, PAGE_SCRIPT, type Scripts } from './scripts.ts';
import { hostedLinks, hostedTag, selfContainedTag } from './tag.ts';
import { describeEntry, wordsFor } from './words.ts';

/** The board sits in the middle of a window of sea, and fills a frame of its own height. It shows its own heading. */
export function pageStyles({ attributes, colours }: Embed): string {
  // A media query, since a browser that is too old for the element must still show the picture on a sea that suits it.
  const dark = `@media screen and (prefers-color-scheme: dark) { body { background: ${DEFAULT_COLOURS.dark.sea} } }\n`;
  return `body { margin: 0; min-height: 100vh; min-height: 100dvh; display: grid; place-items: center; background: ${colours.sea} }
${attributes.theme ? '' : dark}@media print { body { display: block; min-height: 0; background: none } }
main { width: min(100%, 760px) }
h1 { position: absolute; width: 1px; height: 1px; margin: 0; overflow: hidden; clip-path: inset(50%) }
`;
}

/** The page that frames and pictures point at. Nothing is inline, so that it passes `default-src 'self'`. */
export function hostedPage(embed: Embed, scripts: Scripts): string {
  const head = [
    element('link', { rel: 'stylesheet', href: FILE_NAMES.pageStyles }),
    linkedScript(FILE_NAMES.pageScript),
    ...hostedLinks(embed, scripts, ''),
    ...linkPreview(embed),
  ];
  return page(embed, head, hostedTag(embed, ''), []);
}

/** What a site that is given only the page's address shows for it. Most such sites need the picture's full address. */
function linkPreview(embed: Embed): string[] {
  const properties = {
    'og:title': embed.title,
    'og:type': 'website',
    'og:image': (isFullAddress(embed.baseUrl) ? embed.baseUrl : '') + FILE_NAMES.png,
    'og:image:alt': pictureOf(embed).description,
  };
  return Object.entries(properties).map(([property, content]) => element('meta', { property, content }));
}

/** A page that needs no other file. */
export function standalonePage(embed: Embed, scripts: Scripts): string {
  const tail = [inlineScript(PAGE_SCRIPT), ...inlineScripts(scripts)];
  return page(embed, [element('style', {}, pageStyles(embed))], selfContainedTag(embed), tail);
}

function page(embed: Embed, head: string[], tag: string, tail: string[]): string {
  const title = escapeMarkup(embed.title);
  const description = embed.kind === 'puzzle' ? describeEntry(embed.cover, embed.lang) : wordsFor(embed.lang).puzzles;
  return [
    '<!doctype html>',
    `<html lang="${escapeMarkup(embed.lang ?? 'en')}">`,
    '<head>',
    '<meta charset="utf-8"/>',
    element('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    element('meta', { name: 'color-scheme', content: embed.attributes.theme ?? 'light dark' }),
    element('meta', { name: 'description', content: description }),
    element('title', {}, title),
    ...head,
    '</head>',
    '<body>',
    element('main', {}, element('h1', {}, title) + tag),
    ...tail,
    '</body>',
    '</html>',
    '',
  ].join('\n');
}
