// The print style imitates published puzzles by counting things. A trait is such a count, as a share of what there is
// room for, so that it means the same on a board of any size. A profile gives every trait a value: it is one setter's
// manner. Each new puzzle draws a profile, and its islands and bridges are moved about until their counts fit it.
import type { Size } from '../../../rules/transform.ts';

/** What is counted in the islands' places. */
export const ISLAND_TRAITS = [
  /** Islands on the board's edge, and in its corners. */
  'rim',
  'corners',
  /** Islands with no other on a diagonal next to them, and pairs that do stand so. */
  'loners',
  'diagonals',
  /** Pairs in a row or column with one cell between them, and with two. */
  'nearPairs',
  'farPairs',
  /** Four islands round one cell of water, which can hold the shortest loop. */
  'squares',
  /** Patches of 2×2 cells without an island. */
  'bare',
  /** Rows and columns without an island, and with just one or two. */
  'empty',
  'thin',
  /** How unevenly the islands are shared among the rows and columns, as χ². */
  'unevenness',
  /** Cells of a row or column that lie beyond its outermost islands, where no lines cross. */
  'margins',
] as const;

/** What is counted in the courses of the solution's bridges. */
export const BRIDGE_TRAITS = [
  'loops',
  /** Cells of water under bridges, beyond the one that each has, and bridges that are LONG. */
  'stretch',
  'long',
] as const;
/** Bridges of this length and more are hard to follow. */
export const LONG = 4;

/** What is counted in the clues. */
export const CLUE_TRAITS = [
  'doubles',
  /** Clues of 1, of 6, and of 7 or 8. */
  'ones',
  'sixes',
  'sevens',
  /** Islands whose clue and neighbours force a bridge from the start, so that a solve can open there. */
  'openings',
] as const;

export const TRAITS = ['islands', ...ISLAND_TRAITS, ...BRIDGE_TRAITS, ...CLUE_TRAITS] as const;
export type Trait = (typeof TRAITS)[number];
export type Profile = Readonly<Record<Trait, number>>;

/** Chance works against these, so a miss in them counts this many times over. */
const EMPHASIS: Partial<Profile> = { empty: 6, margins: 3, squares: 2, loops: 6, long: 3, sixes: 4, sevens: 5 };

/** What a trait's count is a share of. */
export function roomFor(trait: Trait, { width, height }: Size, islands: number): number {
  switch (trait) {
    case 'islands':
      // Islands cannot touch, so they stand like fence posts: a board holds them as if it had one more row and column.
      return (width + 1) * (height + 1);
    case 'corners':
      return 4;
    case 'bare':
      return (width - 1) * (height - 1);
    case 'rim':
    case 'empty':
    case 'thin':
    case 'margins':
      return width + height;
    default:
      return islands;
  }
}

/** Counts, and how far they are from a profile's. */
export class Tally {
  readonly counts: Float64Array;
  readonly #aims: Float64Array;
  readonly #weights: Float64Array;

  constructor(traits: readonly Trait[], profile: Profile, size: Size, islands: number) {
    this.counts = new Float64Array(traits.length);
    this.#aims = Float64Array.from(traits, (trait) => profile[trait] * roomFor(trait, size, islands));
    // A miss of one matters less where there are many to count.
    this.#weights = this.#aims.map((aim, at) => (EMPHASIS[traits[at]] ?? 1) / Math.sqrt(1 + aim));
  }

  misfit(): number {
    let sum = 0;
    for (let at = 0; at < this.counts.length; at++) {
      const miss = this.counts[at] - this.#aims[at];
      sum += miss * miss * this.#weights[at];
    }
    return sum;
  }
}

/** The place of each trait in a tally's counts. */
export function placesOf<Name extends Trait>(traits: readonly Name[]): Readonly<Record<Name, number>> {
  return Object.fromEntries(traits.map((trait, at) => [trait, at])) as Record<Name, number>;
}
