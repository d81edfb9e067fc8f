import type { Result } from '@hashi-kit/engine/rules';
import { isDate } from '@hashi-kit/engine/internal/formats';
import { dateIn } from '@hashi-kit/engine/internal/due-days';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import { type Colours, refuseColours } from './colours.ts';

/** The element's attributes that take one of a few words. The first word is the default. */
export const EMBED_CHOICES = {
  mistakes: ['unlimited', 'lives'],
  tapping: ['pairs', 'keep'],
  hints: ['on', 'off'],
  aids: ['on', 'off'],
  clock: ['on', 'off'],
  controls: ['full', 'none'],
  storage: ['local', 'none'],
  theme: ['auto', 'light', 'dark'],
} as const;

export type EmbedChoices = { readonly [Name in keyof typeof EMBED_CHOICES]?: (typeof EMBED_CHOICES)[Name][number] };

export interface EmbedOptions extends EmbedChoices {
  /** Keeps this board's saves and statistics apart from others'. */
  readonly name?: string;
  readonly lang?: string;
  /** The IANA zone in which a daily puzzle turns. By default, that of the collection's plan. */
  readonly timezone?: string;
  readonly colours?: Colours;
  /** The board's height in pixels. By default it follows from the puzzle. */
  readonly height?: number;
  /** The address of the folder that the files will be put in. By default snippets expect them beside the page. */
  readonly baseUrl?: string;
  /** As `YYYY-MM-DD`; by default, the date in `timezone`. Later puzzles are the future, and the picture shows none. */
  readonly today?: string;
  /** The last day to publish, as `YYYY-MM-DD`, or `today`, or `all`. Required if there are puzzles after today. */
  readonly until?: string;
  /** The full address that a reader's shared result carries. By default it is the page's own. */
  readonly link?: string;
  /** The host's own words on a reader's results, and the full address that they link to. */
  readonly resultsText?: string;
  readonly resultsLink?: string;
}

export const HEIGHT_RANGE = { least: 200, most: 4000 } as const;

/** The first fault in some options, if there is one. */
export function refuseOptions({
  colours = {},
  height,
  baseUrl,
  timezone,
  lang,
  until,
  link,
  resultsLink,
}: EmbedOptions): Result<never> | undefined {
  const { least, most } = HEIGHT_RANGE;
  if (height !== undefined && !(Number.isInteger(height) && height >= least && height <= most)) {
    return fail('bad-height', `The height must be a whole number of pixels from ${least} to ${most}.`);
  }
  if (baseUrl && !isFolderAddress(baseUrl)) {
    return fail(
      'bad-address',
      `"${baseUrl}" is not a folder's address, such as https://example.com/hashi/ or /hashi/.`,
    );
  }
  const badLink = [link, resultsLink].find((address) => address && !isFullAddress(address));
  if (badLink) {
    return fail('bad-address', `"${badLink}" is not a page's full address, such as https://example.com/puzzles/.`);
  }
  if (until !== undefined && until !== 'today' && until !== 'all' && !isDate(until)) {
    return fail('bad-date', `"${until}" is not a date such as 2027-01-31, or "today" or "all".`);
  }
  if (timezone && !isKnownToIntl(undefined, timezone)) {
    return fail('bad-timezone', `"${timezone}" is not a time zone, such as Europe/Paris.`);
  }
  if (lang && !isKnownToIntl(lang)) return fail('bad-language', `"${lang}" is not a language tag, such as de.`);
  return refuseColours(colours);
}

/** The date in a time zone, or else in the user's own, as `YYYY-MM-DD`. */
export function todayIn(timezone?: string): Result<string> {
  return refuseOptions({ timezone }) ?? ok(dateIn(timezone || undefined, Date.now())!);
}

function isFolderAddress(address: string): boolean {
  // Without its scheme, a site's name would be taken for a folder beside the page.
  if (/[\s?#\\]/.test(address) || /^([\w-]+\.)+[a-z]{2,}(\/|$)/i.test(address)) return false;
  return isFullAddress(address) || !/^[^/]*:/.test(address);
}

export function isFullAddress(address: string): boolean {
  if (!/^https?:\/\/[^\s/]\S*$/i.test(address)) return false;
  // `URL.canParse` is newer than the oldest browsers that run the editor.
  try {
    return Boolean(new URL(address));
  } catch {
    return false;
  }
}

function isKnownToIntl(locale?: string, timeZone?: string): boolean {
  try {
    new Intl.DateTimeFormat(locale, { timeZone });
    return true;
  } catch {
    return false;
  }
}
