import { type Collection, type Entry, writeCode, writeCollection } from '@hashi-kit/engine/formats';
import type { Result } from '@hashi-kit/engine/rules';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import type { Attributes } from '@hashi-kit/scene/internal';
import { type Colours, coloursShown, declarationsOf, schemeFor } from './colours.ts';
import { reservedHeight } from './height.ts';
import { EMBED_CHOICES, type EmbedChoices, type EmbedOptions, refuseOptions } from './options.ts';
import { wordsFor } from './words.ts';

/** Everything that the snippets, pages and pictures of one export have in common. */
export interface Embed {
  /** One puzzle, a list played in order, or a puzzle for each date. */
  readonly kind: 'puzzle' | 'list' | 'daily';
  readonly title: string;
  readonly lang?: string;
  /** The element's attributes, apart from `src` and those that carry colours. */
  readonly attributes: Attributes;
  /** The puzzles that are exported. */
  readonly entries: readonly Entry[];
  /** Whether the collection file holds puzzles whose day has not come. */
  readonly revealsFuture: boolean;
  /** The collection file for `src`, unless there is one puzzle. */
  readonly collection?: string;
  /** The puzzle that the picture shows. */
  readonly cover: Entry;
  /** False for a daily that has yet to begin. Its picture then shows none of its puzzles. */
  readonly coverIsDue: boolean;
  /** The host's own words on a reader's results. */
  readonly results?: { readonly text: string; readonly link?: string };
  readonly height: number;
  /** Whether the height was chosen, rather than worked out from the puzzles. */
  readonly hasOwnHeight: boolean;
  readonly chosenColours: Colours;
  /** The chosen colours as CSS declarations; may be empty. */
  readonly declarations: string;
  /** The chosen colours, with the element's own in the gaps. */
  readonly colours: Required<Colours>;
  /** Empty, or ends in a slash. */
  readonly baseUrl: string;
}

export function planEmbed(source: Entry | Collection, options: EmbedOptions = {}): Result<Embed> {
  const given = 'entries' in source ? source.entries : [source];
  if (given.length === 0) return fail('empty-collection', 'There is no puzzle to embed.');
  const refusal = refuseOptions(options);
  if (refusal) return refusal;
  const { until, today = '' } = options;
  const entries = given.filter(({ date }) => !until || !date || date <= until);
  const isDated = given.some(({ date }) => date);
  if (isDated && !entries.some(({ date }) => date)) {
    return fail('nothing-due', `No puzzle is dated ${until} or earlier, so there is none to embed.`);
  }

  const { colours = {}, baseUrl = '' } = options;
  const theme = options.theme === 'light' || options.theme === 'dark' ? options.theme : schemeFor(colours);
  const kind = 'puzzle' in source ? 'puzzle' : isDated ? 'daily' : 'list';
  const lang = options.lang || undefined;
  const cover = coverOf(entries, today);
  const resultsText = options.resultsText?.trim() || options.resultsLink;
  return ok({
    kind,
    title: ('puzzle' in source ? source.name : source.title) || (kind === 'daily' ? wordsFor(lang).daily : 'Hashi'),
    lang,
    attributes: {
      ...('puzzle' in source && puzzleAttributes(source)),
      orientation: 'fixed',
      ...choiceAttributes({ ...options, theme }),
      timezone: (kind === 'daily' && options.timezone) || undefined,
      name: options.name || undefined,
      link: options.link || undefined,
      lang,
    },
    entries,
    revealsFuture: kind === 'daily' && entries.some(({ date = '' }) => date > today),
    collection: 'entries' in source ? publishable({ ...source, entries }) : undefined,
    cover,
    coverIsDue: kind !== 'daily' || cover.date! <= today,
    results: resultsText ? { text: resultsText, link: options.resultsLink || undefined } : undefined,
    height:
      options.height ??
      reservedHeight(
        entries.map(({ puzzle }) => puzzle),
        options.controls,
      ),
    hasOwnHeight: options.height !== undefined,
    chosenColours: colours,
    declarations: declarationsOf(colours),
    colours: coloursShown(colours, theme ?? 'light'),
    baseUrl: baseUrl.replace(/([^/])$/, '$1/'),
  });
}

function puzzleAttributes({ puzzle, name, author }: Entry): Attributes {
  return { puzzle: writeCode(puzzle), heading: name || undefined, author: author || undefined };
}

/** Defaults are left out, to keep the tag short. */
function choiceAttributes(choices: EmbedChoices): Attributes {
  const names = Object.keys(EMBED_CHOICES) as (keyof EmbedChoices)[];
  const changed = names.filter((name) => choices[name] !== EMBED_CHOICES[name][0]);
  return Object.fromEntries(changed.map((name) => [name, choices[name]]));
}

/** Fields that the element does not read may hold solutions or private notes, so they are not published. */
function publishable({ title, entries }: Collection): string {
  return writeCollection({ title, entries: entries.map((entry) => ({ ...entry, extra: undefined })) });
}

/** The latest puzzle that is due, else the first to come, else the first in the list. */
function coverOf(entries: readonly Entry[], today: string): Entry {
  const dated = entries.filter(({ date }) => date).sort((a, b) => a.date!.localeCompare(b.date!));
  return dated.findLast(({ date }) => date! <= today) ?? dated[0] ?? entries[0];
}
