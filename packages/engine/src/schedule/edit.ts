// The changes that can be made to a series. None loses a puzzle, changes a number or puts two puzzles on a day.
import { addDays, daysBetween, daysOn, isDate, weekdayOf } from '../formats/days.ts';
import type { Labels } from '../formats/entry.ts';
import { plannedOf, withPlanned } from '../formats/planned.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { emptyDay, holesOf } from './calendar.ts';
import { isPlainNumber, numberedDays, numberOf } from './numbers.ts';
import { rhythmOf, storedPlan, writePlan } from './plan.ts';
import { type Dated, datedOf, refuseClash, type Series } from './series.ts';

export type EntryOf<S extends Series<Labels>> = S['entries'][number];

const WITHDRAWN = ' (withdrawn)';

/** Adds new puzzles, each of which has the labels of one of `emptyDays`. */
export function fillDays<S extends Series<Labels>>(series: S, added: readonly EntryOf<S>[]): Result<S> {
  const entries = [...series.entries, ...added];
  return refuseClash(entries) ?? ok(withEntries(series, entries));
}

/** Makes a spare of a day's puzzle. The day keeps its number for the next one. */
export function clearDay<S extends Series<Labels>>(series: S, date: string): S {
  return withdraw(
    series,
    series.entries.filter((entry) => entry.date === date),
  );
}

/**
 * Puts a puzzle on a day, whose number it takes, and makes a spare of whatever was there. It may be a new one, or one
 * of the series' own: a spare, the puzzle of another day, which is left empty, or the one to keep of two on this day.
 */
export function replaceDay<S extends Series<Labels>>(series: S, date: string, entry: EntryOf<S>): S {
  const isOwn = series.entries.includes(entry);
  const old = series.entries.filter((other) => other.date === date && other !== entry);
  const numbered = new Set<Labels>(numberedDays([...series.entries, ...plannedOf(series)]));
  if (isOwn && entry.date === date && (numbered.has(entry) || old.length === 0)) return withdraw(series, old);
  const day = old.length > 0 ? { date, name: old.find((other) => numbered.has(other))?.name } : emptyDay(series, date);
  const placed = onDay(numbered.has(entry) ? asSpare(entry) : entry, day);
  const others = series.entries.filter((other) => other !== entry);
  const entries = others.map((other) => (old.includes(other) ? asSpare(other, numbered.has(other)) : other));
  return keepingNumbers(withEntries(series, [...entries, placed]), numbered.has(entry) ? [entry] : []);
}

/** Exchanges the puzzles of two days, of which one may be empty. The numbers stay where they are. */
export function swapDays<S extends Series<Labels>>(series: S, first: string, second: string): S {
  const [a, b] = [first, second].map((date) => series.entries.find((entry) => entry.date === date));
  if (!a || !b) return a ? replaceDay(series, second, a) : b ? replaceDay(series, first, b) : series;
  if (a === b) return series;
  const numbered = new Set<Labels>(numberedDays([...series.entries, ...plannedOf(series)]));
  const inPlaceOf = (entry: Labels, other: Labels): Labels =>
    onDay(asSpare(entry, numbered.has(entry)), {
      date: other.date!,
      name: numbered.has(other) ? other.name : undefined,
    });
  return withEntries(
    series,
    series.entries.map((entry) => (entry === a ? inPlaceOf(a, b) : entry === b ? inPlaceOf(b, a) : entry)),
  );
}

/**
 * Shifts the run to begin on `from`, or on the first of its weekdays after that. By whole weeks, every puzzle keeps its
 * weekday. Otherwise the days, holes too, are dealt out over the weekdays in order. A list with no dates gets them in
 * its own order. `weekdays` are by default the series' own.
 */
export function moveRun<S extends Series<Labels>>(series: S, from: string, weekdays?: readonly number[]): Result<S> {
  const refusal = refuseClash(series.entries);
  if (refusal) return refusal;
  const rhythm = rhythmOf(series);
  const newDays = daysOn(weekdays ?? rhythm.weekdays, from);
  const nextDay = (): string => newDays.next().value ?? '';
  const tooLate = fail('bad-date', 'The dates would run past the year 9999.');
  if (!series.entries.some(({ date }) => date)) {
    const entries = series.entries.map((entry) => ({ ...entry, date: nextDay() }));
    return entries.every(({ date }) => date) ? ok(withEntries(series, entries)) : tooLate;
  }

  const planned = plannedOf(series);
  const dates = [...new Set(datedOf([...series.entries, ...planned, ...holesOf(series)]).map(({ date }) => date))];
  const shift = daysBetween(dates[0], from);
  const keepsWeekdays = shift % 7 === 0 && String(weekdays ?? rhythm.weekdays) === String(rhythm.weekdays);
  const moved = new Map(dates.map((date) => [date, keepsWeekdays ? addDays(date, shift) : nextDay()]));
  if (![...moved.values()].every(isDate)) return tooLate;
  const move = <T extends Labels>(item: T): T =>
    !item.date || moved.get(item.date) === item.date ? item : { ...item, date: moved.get(item.date) };
  const result = withEntries(withPlanned(series, planned.map(move)), series.entries.map(move));
  const plan = storedPlan(series);
  if (!plan.ok || !plan.value?.since) return ok(result);
  const since = keepsWeekdays ? addDays(plan.value.since, shift) : undefined;
  return ok({ ...result, extra: { ...result.extra, plan: writePlan({ ...plan.value, since }) } });
}

