// A series of volumes. Each remembers the puzzles, numbers and ISBNs of those before it.
import { type EarlierVolume, rangesOf } from '../settings/saved.ts';
import type { PrintSettings } from '../settings/settings.ts';
import { countAdded, heldCodes } from './held.ts';
import { ownNumberOf } from './puzzle.ts';

/** A book as later volumes remember it. */
export function asEarlier(settings: PrintSettings): EarlierVolume {
  const { volume = 1, firstNumber = 1, ownNumbers, collection, copyright } = settings;
  const given = collection?.puzzles ?? [];
  const numbers = Array.from(
    { length: given.length + countAdded(settings) },
    (_, index) => (ownNumbers ? ownNumberOf(given[index] ?? {}) : undefined) ?? firstNumber + index,
  );
  return {
    volume,
    title: settings.title ?? collection?.title,
    isbn: copyright?.isbn,
    numbers: rangesOf(numbers.sort((a, b) => a - b)),
    puzzles: heldCodes(settings),
  };
}

/**
 * The settings of the volume after this one: the same look and recipe, with no puzzles yet, numbered on, and with no
 * ISBN or spine width. Its seed follows from this one's, so that asking twice gives the same next volume.
 */
export function nextVolume(settings: PrintSettings): PrintSettings {
  const { seed = 1, firstNumber = 1, copyright, cover } = settings;
  const last = asEarlier(settings);
  const earlier = [...(settings.earlier ?? []), last];
  const volume = Math.max(...earlier.map((each) => each.volume ?? 0)) + 1;
  return {
    ...settings,
    title: last.title,
    volume,
    seed: `${String(seed).replace(/ volume \d+$/, '')} volume ${volume}`,
    firstNumber: Math.max(firstNumber, ...earlier.map(({ numbers }) => (numbers?.at(-1)?.[1] ?? 0) + 1)),
    copyright: copyright && { ...copyright, isbn: undefined },
    cover: cover && { ...cover, spine: undefined, spineFor: undefined },
    collection: undefined,
    generated: undefined,
    links: undefined,
    earlier,
  };
}

/** `volume 2`, or the title of puzzles that are no volume. */
export function nameVolume({ volume, title }: EarlierVolume): string {
  return volume === undefined ? `“${title?.slice(0, 60) ?? 'the excluded puzzles'}”` : `volume ${volume}`;
}
