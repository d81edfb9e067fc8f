import { type Collection, type Entry, writeCode, writeCollection } from '@hashi-kit/engine/formats';
import type { Puzzle, Result } from '@hashi-kit/engine/rules';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import { type Attributes, CONTROL_SIZES } from '@hashi-kit/scene/internal';
import { type Colours, coloursShown, declarationsOf, schemeFor } from './colours.ts';
import { EMBED_CHOICES, type EmbedChoices, type EmbedOptions, refuseOptions } from './options.ts';

/** Everything that the snippets, pages and pictures of one export have in common. */
export interface Embed {
  /** One puzzle, a list played in order, or a puzzle for each date. */
  readonly kind: 'puzzle' | 'list' | 'daily';
  readonly title: string;
  readonly lang?: string;
  /** The element's attributes, apart from `src` and those that carry colours. */
  readonly attributes: Attributes;
  /** The collection file for `src`, unless there is one puzzle. */
  readonly collection?: string;
  /** The puzzle that the picture shows. */
  readonly cover: Entry;
  readonly height: number;
  /** The chosen colours as CSS declarations; may be empty. */
  readonly declarations: string;
  /** The chosen colours, with the element's own in the gaps. */
  readonly colours: Required<Colours>;
  /** Empty, or ends in a slash. */
  readonly baseUrl: string;
}

const CONTROLS_HEIGHT = CONTROL_SIZES.topLine + CONTROL_SIZES.caption + CONTROL_SIZES.below;
/** A board's longer side aims at this many pixels, as far as cells stay comfortable to tap. */
const BOARD_SIDE = 520;
const CELL_RANGE = { least: 24, most: 52 };
const BOARD_HEIGHT_RANGE = { least: 260, most: 620 };

export function planEmbed(source: Entry | Collection, options: EmbedOptions = {}): Result<Embed> {
  const entries = 'entries' in source ? source.entries : [source];
  if (entries.length === 0) return fail('empty-collection', 'There is no puzzle to embed.');
  const refusal = refuseOptions(options);
  if (refusal) return refusal;

  const { colours = {}, baseUrl = '' } = options;
  const theme = options.theme === 'light' || options.theme === 'dark' ? options.theme : schemeFor(colours);
  const kind = 'puzzle' in source ? 'puzzle' : entries.some(({ date }) => date) ? 'daily' : 'list';
  const controlsHeight = options.controls === 'none' ? 0 : CONTROLS_HEIGHT;
  const lang = options.lang || undefined;
  return ok({
    kind,
    title: ('puzzle' in source ? source.name : source.title) || (kind === 'daily' ? 'Daily Hashi' : 'Hashi'),
    lang,
    attributes: {
      ...('puzzle' in source && puzzleAttributes(source)),
      orientation: 'fixed',
      ...choiceAttributes({ ...options, theme }),
      timezone: (kind === 'daily' && options.timezone) || undefined,
      name: options.name || undefined,
      lang,
    },
    collection: 'entries' in source ? publishable(source) : undefined,
    cover: coverOf(entries, options.today),
    height:
      options.height ?? controlsHeight + entries.reduce((most, { puzzle }) => Math.max(most, heightOf(puzzle)), 0),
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
function coverOf(entries: readonly Entry[], today = ''): Entry {
  const dated = entries.filter(({ date }) => date).sort((a, b) => a.date!.localeCompare(b.date!));
  return dated.findLast(({ date }) => date! <= today) ?? dated[0] ?? entries[0];
}

function heightOf({ width, height }: Puzzle): number {
  const cell = clamp(BOARD_SIDE / Math.max(width, height), CELL_RANGE);
  return Math.round(clamp(cell * height, BOARD_HEIGHT_RANGE));
}

function clamp(value: number, { least, most }: typeof CELL_RANGE): number {
  return Math.min(most, Math.max(least, value));
}
