import { daysBetween } from '@hashi-kit/engine/internal/schedule';
import type { Summary } from '../server.ts';
import { __, _n, formatDate, site, sprintf } from '../wordpress.tsx';

/** An Editor is told of a daily puzzle's end this many days ahead. */
const NOTICE_DAYS = 7;

/** How many puzzles there are, and when readers get them. */
export function describeSchedule({ count, first, last }: Pick<Summary, 'count' | 'first' | 'last'>): string {
  /* translators: %d: a number of puzzles. */
  const puzzles = sprintf(_n('%d puzzle', '%d puzzles', count, 'hashi-kit'), count);
  /* translators: %s: a number of puzzles, such as "3 puzzles". */
  if (!first || !last) return sprintf(__('%s, played in order', 'hashi-kit'), puzzles);
  /* translators: 1: a number of puzzles, such as "3 puzzles", 2: the first date, 3: the last date. */
  return sprintf(__('%1$s, from %2$s to %3$s', 'hashi-kit'), puzzles, formatDate(first), formatDate(last));
}

/** What an Editor should know of a daily puzzle that has not begun, or is near its end. */
export function scheduleWarning({ first, last }: Summary): string | undefined {
  if (!first || !last) return undefined;
  const left = daysBetween(site.today, last);
  if (first > site.today) return __('It has not begun, so readers get no puzzle yet.', 'hashi-kit');
  if (left <= 0) return __('There is no puzzle for tomorrow. Readers will go on getting the last one.', 'hashi-kit');
  /* translators: %d: a number of days. */
  const ending = _n('It runs out in %d day.', 'It runs out in %d days.', left, 'hashi-kit');
  return left <= NOTICE_DAYS ? sprintf(ending, left) : undefined;
}
