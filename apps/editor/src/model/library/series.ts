// Between a collection of the library and the engine's series, which has the rules.
import { dayOf } from '@hashi-kit/engine/internal/formats';
import {
  changedDays,
  type Clash,
  clashesOf,
  type Dated,
  datedOf,
  dateIn,
  holesOf,
  type Labels,
  type Plan,
  type Series,
  stalePanels,
  storedPlan,
  writePlan,
} from '@hashi-kit/engine/internal/schedule';
import { counted } from '@hashi-kit/engine/internal/text';
import { isSame, type RecordChange, updating } from '../../storage/change.ts';
import { type CollectionRecord, DRAFTS, nameOf, type PuzzleRecord } from '../../storage/records.ts';
import { memoize } from '../memoize.ts';
import type { CollectionContents } from './contents.ts';
import { listDays, runWarning, WARNING_DAYS } from './schedule.ts';

export type LibrarySeries = Series<PuzzleRecord>;

/** The fields of a collection's file, with its plan. One that is still stored as a `schedule` is carried over. */
export function extraOf({ extra, schedule }: CollectionRecord): CollectionRecord['extra'] {
  if (!schedule?.plan || schedule.weekdays.length === 0 || extra?.plan) return extra;
  const week = schedule.plan.map((day, weekday) => (schedule.weekdays.includes(weekday) ? day : null));
  return { ...extra, plan: writePlan({ week, style: schedule.style }) };
}

export function seriesOf({ collection, puzzles }: CollectionContents): LibrarySeries {
  return { entries: puzzles, extra: extraOf(collection) };
}

/** The changes that store what an operation made of a collection. A puzzle that it gained is taken to be new. */
export function storing(
  { collection, puzzles }: CollectionContents,
  { entries, extra }: LibrarySeries,
): RecordChange[] {
  const held = new Map(puzzles.map((puzzle) => [puzzle.id, puzzle]));
  const changed = entries.filter((entry) => entry !== held.get(entry.id));
  const order = entries.map(({ id }) => id);
  return [
    updating(collection, {
      ...(!isSame(order, [...held.keys()]) && { order }),
      ...(!isSame(extra ?? {}, extraOf(collection) ?? {}) && { extra }),
    }),
    ...changed.map((after) => ({ id: after.id, before: held.get(after.id), after })),
  ];
}

/** The stored plan, unless there is none or it has been spoilt by hand. */
export const planOf = memoize((collection: CollectionRecord): Plan | undefined => {
  const plan = storedPlan({ extra: extraOf(collection) });
  return plan.ok ? plan.value : undefined;
});

/** Today in the time zone of the series. */
export function todayOf(collection: CollectionRecord): string {
  const timezone = planOf(collection)?.timezone;
  return (timezone && dateIn(timezone, Date.now())) || dayOf(new Date());
}

/** Dates in Drafts are only notes: it has no calendar, and nothing in it counts as published. */
export function hasCalendar({ id }: Pick<CollectionRecord, 'id'>): boolean {
  return id !== DRAFTS.id;
}

/** Whether a collection is best shown as a calendar. */
export function isSeries({ collection, puzzles }: CollectionContents): boolean {
  const isMostlyDated = puzzles.filter(({ date }) => date).length * 2 > puzzles.length;
  return hasCalendar(collection) && (isMostlyDated || planOf(collection) !== undefined);
}

/** What the calendar shows of a collection. */
export interface Survey {
  readonly days: readonly Dated<PuzzleRecord>[];
  readonly byDate: ReadonlyMap<string, PuzzleRecord>;
  readonly clashes: readonly Clash<PuzzleRecord>[];
  readonly holes: readonly Dated<Labels>[];
  readonly spares: readonly PuzzleRecord[];
}

export const surveyOf = memoize((contents: CollectionContents): Survey => {
  const days = datedOf(contents.puzzles);
  const byDate = new Map(days.map((day) => [day.date, day]));
  return {
    days,
    byDate,
    clashes: byDate.size < days.length ? clashesOf(days) : [],
    holes: isSeries(contents) ? holesOf(seriesOf(contents), todayOf(contents.collection)) : [],
    spares: contents.puzzles.filter(({ date }) => !date),
  };
});

/** The most pressing thing that a publisher should know about a series. */
export function seriesWarning(contents: CollectionContents): string | undefined {
  if (!hasCalendar(contents.collection)) return undefined;
  const { clashes, holes } = surveyOf(contents);
  const datesOf = (days: readonly { date: string }[]): string => listDays(days.map(({ date }) => date));
  if (clashes.length > 0) return `More than one puzzle is dated ${datesOf(clashes)}.`;
  if (holes.length > 0) return `This run has ${counted(holes.length, 'hole')}: ${datesOf(holes)}.`;
  return endWarning(contents);
}

/** Says so if the run has ended or soon will. Only its last days bear on that. */
export function endWarning(contents: CollectionContents): string | undefined {
  return runWarning(surveyOf(contents).days.slice(-WARNING_DAYS), todayOf(contents.collection));
}

/** What a publisher should know of changes that have been made to series: the new spares, and the panels that are out of date. */
export function consequences(
  before: ReadonlyMap<string, CollectionContents>,
  after: ReadonlyMap<string, CollectionContents>,
  changes: readonly RecordChange[],
): string {
  const records = changes.flatMap((change) => [change.before, change.after]);
  const ids = new Set(records.flatMap((record) => (record?.kind === 'puzzle' && record.date ? record.collection : [])));
  const sentences = [...ids].flatMap((id) => {
    const [earlier, later] = [before.get(id), after.get(id)];
    if (!earlier || !later || !hasCalendar({ id }) || surveyOf(later).days.length === 0) return [];
    const { days, byDate } = surveyOf(earlier);
    const wasDated = new Set(days.map((day) => day.id));
    const spares = later.puzzles.filter((puzzle) => !puzzle.date && wasDated.has(puzzle.id));
    const pair = [seriesOf(earlier), seriesOf(later)] as const;
    // A day that had no puzzle had no panel.
    const stale = [...new Set([...changedDays(...pair), ...stalePanels(...pair)])]
      .filter((date) => byDate.has(date))
      .sort();
    return [
      spares.length === 1
        ? `${nameOf(spares[0])} is now a spare.`
        : spares.length > 1 && `${spares.length} puzzles are now spares.`,
      stale.length > 0 && `Any panel already made for ${listDays(stale)} is out of date.`,
    ];
  });
  return sentences.filter(Boolean).join(' ');
}
