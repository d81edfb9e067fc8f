// What a book remembers besides its look. Settings files and the editor store these shapes, so add fields, never change one.
import type { Entry } from '@hashi-kit/engine';

/** A puzzle by its code, with what its collection says about it. */
export interface SavedPuzzle extends Omit<Entry, 'puzzle'> {
  readonly code: string;
}

/** Numbers from the first to the last. */
export type Range = readonly [first: number, last: number];

/** A volume that came before, or any other puzzles that must not be repeated. */
export interface EarlierVolume {
  /** Missing for puzzles that are no volume of this series. */
  readonly volume?: number;
  readonly title?: string;
  readonly isbn?: string;
  readonly numbers?: readonly Range[];
  /** Their codes. */
  readonly puzzles: readonly string[];
}

/** The settings that make a book the same book each time that it is set. Saving fills them in. */
export interface SavedBook {
  /** The puzzles that were given. They are printed unless others are given. */
  readonly collection?: { readonly title?: string; readonly puzzles: readonly SavedPuzzle[] };
  /** The code of each puzzle that the recipe has made, by its place in the recipe. Only the rest are generated. */
  readonly generated?: Readonly<Record<string, string>>;
  readonly earlier?: readonly EarlierVolume[];
  /** The name by which a QR code finds each puzzle, by its code, where the puzzles' own dates and names would not do. */
  readonly links?: Readonly<Record<string, string>>;
}

/** Rising numbers as runs: 1, 2, 3 and 7 give 1 to 3 and 7 to 7. */
export function rangesOf(numbers: readonly number[]): Range[] {
  const ranges: [first: number, last: number][] = [];
  for (const number of numbers) {
    const last = ranges.at(-1);
    if (last && number <= last[1] + 1) last[1] = number;
    else ranges.push([number, number]);
  }
  return ranges;
}
