import type { Entry } from '@hashi-kit/engine/formats';
import type { Bridge, Cell, Symmetry } from '@hashi-kit/engine/rules';

/** A puzzle being set: what is published of it, and the setter's working. Plain data that survives `structuredClone`. */
export interface Draft extends Entry {
  /** The setter's drawing of the solution. Each bridge lies on a line of the puzzle, and none cross. */
  readonly bridges: readonly Bridge[];
  /** Islands that edits and repairs leave alone. */
  readonly locked: readonly Cell[];
  readonly symmetry?: Symmetry;
}

export function draftOf(entry: Entry): Draft {
  return { bridges: [], locked: [], ...entry };
}

/** What is published of a draft. */
export function entryOf({ puzzle, name, author, date, extra }: Draft): Entry {
  return { puzzle, ...(name && { name }), ...(author && { author }), ...(date && { date }), ...(extra && { extra }) };
}
