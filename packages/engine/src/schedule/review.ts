// What an editor should know about a series before it goes out.
import { canonicalKey } from '../compose/internal.ts';
import type { Entry, Labels } from '../formats/entry.ts';
import { quote } from '../formats/quote.ts';
import { buildGraph } from '../rules/graph.ts';
import type { Puzzle } from '../rules/puzzle.ts';
import { fail, type Result } from '../rules/result.ts';
import { finish, type Task } from '../rules/task.ts';
import { solving, type Verdict } from '../solve/verdict.ts';
import { holesOf } from './calendar.ts';
import { misnumberedOf } from './numbers.ts';
import { type Clash, clashesOf, type Dated, datedOf, type Series, sparesOf } from './series.ts';

export interface Review<T> {
  /** The puzzles that have a day, in order. The run ends with the last. */
  readonly days: readonly Dated<T>[];
  readonly holes: readonly Dated<Labels>[];
  readonly clashes: readonly Clash<T>[];
  readonly repeats: readonly (readonly Dated<T>[])[];
  /** The groups of days that bear one number. */
  readonly misnumbered: readonly (readonly Dated<T>[])[];
  readonly unsound: readonly { readonly entry: Dated<T>; readonly verdict: Verdict }[];
  readonly spares: readonly T[];
}

/** Give `today`, so that a lapse that has gone by is not taken for holes. */
export function reviewSeries<T extends Entry>(series: Series<T>, today?: string): Review<T> {
  return finish(reviewing(series, today));
}

export function* reviewing<T extends Entry>(series: Series<T>, today?: string): Task<Review<T>> {
  const { entries } = series;
  const days = datedOf(entries);
  const unsound: Review<T>['unsound'][number][] = [];
  for (const entry of days) {
    const { verdict } = yield* solving(buildGraph(entry.puzzle));
    if (verdict !== 'unique') unsound.push({ entry, verdict });
  }
  const [holes, clashes, repeats] = [holesOf(series, today), clashesOf(entries), repeatsOf(entries)];
  return { days, holes, clashes, repeats, misnumbered: misnumberedOf(entries), unsound, spares: sparesOf(entries) };
}

/** The groups of days that have the same puzzle, even turned or mirrored. */
export function repeatsOf<T extends Entry>(entries: readonly T[]): Dated<T>[][] {
  const groups = new Map<string, Dated<T>[]>();
  for (const entry of datedOf(entries)) {
    const key = canonicalKey(entry.puzzle);
    if (!groups.get(key)?.push(entry)) groups.set(key, [entry]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}

/** Refuses a puzzle for a day if another day has it. */
export function refuseRepeat(entries: readonly Entry[], puzzle: Puzzle, date: string): Result<never> | undefined {
  const key = canonicalKey(puzzle);
  const twin = datedOf(entries).find((entry) => entry.date !== date && canonicalKey(entry.puzzle) === key);
  if (!twin) return undefined;
  return fail(
    'repeated-puzzle',
    `That puzzle is on ${twin.date} already${twin.name ? `, as ${quote(twin.name)}` : ''}.`,
  );
}
