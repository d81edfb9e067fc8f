import { COLOUR_NAMES } from './colours.ts';
import { FILE_NAMES } from './file-names.ts';
import type { Embed } from './plan.ts';

/** The plugin's file, in dist/ and beside the editor's page. */
export const WORDPRESS_PLUGIN = 'hashi-wordpress.zip';

/** What to paste into a WordPress post, once the plugin is there. */
export function shortcodeOf(embed: Embed): string {
  const { attributes, chosenColours, kind, hasOwnHeight, height, results } = embed;
  const all = {
    collection: kind === 'puzzle' ? undefined : embed.title,
    ...attributes,
    // The plugin keeps a picture upright by itself, and turns the day in the site's own zone.
    orientation: undefined,
    timezone: undefined,
    ...Object.fromEntries(COLOUR_NAMES.map((name) => [name, chosenColours[name]])),
    height: hasOwnHeight ? height : undefined,
    'results-text': results?.text,
    'results-link': results?.link,
  };
  const pairs = Object.entries(all).map(([name, value]) => (value ? ` ${name}="${escapeValue(String(value))}"` : ''));
  return `[hashi${pairs.join('')}]`;
}

export function wordPressSteps(embed: Embed): string[] {
  const upload = `Under Hashi puzzles, choose Add a collection and From a file, upload ${FILE_NAMES.collection} and name it “${embed.title}”.`;
  return [
    `Once for the site: under Plugins, choose Add New and Upload Plugin, upload ${WORDPRESS_PLUGIN} and activate it.`,
    ...(embed.kind === 'puzzle' ? [] : [upload]),
    'Paste the shortcode into a post, on a line of its own.',
  ];
}

/**
 * WordPress undoes backslash escapes in a shortcode, and the plugin then undoes entities. An entity's own `&` is written
 * as an escape too, since the visual editor would escape it a second time.
 */
function escapeValue(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/["[\]\\]/g, (character) => `\\x${character.charCodeAt(0).toString(16)}`)
    .replace(/&(?=[#\w]+;)|[<>]/g, (character) => `\\x26#${character.charCodeAt(0)};`);
}
