// What the user can do in a series' calendar. Each is one of the engine's operations, with the words for its message.
import { ok } from '@hashi-kit/engine/internal/rules';
import {
  clearDay,
  type Dated,
  datedOf,
  emptyDays,
  fillDays,
  type Labels,
  moveRun,
  nextFreeDay,
  numberOf,
  onDay,
  type Period,
  type Plan,
  replaceDay,
  swapDays,
  withdraw,
  withPlan,
} from '@hashi-kit/engine/internal/schedule';
import { counted } from '@hashi-kit/engine/internal/text';
import type { Puzzle, Result } from '@hashi-kit/engine/rules';
import { type RecordChange, updating } from '../../storage/change.ts';
import { nameOf, type PuzzleRecord } from '../../storage/records.ts';
import { draftOf } from '../draft/draft.ts';
import type { CollectionContents } from './contents.ts';
import { newPuzzle } from './drafts.ts';
import { describeSpan, formatDay, listDays } from './schedule.ts';
import { isSeries, type LibrarySeries, planOf, seriesOf, storing, surveyOf, todayOf } from './series.ts';
import type { Action } from './undoable.ts';

/** The holes, and then the empty days of a period that by default follows the run, as they would be under a plan. */
export function daysToFill(contents: CollectionContents, plan: Plan | undefined, period?: Period): Dated<Labels>[] {
  const { holes, days } = surveyOf(contents);
  const series = plan ? withPlan(seriesOf(contents), plan) : seriesOf(contents);
  const from = period?.from ?? nextFreeDay(days, todayOf(contents.collection));
  const later = period ? emptyDays(series, { ...period, from }) : [];
  const byDate = new Map([...later, ...holes].map((day) => [day.date, day]));
  // A day with an author has been promised by that setter.
  return datedOf([...byDate.values()]).filter(({ author }) => !author);
}

export function storePlan(contents: CollectionContents, plan: Plan): Action {
  return {
    label: 'changing the plan',
    done: 'Saved the plan.',
    changes: storing(contents, withPlan(seriesOf(contents), plan)),
  };
}

/** Puts new puzzles on the days that they were made for. A day that another tab has filled meanwhile is left alone. */
export function fill(
  contents: CollectionContents,
  plan: Plan,
  days: readonly Dated<Labels>[],
  made: readonly Puzzle[],
): Action {
  const { byDate } = surveyOf(contents);
  const entries = made.map((puzzle, index) => ({ ...days[index], puzzle })).filter(({ date }) => !byDate.has(date));
  const added = entries.map((entry) => newPuzzle(draftOf(entry), contents.collection.id));
  const series = resuming(contents, plan, entries);
  const what = counted(added.length, 'day');
  return {
    label: `filling ${what}`,
    done: added.length > 0 ? `Filled ${what}, ${describeSpan(entries)}.` : 'Those days have been filled meanwhile.',
    changes: storing(contents, adding(series, added)),
  };
}

/** Deals spares out over the next empty days. */
export function dateSpares(
  contents: CollectionContents,
  spares: readonly PuzzleRecord[],
  days: readonly Dated<Labels>[],
): Action {
  const dated = spares.slice(0, days.length).map((spare, index) => {
    const placed = onDay(spare, days[index]);
    return { ...placed, name: placed.name ?? spare.name };
  });
  const ids = new Set(dated.map(({ id }) => id));
  const plan = planOf(contents.collection);
  const series = plan ? resuming(contents, plan, days) : seriesOf(contents);
  const others = { ...series, entries: contents.puzzles.filter(({ id }) => !ids.has(id)) };
  const what = counted(dated.length, 'spare');
  return { label: `dating ${what}`, done: `Dated ${what}.`, changes: storing(contents, adding(others, dated)) };
}

/** The series under a plan that goes on with these days. Any that they skip after its end are a pause, and no holes. */
function resuming(contents: CollectionContents, plan: Plan, days: readonly Dated<Labels>[]): LibrarySeries {
  const series = withPlan(seriesOf(contents), plan);
  const last = surveyOf(contents).days.at(-1)?.date;
  const next = days.find(({ date }) => last && date > last)?.date;
  const isPause =
    next && emptyDays(series, { from: last, until: next }).some(({ date, author }) => date < next && !author);
  return isPause ? withPlan(series, plan, next) : series;
}

