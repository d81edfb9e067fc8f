import { element } from '@hashi-kit/scene/internal';
import { FILE_NAMES } from './file-names.ts';
import { pictureOf } from './pictures.ts';
import type { Embed } from './plan.ts';
import { inlineScripts, type Scripts } from './scripts.ts';
import { hostedLinks, hostedTag, selfContainedTag } from './tag.ts';
import { wordsFor } from './words.ts';

/** For a site that can host files. */
export function scriptSnippet(embed: Embed, scripts: Scripts): string {
  return plainMarkup([...hostedLinks(embed, scripts, embed.baseUrl), hostedTag(embed, embed.baseUrl)].join('\n'));
}

/** For a host that takes HTML but no files. */
export function pasteSnippet(embed: Embed, scripts: Scripts): string {
  return [plainMarkup(selfContainedTag(embed)), ...inlineScripts(scripts)].join('\n');
}

/**
 * For a host that takes frames. `allow-same-origin` lets progress be saved and a collection be fetched, and
 * `allow-modals` lets the reader print. The host's own link needs the two permissions for pop-ups.
 */
export function iframeSnippet({ baseUrl, title, height, kind, results }: Embed): string {
  const attributes = {
    src: baseUrl + FILE_NAMES.page,
    title,
    width: '100%',
    height,
    // Obsolete, but the only way to drop the border that a strict content security policy allows.
    frameborder: 0,
    loading: 'lazy',
    sandbox: `allow-scripts allow-same-origin allow-modals${results?.link ? ' allow-popups allow-popups-to-escape-sandbox' : ''}`,
    allow: 'clipboard-write; web-share; fullscreen',
    // A shared result may link to the article, and the framed page learns its ?date= from the referrer.
    referrerpolicy: kind === 'daily' ? 'no-referrer-when-downgrade' : undefined,
  };
  return plainMarkup(element('iframe', attributes, ''));
}

/** For newsletters and hosts that strip scripts: a picture that links to the playable page. */
export function pictureSnippet(embed: Embed): string {
  const { baseUrl, lang } = embed;
  const { width, height, description } = pictureOf(embed);
  const alt = wordsFor(lang).linked(description);
  const image = element('img', {
    src: baseUrl + FILE_NAMES.png,
    alt,
    width,
    height,
    style: 'max-width:100%;height:auto',
  });
  return plainMarkup(element('a', { href: baseUrl + FILE_NAMES.page }, image));
}

/** In ASCII, since the host's page may be in any encoding, and with nothing to take for a shortcode or a template. */
function plainMarkup(markup: string): string {
  return markup.replace(/[^\n -~]|[[{}]/gu, (character) => `&#x${character.codePointAt(0)!.toString(16)};`);
}
