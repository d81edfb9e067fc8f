import { type Entry, LIMITS, type Result } from '@hashi-kit/engine';
import { isDate } from '@hashi-kit/engine/internal/formats';
import { fail, ok } from '@hashi-kit/engine/internal/rules';
import type { PanelSettings } from '../../input/settings/panel.ts';

/** The puzzles that a run of panels needs, in order of date. */
export interface Run {
  readonly entries: readonly Entry[];
  /** The first is from before the run, and is there only for its solution. */
  readonly hasLeadIn: boolean;
  /** How many of the collection's puzzles come before them. */
  readonly offset: number;
}

const DAY_MS = 86_400_000;

export function runOf(given: readonly Entry[], { from, until }: PanelSettings): Result<Run> {
  if (given.length === 0) return fail('no-puzzles', 'There are no puzzles to print.');
  const dayAfter = (days: number): string => new Date(Date.parse(from!) + days * DAY_MS).toISOString().slice(0, 10);
  const hasDates = given.some(({ date }) => date);
  if (!hasDates && from === undefined)
    return fail(
      'no-date',
      'The puzzles have no dates. Give the first day, and they are dated from it (--from on the command line).',
    );
  const dated = given.map((entry, index) => ({ ...entry, date: hasDates ? (entry.date ?? '') : dayAfter(index) }));
  const undated = dated.findIndex(({ date }) => !isDate(date));
  if (undated >= 0) return fail('no-date', `Puzzle ${undated + 1} has no date such as 2027-01-31, though others have.`);

  const sorted = dated.sort((a, b) => Date.parse(a.date) - Date.parse(b.date));
  const isWanted = ({ date }: { date: string }): boolean => date >= (from ?? '') && date <= (until ?? date);
  const first = sorted.findIndex(isWanted);
  if (first < 0)
    return fail(
      'no-puzzles',
      `No puzzle falls on those days. They run from ${sorted[0].date} to ${sorted.at(-1)!.date}.`,
    );
  const offset = Math.max(0, first - 1);
  const entries = sorted.slice(offset, sorted.findLastIndex(isWanted) + 1);
  if (entries.length > LIMITS.bookPuzzles)
    return fail('too-many-puzzles', `That is over the limit of ${LIMITS.bookPuzzles} panels at a time.`);
  const twin = entries.find(({ date }, index) => date === sorted[offset + index - 1]?.date);
  if (twin)
    return fail(
      'same-date',
      `Two puzzles are dated ${twin.date}, and a day has one panel. Keep each series in a file of its own.`,
    );
  return ok({ entries, hasLeadIn: first > 0, offset });
}
