import { type Entry, type Verdict, writeCode } from '@hashi-kit/engine';
import { __, _n, sprintf } from '../wordpress.tsx';
import { datesOf, repeated } from './merge.ts';

/** A list of faults is cut short after this many. */
const MOST_LISTED = 5;

/** What an Editor should know before saving `entries`, in which the `added` puzzles have replaced so many others. */
export function warningsOf(
  added: readonly Entry[],
  verdicts: readonly Verdict[],
  entries: readonly Entry[],
  replaced: number,
): string[] {
  const dates = datesOf(entries);
  const unsound = added.flatMap(({ name, date }, index) =>
    verdicts[index] === 'unique' ? [] : [name ?? date ?? `#${index + 1}`],
  );
  const undated = dates.length > 0 ? entries.length - dates.length : 0;
  const repeats = new Set(repeated(entries.map(({ puzzle }) => writeCode(puzzle))));
  const repeatDates = datesOf(entries.filter(({ puzzle }) => repeats.has(writeCode(puzzle))));
  const listing = (pattern: string, items: readonly string[]): string | false =>
    items.length > 0 && sprintf(pattern, cutShort(items).join(', '));
  const counting = (pattern: string, count: number): string | false => count > 0 && sprintf(pattern, count);

  return [
    /* translators: %s: a list of puzzles. */
    listing(__('These puzzles do not have exactly one solution: %s', 'hashi-kit'), unsound),
    /* translators: %s: a list of dates. */
    listing(__('These days have more than one puzzle: %s', 'hashi-kit'), repeated(dates)),
    /* translators: %s: a list of dates. */
    listing(__('These days repeat a puzzle, which readers would find already solved: %s', 'hashi-kit'), repeatDates),
    /* translators: %d: a number of puzzles. */
    counting(
      _n(
        '%d puzzle has no date, so it will never come up.',
        '%d puzzles have no date, so they will never come up.',
        undated,
        'hashi-kit',
      ),
      undated,
    ),
    /* translators: %d: a number of puzzles. */
    counting(
      _n(
        '%d puzzle that it has now will be replaced.',
        '%d puzzles that it has now will be replaced.',
        replaced,
        'hashi-kit',
      ),
      replaced,
    ),
  ].filter((warning) => warning !== false);
}

export function cutShort(items: readonly string[]): readonly string[] {
  return items.length > MOST_LISTED ? [...items.slice(0, MOST_LISTED), '…'] : items;
}
