import { type Entry, LIMITS, type Result } from '@hashi-kit/engine';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import { type Dated, datedOf, moveRun, refuseClash } from '@hashi-kit/engine/internal/schedule';
import type { PanelSettings } from '../../input/settings/panel.ts';

/** The days of a series that are to be printed. */
export interface Run {
  /** Every day of the series, in order. */
  readonly series: readonly Dated<Entry>[];
  /** The place in it of the first day to print, and of the day after the last. */
  readonly start: number;
  readonly end: number;
  /** The puzzles came with no dates, and were given them for this run only. */
  readonly wasUndated: boolean;
}

export function runOf(entries: readonly Entry[], { from, until, omit }: PanelSettings): Result<Run> {
  if (entries.length === 0) return fail('no-puzzles', 'There are no puzzles to print.');
  const wasUndated = !entries.some(({ date }) => date);
  if (wasUndated && !from) return fail('no-date', 'The puzzles have no dates, and no first day was given.');
  const dated = refuseClash(entries) ?? (wasUndated ? moveRun({ entries }, from!) : ok({ entries }));
  if (!dated.ok) return dated;

  const series = datedOf(dated.value.entries);
  const isWanted = ({ date }: Dated<Entry>): boolean => date >= (from ?? '') && date <= (until ?? date);
  const [first, end] = [series.findIndex(isWanted), series.findLastIndex(isWanted) + 1];
  if (first < 0) {
    return fail(
      'no-puzzles',
      `No puzzle falls on those days. They run from ${series[0].date} to ${series.at(-1)!.date}.`,
    );
  }
  const start = omit?.includes('puzzle') ? Math.max(1, first) : first;
  if (start === end) return fail('no-puzzles', `${series[0].date} is the first day, so it has no previous solution.`);
  if (end - start > LIMITS.bookPuzzles) {
    return fail('too-many-puzzles', `That is over the limit of ${LIMITS.bookPuzzles} panels at a time.`);
  }
  return ok({ series, start, end, wasUndated });
}
