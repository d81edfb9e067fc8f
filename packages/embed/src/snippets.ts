import { element } from '@hashi-kit/scene/internal';
import { FILE_NAMES } from './file-names.ts';
import { describeEntry, pictureOf } from './pictures.ts';
import type { Embed } from './plan.ts';
import { inlineScripts, type Scripts } from './scripts.ts';
import { hostedLinks, hostedTag, selfContainedTag } from './tag.ts';

/** For a site that can host files. */
export function scriptSnippet(embed: Embed, scripts: Scripts): string {
  return [...hostedLinks(embed, scripts, embed.baseUrl), hostedTag(embed, embed.baseUrl)].join('\n');
}

/** For a host that takes HTML but no files. */
export function pasteSnippet(embed: Embed, scripts: Scripts): string {
  return [selfContainedTag(embed), ...inlineScripts(scripts)].join('\n');
}

/** For a host that takes frames. `allow-same-origin` is what lets progress be saved and a collection be fetched. */
export function iframeSnippet({ baseUrl, title, height }: Embed): string {
  const attributes = {
    src: baseUrl + FILE_NAMES.page,
    title,
    width: '100%',
    height,
    // Obsolete, but the only way to drop the border that a strict content security policy allows.
    frameborder: 0,
    loading: 'lazy',
    sandbox: 'allow-scripts allow-same-origin',
    allow: 'clipboard-write',
  };
  return element('iframe', attributes, '');
}

/** For newsletters and hosts that strip scripts: a picture that links to the playable page. */
export function pictureSnippet(embed: Embed): string {
  const { baseUrl, cover } = embed;
  const { width, height } = pictureOf(embed);
  const alt = `${describeEntry(cover)}. Follow the link to play.`;
  const image = element('img', {
    src: baseUrl + FILE_NAMES.png,
    alt,
    width,
    height,
    style: 'max-width:100%;height:auto',
  });
  return element('a', { href: baseUrl + FILE_NAMES.page }, image);
}
