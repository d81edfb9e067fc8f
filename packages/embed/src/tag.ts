import { type Attributes, element, escapeMarkup } from '@hashi-kit/scene/internal';
import { FILE_NAMES, languageFileName } from './file-names.ts';
import { fallbackSvg } from './pictures.ts';
import type { Embed } from './plan.ts';
import { linkedScript, type Scripts } from './scripts.ts';

/** The tag for a host that serves our files from `folder`. Its colours come from `themeSheet`, by class. */
export function hostedTag(embed: Embed, folder: string): string {
  const src = embed.collection && folder + FILE_NAMES.collection;
  return tag(embed, { src, class: embed.declarations ? themeClass(embed) : undefined });
}

/** What a hosted tag needs from `folder`. Nothing is inline, so that it passes `default-src 'self'`. */
export function hostedLinks(embed: Embed, { language }: Scripts, folder: string): string[] {
  return [
    ...(themeSheet(embed) ? [element('link', { rel: 'stylesheet', href: folder + FILE_NAMES.theme })] : []),
    ...(language && embed.lang ? [linkedScript(folder + languageFileName(embed.lang))] : []),
    linkedScript(folder + FILE_NAMES.board),
  ];
}

/** The tag that carries its colours and its collection inside it. */
export function selfContainedTag(embed: Embed): string {
  const compact = embed.collection && JSON.stringify(JSON.parse(embed.collection));
  const src = compact && `data:application/json,${encodeURIComponent(compact)}`;
  return tag(embed, { src, style: embed.declarations || undefined });
}

/** The styles that a hosted tag needs, if any. */
export function themeSheet(embed: Embed): string {
  return embed.declarations && `hashi-board.${themeClass(embed)}{${embed.declarations}}\n`;
}

/** Named after its colours, so that differently coloured exports can share a page. */
function themeClass({ declarations }: Embed): string {
  const hash = [...declarations].reduce((sum, letter) => (Math.imul(sum, 31) + letter.charCodeAt(0)) >>> 0, 0);
  return `hashi-${hash.toString(36)}`;
}

/**
 * `hidden` keeps the words off the page until the board shows them. A link opens in a new tab, since in a frame it would
 * otherwise open inside the board's own box.
 */
function resultsMarkup({ results }: Embed): string {
  if (!results) return '';
  const link = results.link && { href: results.link, target: '_blank', rel: 'noopener' };
  return element(link ? 'a' : 'span', { slot: 'results', hidden: '', ...link }, escapeMarkup(results.text));
}

/** On one line, because blog engines turn line breaks into paragraphs. */
function tag(embed: Embed, attributes: Attributes): string {
  const content = fallbackSvg(embed) + resultsMarkup(embed);
  const markup = element('hashi-board', { src: undefined, ...embed.attributes, ...attributes }, content);
  return markup.replace(/\r?\n|\r/g, ' ');
}
