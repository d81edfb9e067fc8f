// The plan by which a series gets new puzzles: stored in its file, or else worked out from its last weeks.
import type { GenerateOptions } from '../compose/index.ts';
import { refuseRequest } from '../compose/internal.ts';
import type { Ladder } from '../deduce/ladder.ts';
import { addDays, daysBetween, isDate, weekdayOf } from '../formats/days.ts';
import type { Labels } from '../formats/entry.ts';
import { isRecord } from '../formats/json.ts';
import { quote } from '../formats/quote.ts';
import { levelling } from '../grade/level.ts';
import { buildGraph } from '../rules/graph.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { finish, type Task } from '../rules/task.ts';
import { dateIn } from './due.ts';
import { type Dated, datedOf, type Series } from './series.ts';
import { type DayPlan, readWeek, type Week, weekdaysOf, writeWeek } from './week.ts';

export interface Plan extends Pick<GenerateOptions, 'ladder' | 'style' | 'islands' | 'symmetry' | 'score'> {
  readonly week: Week;
  /** The IANA zone in which its days begin. By default, the user's own. */
  readonly timezone?: string;
  /** The day from which these weekdays hold, if the series had fewer or paused. No earlier day is a hole by this plan. */
  readonly since?: string;
}

/** The days on which a series appears. */
export interface Rhythm {
  /** 0 for Monday, up to 6 for Sunday. */
  readonly weekdays: readonly number[];
  readonly since?: string;
}

const EVERY_DAY = [0, 1, 2, 3, 4, 5, 6];
/** How far back to look for a plan. It is long enough that one special or one hole is outvoted. */
const RECENT_DAYS = 42;
/** The game style has islands on about 23% of the cells, and the print style on about 33%. */
const PRINT_DENSITY = 0.28;

/** The plan that a series holds, if it holds one. It fails for one that was spoilt by hand. */
export function storedPlan({ extra }: Pick<Series, 'extra'>): Result<Plan | undefined> {
  if (!isRecord(extra?.plan) || typeof extra.plan.week !== 'string') return ok(undefined);
  const week = readWeek(extra.plan.week, extra.plan.ladder as Ladder | undefined);
  const plan = week.ok ? ({ ...extra.plan, week: week.value } as Plan) : undefined;
  const refusal = plan ? refusePlan(plan) : week;
  return refusal?.ok === false ? fail('bad-plan', `In "plan": ${refusal.error.message}`) : ok(plan);
}

export function refusePlan(plan: Plan): Result<never> | undefined {
  const { week, timezone, since } = plan;
  if (!week.some(Boolean)) return fail('bad-week', 'A plan needs at least one day of the week.');
  if (!dateIn(timezone, 0)) {
    return fail('bad-timezone', `${quote(String(timezone))} is not a time zone such as Europe/London.`);
  }
  if (since !== undefined && !isDate(since)) return fail('bad-date', '"since" is not a date such as 2027-01-31.');
  return week.map((day) => (day ? refuseRequest(requestOf(plan, day)) : undefined)).find(Boolean);
}

/** The plan as the field `plan` of a file holds it. To change the plan of a series, call `withPlan`. */
export function writePlan(plan: Plan): Record<string, unknown> {
  const fields = Object.entries({ ...plan, week: writeWeek(plan.week) });
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** What to generate for a day. One that is not on the plan, as for a special, is like the last weekday that is. */
export function requestFor(plan: Plan, date?: string): GenerateOptions {
  const weekday = date ? weekdayOf(date) : 0;
  return requestOf(plan, EVERY_DAY.map((back) => plan.week[(weekday + 7 - back) % 7]).find(Boolean)!);
}

function requestOf({ ladder, style, islands, symmetry, score }: Plan, day: DayPlan): GenerateOptions {
  return { ...day, ladder, style, islands, symmetry, score };
}

/** The weekdays of the stored plan, or else those that the last weeks keep to. This is quick, as it grades nothing. */
export function rhythmOf(series: Series<Labels>): Rhythm {
  const plan = storedPlan(series);
  if (plan.ok && plan.value) return { weekdays: weekdaysOf(plan.value.week), since: plan.value.since };
  const dated = datedOf(series.entries);
  // Less than a week does not show which days are left out.
  if (dated.length === 0 || daysBetween(dated[0].date, dated.at(-1)!.date) < 7) return { weekdays: EVERY_DAY };
  const recent = recentOf(dated).map(({ date }) => weekdayOf(date));
  const counts = EVERY_DAY.map((weekday) => recent.filter((other) => other === weekday).length);
  const weekdays = EVERY_DAY.filter((weekday) => counts[weekday] * 2 >= Math.max(...counts));
  const firsts = weekdays.map((weekday) => dated.find(({ date }) => weekdayOf(date) === weekday)!.date);
  const latest = firsts.sort().at(-1)!;
  return { weekdays, since: daysBetween(dated[0].date, latest) > RECENT_DAYS ? latest : undefined };
}

/** The stored plan, or else one that gives each weekday the level and size that it has mostly had in the last weeks. */
export function* findingPlan<T extends Labels>(series: Series<T>, puzzleOf: (entry: T) => Puzzle): Task<Result<Plan>> {
  const stored = storedPlan(series);
  if (!stored.ok) return stored;
  if (stored.value) return ok(stored.value);
  const samples: { weekday: number; day: DayPlan; density: number }[] = [];
  for (const entry of recentOf(datedOf(series.entries))) {
    const puzzle = puzzleOf(entry);
    const { width, height, islands } = puzzle;
    // A size that cannot be generated is no guide, but the puzzle's level still is.
    const size = refuseRequest({ level: 'easy', width, height }) ? {} : { width, height };
    const isNumbered = islands.length > 0 && islands.every(({ clue }) => clue);
    const level = isNumbered ? yield* levelling(buildGraph(puzzle), 'standard') : 'ungraded';
    if (level === 'ungraded') continue;
    samples.push({ weekday: weekdayOf(entry.date), day: { level, ...size }, density: islands.length / width / height });
  }
  if (samples.length === 0) return fail('no-plan', 'It has no plan, and no dated puzzles to work one out from.');
  const { weekdays, since } = rhythmOf(series);
  const week = EVERY_DAY.map((weekday) => {
    const own = samples.filter((sample) => sample.weekday === weekday);
    return weekdays.includes(weekday) ? commonest((own.length > 0 ? own : samples).map(({ day }) => day)) : null;
  });
  return ok({
    week,
    style: commonest(samples.map(({ density }) => (density > PRINT_DENSITY ? 'print' : 'game'))),
    since,
  });
}

export function findPlan(series: Series): Result<Plan> {
  return finish(findingPlan(series, ({ puzzle }) => puzzle));
}

function recentOf<T>(dated: readonly Dated<T>[]): Dated<T>[] {
  const before = dated.length > 0 ? addDays(dated.at(-1)!.date, -RECENT_DAYS) : '';
  return dated.filter(({ date }) => date > before);
}

/** Of values that are equally common, the last. */
function commonest<const T>(values: readonly T[]): T {
  const keys = values.map((value) => JSON.stringify(value));
  const counts = keys.map((key) => keys.filter((other) => other === key).length);
  return values[counts.lastIndexOf(Math.max(...counts))];
}
