import { isRecord } from '../formats/json.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import type { GameLevel, GameResult } from './game.ts';
import { isTally } from './save.ts';

const FORMAT = 'hashi-statistics/1';

export interface LevelRecord {
  readonly wins: number;
  readonly losses: number;
  /** Wins in a row, now and at best. */
  readonly streak: number;
  readonly bestStreak: number;
  /** The fastest win without a hint, in milliseconds. */
  readonly bestTime?: number;
}

/** Daily puzzles won in a row, each on its own day. */
export interface DayStreak {
  /** The date of the last one, as `YYYY-MM-DD`. */
  readonly last: string;
  readonly streak: number;
  readonly bestStreak: number;
}

/** By the date of each puzzle that was played on its own day: 0 until it is won, and then the streak that it made. */
export type Days = Readonly<Record<string, number>>;

/** A player's results, as plain JSON. Every later release opens it. */
export interface Statistics {
  readonly format: typeof FORMAT;
  readonly levels: { readonly [Level in GameLevel]?: LevelRecord };
  readonly days?: DayStreak;
}

export const NO_STATISTICS: Statistics = { format: FORMAT, levels: {} };

export function recordAt({ levels }: Statistics, level: GameLevel): LevelRecord {
  return levels[level] ?? { wins: 0, losses: 0, streak: 0, bestStreak: 0 };
}

/** `time` is given for a win that may set a record. */
export function countResult(statistics: Statistics, level: GameLevel, result: GameResult, time?: number): Statistics {
  const before = recordAt(statistics, level);
  const won = result === 'won';
  const streak = won ? before.streak + 1 : 0;
  const record: LevelRecord = {
    ...before,
    wins: before.wins + Number(won),
    losses: before.losses + Number(!won),
    streak,
    bestStreak: Math.max(streak, before.bestStreak),
    ...(won && time !== undefined && { bestTime: Math.min(time, before.bestTime ?? time) }),
  };
  return { ...statistics, levels: { ...statistics.levels, [level]: record } };
}

/**
 * The streak that stands while the puzzle of `date` is the current one. `previous` is the date of the puzzle before
 * it, so that a day with no puzzle breaks nothing.
 */
export function dayStreak({ days }: Statistics, date: string, previous: string | undefined): number {
  return days && days.last >= (previous ?? date) ? days.streak : 0;
}

/**
 * Works out each won day's streak afresh, since days can be won in any order. `before` gives the date of the puzzle before
 * a date. No streak is lowered, as the days that made it may no longer be known.
 */
export function recountDays(days: Days, before: (date: string) => string): Days {
  const counted = { ...days };
  let last = '';
  for (const date of wonDates(days)) {
    if (last >= before(date)) counted[date] = Math.max(days[date], counted[last] + 1);
    last = date;
  }
  return counted;
}

/** The statistics with the streak that these days make. */
export function withDays(statistics: Statistics, days: Days): Statistics {
  const last = wonDates(days).at(-1);
  if (!last) return statistics;
  const bestStreak = Object.values(days).reduce((a, b) => Math.max(a, b), statistics.days?.bestStreak ?? 0);
  return { ...statistics, days: { last, streak: days[last], bestStreak } };
}

function wonDates(days: Days): string[] {
  return Object.keys(days)
    .filter((date) => days[date] > 0)
    .sort();
}

export function readStatistics(value: unknown): Result<Statistics> {
  const hasStreaks = (record: unknown): record is Record<string, unknown> =>
    isRecord(record) && isTally(record.streak) && isTally(record.bestStreak);
  const isLevelRecord = (record: unknown): boolean =>
    hasStreaks(record) &&
    isTally(record.wins) &&
    isTally(record.losses) &&
    (record.bestTime === undefined || isTally(record.bestTime));
  const sound =
    isRecord(value) &&
    value.format === FORMAT &&
    isRecord(value.levels) &&
    Object.values(value.levels).every(isLevelRecord) &&
    (value.days === undefined || (hasStreaks(value.days) && typeof value.days.last === 'string'));
  return sound ? ok(value as unknown as Statistics) : fail('bad-statistics', 'These statistics cannot be read.');
}