/** The engine adds no day to a run that has two puzzles on another. That is reported in the calendar, and loses no work here. */
function adding(series: LibrarySeries, added: readonly PuzzleRecord[]): LibrarySeries {
  const filled = fillDays(series, added);
  return filled.ok ? filled.value : { ...series, entries: [...series.entries, ...added] };
}

/** Puts a puzzle on a day: a new one, a spare, or one that moves in from another collection. */
export function replace(contents: CollectionContents, date: string, puzzle: PuzzleRecord): Action {
  const { id } = contents.collection;
  const entry = puzzle.collection === id ? puzzle : { ...puzzle, collection: id };
  const series = replaceDay(seriesOf(contents), date, entry);
  const old = surveyOf(contents).byDate.get(date);
  const day = formatDay(date);
  const done = old ? `Replaced the puzzle of ${day}.` : `Filled ${day}.`;
  const { name, extra } = series.entries.find((other) => other.id === puzzle.id)!;
  const renamed = extra?.ownName ? ` Readers see “${nameOf(puzzle)}” under the day’s name, ${name}.` : '';
  const action = changing(contents, series, `${old ? 'replacing' : 'filling'} ${day}`, done + renamed);
  const changes = action.changes.map((change) =>
    change.id === puzzle.id && entry !== puzzle ? { ...change, before: puzzle } : change,
  );
  return { ...action, changes };
}

export function clear(contents: CollectionContents, date: string): Action {
  const day = formatDay(date);
  const done = `Cleared ${day}.`;
  return changing(contents, clearDay(seriesOf(contents), date), `clearing ${day}`, done);
}

export function swap(contents: CollectionContents, first: string, second: string): Action {
  const days = listDays([first, second].sort());
  return changing(contents, swapDays(seriesOf(contents), first, second), `swapping ${days}`, `Swapped ${days}.`);
}

/** Shifts a run, or dates a list that has no dates on these weekdays. */
export function move(
  contents: CollectionContents,
  from: string,
  weekdays?: readonly number[],
): Result<Action & { readonly series: LibrarySeries }> {
  const moved = moveRun(seriesOf(contents), from, weekdays);
  if (!moved.ok) return moved;
  const series = moved.value;
  const label = surveyOf(contents).days.length > 0 ? 'moving the run' : 'setting the dates';
  const done = `The run now goes ${describeSpan(datedOf(series.entries))}.`;
  return ok({ label, done, changes: storing(contents, series), series });
}

/** Changes a puzzle's fields. Where only its date is changed in a numbered series, the numbers stay with their days. */
export function editing(
  contents: CollectionContents,
  puzzle: PuzzleRecord,
  fields: Partial<PuzzleRecord>,
): RecordChange[] {
  const plain = updating(puzzle, fields);
  const { name, date } = { ...puzzle, ...fields };
  if (date === puzzle.date || name !== puzzle.name || !isSeries(contents)) return [plain];
  const { days, byDate, holes } = surveyOf(contents);
  const hasNumber = !!puzzle.date && numberOf(puzzle) !== undefined && days.length > 1;
  if (!hasNumber && !holes.some((hole) => hole.date === date)) return [plain];
  const edited = { ...puzzle, ...fields, date: puzzle.date };
  const series = {
    ...seriesOf(contents),
    entries: contents.puzzles.map((each) => (each.id === puzzle.id ? edited : each)),
  };
  if (!date) return storing(contents, withdraw(series, [edited]));
  // The user is about to be asked which of the two gets a day that is taken.
  if (byDate.has(date)) return [plain, updating(contents.collection, { extra: withdraw(series, [edited]).extra })];
  return storing(contents, replaceDay(series, date, edited));
}

export function clearDates(contents: CollectionContents): Action {
  const { entries, extra } = seriesOf(contents);
  const undated = {
    entries: entries.map((entry) => ({ ...entry, date: undefined })),
    extra: extra && { ...extra, planned: undefined },
  };
  return { label: 'clearing the dates', done: 'Cleared the dates.', changes: storing(contents, undated) };
}

function changing(contents: CollectionContents, series: LibrarySeries, label: string, done: string): Action {
  return { label, done, changes: storing(contents, series) };
}
