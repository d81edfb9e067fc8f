import { type Collection, type Entry, writeCode, writeCollection } from '@hashi-kit/engine/formats';
import type { Result } from '@hashi-kit/engine/rules';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import { daysBetween, datedOf, publishable, storedPlan } from '@hashi-kit/engine/internal/schedule';
import type { Attributes } from '@hashi-kit/scene/internal';
import { type Colours, coloursShown, declarationsOf, schemeFor } from './colours.ts';
import { reservedHeight } from './height.ts';
import { EMBED_CHOICES, type EmbedChoices, type EmbedOptions, refuseOptions, todayIn } from './options.ts';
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
  /** The date in the export's time zone, by which the future was told from the past. */
  readonly today: string;
  /** Whether the export holds puzzles whose day has not come. */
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

/** It fails with `future-puzzles` if there are puzzles after today and `until` does not say what to do with them. */
export function planEmbed(source: Entry | Collection, options: EmbedOptions = {}): Result<Embed> {
  const given = 'entries' in source ? source.entries : [source];
  if (given.length === 0) return fail('empty-collection', 'There is no puzzle to embed.');
  const refusal = refuseOptions(options);
  if (refusal) return refusal;
  const plan = storedPlan('entries' in source ? source : {});
  if (!plan.ok) return plan;
  const timezone = options.timezone || plan.value?.timezone;
  const now = options.today ? ok(options.today) : todayIn(timezone);
  if (!now.ok) return now;
  const today = now.value;
  const published = publishable(given, { until: options.until, today });
  if (!published.ok) return published;
  const entries = published.value;
  const isDated = Boolean(entries[0].date);

  const { colours = {}, baseUrl = '' } = options;
  const theme = options.theme === 'light' || options.theme === 'dark' ? options.theme : schemeFor(colours);
  const kind = 'puzzle' in source ? 'puzzle' : isDated ? 'daily' : 'list';
  const lang = options.lang || undefined;
  const cover = entries.findLast(({ date }) => date && date <= today) ?? entries[0];
  const resultsText = options.resultsText?.trim() || options.resultsLink;
  return ok({
    kind,
    title: ('puzzle' in source ? source.name : source.title) || (kind === 'daily' ? wordsFor(lang).daily : 'Hashi'),
    lang,
    attributes: {
      ...('puzzle' in source && puzzleAttributes(source)),
      orientation: 'fixed',
      ...choiceAttributes({ ...options, theme }),
      timezone: (kind === 'daily' && timezone) || undefined,
      name: options.name || undefined,
      link: options.link || undefined,
      lang,
    },
    entries,
    today,
    revealsFuture: entries.some(({ date = '' }) => date > today),
    collection: 'entries' in source ? publicFile(source, entries) : undefined,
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

/**
 * Fields that the element does not read may hold solutions or private notes, so they are not published. Of the days
 * that are held back, the file says only how long after its last one the next comes.
 */
function publicFile({ title, entries: all }: Collection, entries: readonly Entry[]): string {
  const next = datedOf(all).at(entries.length);
  const extra = next && { daysToNext: daysBetween(entries.at(-1)!.date!, next.date) };
  return writeCollection({ title, extra, entries: entries.map((entry) => ({ ...entry, extra: undefined })) });
}
