// What the block and the admin's pages both say about puzzles and collections.
import type { Level, Verdict } from '@hashi-kit/engine';
import type { Summary } from './server.ts';
import { __, _n, formatDate, sprintf } from './wordpress.tsx';

/** A list of faults is cut short after this many. */
const MOST_LISTED = 5;

export const LEVEL_NAMES: Readonly<Record<Level, string>> = {
  easy: __('Easy', 'hashi-kit'),
  normal: __('Normal', 'hashi-kit'),
  medium: __('Medium', 'hashi-kit'),
  hard: __('Hard', 'hashi-kit'),
  crazy: __('Crazy', 'hashi-kit'),
  fiendish: __('Fiendish', 'hashi-kit'),
};

export const FAULTS: Readonly<Record<Exclude<Verdict, 'unique'>, string>> = {
  multiple: __('This puzzle has more than one solution, so readers would have to guess.', 'hashi-kit'),
  none: __('This puzzle has no solution, so readers could never finish it.', 'hashi-kit'),
  unknown: __('This puzzle was too hard to check, so it may not have exactly one solution.', 'hashi-kit'),
};

export function countPuzzles(count: number): string {
  /* translators: %d: a number of puzzles. */
  return sprintf(_n('%d puzzle', '%d puzzles', count, 'hashi-kit'), count);
}

/** How many puzzles there are, and when readers get them. */
export function describeSchedule({
  count,
  first,
  last,
}: Pick<Summary, 'count'> & Partial<Pick<Summary, 'first' | 'last'>>): string {
  /* translators: %s: a number of puzzles, such as "3 puzzles". */
  if (!first || !last) return sprintf(__('%s, played in order', 'hashi-kit'), countPuzzles(count));
  /* translators: 1: a number of puzzles, such as "3 puzzles", 2: the first date, 3: the last date. */
  return sprintf(__('%1$s, from %2$s to %3$s', 'hashi-kit'), countPuzzles(count), formatDate(first), formatDate(last));
}

export function cutShort(items: readonly string[]): readonly string[] {
  return items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED), '…'] : items;
}

/** A sentence that ends in a list, or nothing if the list is empty. */
export function listing(pattern: string, items: readonly string[]): string {
  return items.length > 0 ? sprintf(pattern, cutShort(items).join('; ')) : '';
}
