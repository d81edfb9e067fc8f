import type { Entry } from '@hashi-kit/engine/internal/own-formats';
import { dateBefore } from '@hashi-kit/engine/internal/due-days';
import { countDay } from '@hashi-kit/engine/internal/game';
import { ok } from '@hashi-kit/engine/internal/rules';
import type { Records } from '../../core/records.ts';

/** By the date of each puzzle that was played on its own day: 0 until it is won, and then the streak that it made. */
type Days = Record<string, number>;

function loadDays(records: Records): Days {
  const { store, statistics } = records;
  // `day` names just one such date, and is no longer written.
  const [single, all] = ['day', 'days'].map((slot) => store.read(records.key(slot), ok));
  const days: Days = typeof single === 'string' ? { [single]: 0 } : {};
  for (const [date, streak] of Object.entries(all ?? {})) if (Number.isInteger(streak)) days[date] = streak as number;
  if (statistics.days) days[statistics.days.last] = statistics.days.streak;
  return days;
}

/** From now on a win of this date's puzzle adds to the streak, however late it comes. */
export function markPlayedOnItsDay(records: Records, date: string): void {
  const days = loadDays(records);
  if (!(date in days)) records.store.write(records.key('days'), { ...days, [date]: 0 });
}

/** Later days may have been won already, so the streak is counted again from this date on. */
export function countWin(records: Records, entries: readonly Entry[], date: string): void {
  const days = loadDays(records);
  if (days[date] !== 0) return;
  const won = Object.keys(days)
    .filter((day) => days[day] > 0 || day === date)
    .sort();
  const position = won.indexOf(date);
  const last = won[position - 1] ?? '';
  records.count((statistics) => {
    statistics = { ...statistics, days: { bestStreak: 0, ...statistics.days, last, streak: days[last] ?? 0 } };
    for (const day of won.slice(position)) {
      statistics = countDay(statistics, day, dateBefore(entries, day));
      days[day] = statistics.days!.streak;
    }
    return statistics;
  });
  records.store.write(records.key('days'), days);
}
