import { DistinctPuzzles } from '../compose/internal.ts';
import { daysBetween } from '../formats/days.ts';
import type { Entry } from '../formats/entry.ts';
import { LIMITS } from '../rules/limits.ts';
import { fail, type Result } from '../rules/result.ts';
import { finish } from '../rules/task.ts';
import { emptyDays, type Period, withPlan } from './calendar.ts';
import { fillDays } from './edit.ts';
import { findPlan, requestFor, rhythmOf } from './plan.ts';
import { datedOf, refuseClash, type Series } from './series.ts';

/** Refuses a series that cannot be extended so far, without counting out the days. */
export function refuseExtension(series: Series, { from, until }: Period): Result<never> | undefined {
  const first = from ?? datedOf(series.entries).at(0)?.date ?? until;
  const count = (daysBetween(first, until) * rhythmOf(series).weekdays.length) / 7;
  if (count <= LIMITS.filePuzzles) return refuseClash(series.entries);
  return fail('too-many-puzzles', 'That would take the series over the limit of 100,000 puzzles.');
}

/** Fills the empty days of a period by the plan, in one thread. The apps take the same steps, but generate in workers. */
export function extendSeries<S extends Series>(
  series: S,
  options: Period & { readonly seed?: string | number },
): Result<S> {
  const plan = refuseExtension(series, options) ?? findPlan(series);
  if (!plan.ok) return plan;
  const planned = withPlan(series, plan.value, options.from);
  const distinct = new DistinctPuzzles();
  for (const { puzzle } of series.entries) distinct.exclude(puzzle);
  const added: Entry[] = [];
  for (const day of emptyDays(planned, options).filter(({ author }) => !author)) {
    const made = finish(
      distinct.next({ ...requestFor(plan.value, day.date), seed: `${options.seed ?? 0}/${day.date}` }),
    );
    if (!made.ok) return made;
    added.push({ ...day, puzzle: made.value });
  }
  return fillDays(planned, added);
}