/** The days on which an operation changed, added or removed a puzzle, in order. */
export function changedDays(before: Series<Labels>, after: Series<Labels>): string[] {
  const [earlier, later] = [new Set(before.entries), new Set(after.entries)];
  const changed = [...earlier, ...later].filter((entry) => earlier.has(entry) !== later.has(entry));
  return [...new Set(datedOf(changed).map(({ date }) => date))];
}

/** The changed days whose puzzles readers have had. The user must confirm an operation for which there are any. */
export function publishedChanges(before: Series<Labels>, after: Series<Labels>, today: string): string[] {
  const dates = new Set(before.entries.map(({ date }) => date));
  return changedDays(before, after).filter((date) => date <= today && dates.has(date));
}

/** The days whose panels must be made again: each changed day, and the one after it, which prints its solution. */
export function stalePanels(before: Series<Labels>, after: Series<Labels>): string[] {
  const changed = new Set(changedDays(before, after));
  const filled = new Set(datedOf(after.entries).map(({ date }) => date));
  const dates = [...new Set([...changed, ...filled])].sort();
  return dates.filter((date, index) => filled.has(date) && (changed.has(date) || changed.has(dates[index - 1])));
}

/** Makes spares of some of the series' puzzles. */
export function withdraw<S extends Series<Labels>>(series: S, withdrawn: readonly Labels[]): S {
  const numbered = new Set<Labels>(numberedDays([...series.entries, ...plannedOf(series)]));
  const going = new Set(withdrawn);
  const entries = series.entries.map((entry) => (going.has(entry) ? asSpare(entry, numbered.has(entry)) : entry));
  return keepingNumbers(
    withEntries(series, entries),
    withdrawn.filter((entry) => numbered.has(entry)),
  );
}

/** The days in order and then the spares. A planned row goes once its day has a puzzle. */
export function withEntries<S extends Series<Labels>>(series: S, entries: readonly Labels[]): S {
  const dated = datedOf(entries);
  const taken = new Set<string | undefined>(dated.map(({ date }) => date));
  const planned = plannedOf(series).filter(({ date }) => !taken.has(date));
  return withPlanned({ ...series, entries: [...dated, ...entries.filter(({ date }) => !date)] }, planned);
}

/** Notes the numbers of days that have been emptied. A special's "No. 6a" on a day that is skipped leaves no hole. */
function keepingNumbers<S extends Series<Labels>>(series: S, emptied: readonly Labels[]): S {
  const { weekdays } = rhythmOf(series);
  const days = new Map(datedOf(emptied).map(({ name, date }) => [date, { name, date }]));
  const kept = [...days.values()].filter(
    (day) => numberOf(day) !== undefined || weekdays.includes(weekdayOf(day.date)),
  );
  return withEntries(withPlanned(series, [...plannedOf(series), ...kept]), series.entries);
}

/** Whether a spare has had a numbered day, and has no name of its own. */
export function isWithdrawn({ name = '' }: Labels): boolean {
  return name.endsWith(WITHDRAWN);
}

/** A puzzle off its day. If it bore the day's number, it gets its own name back, or else says what it was. */
function asSpare<T extends Labels>(entry: T, hasNumber = true): T {
  if (!hasNumber) return { ...entry, date: undefined };
  const { ownName, ...extra } = entry.extra ?? {};
  const name = typeof ownName === 'string' ? ownName : entry.name + WITHDRAWN;
  return { ...entry, name, date: undefined, extra: Object.keys(extra).length > 0 ? extra : undefined };
}

/** A puzzle with a day's labels. A name of its own, which the day's hides, waits in the field `ownName`. */
export function onDay<T extends Labels>(entry: T, day: Dated<Labels>): T {
  const { name = '' } = entry;
  const ownName = isPlainNumber(name) || isWithdrawn(entry) ? undefined : name;
  const extra = { ...day.extra, ...entry.extra, ...(day.name && ownName && ownName !== day.name && { ownName }) };
  return {
    ...entry,
    date: day.date,
    name: day.name ?? ownName,
    author: entry.author ?? day.author,
    extra: Object.keys(extra).length > 0 ? extra : undefined,
  };
}
