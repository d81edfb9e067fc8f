// A day's number is the end of its name, as in "No. 38" or "Harbour Hashi 38".
import { daysBetween } from '../formats/days.ts';
import type { Labels } from '../formats/entry.ts';
import { type Dated, datedOf } from './series.ts';

interface DayName {
  readonly prefix: string;
  readonly digits: string;
  /** The "a" of "No. 38a", a day that was put in where no number was free. */
  readonly letters: string;
}

const PLAIN_PREFIX = /^(no\.?|nr\.?|n[°º]|#|puzzle)?\s*$/i;
/** In days: 52 weeks. */
const SHORTEST_YEAR = 364;

function parse(name = ''): DayName | undefined {
  const text = name.trim();
  const [, digits, letters] = /(?:^|[\s#.°º])(\d{1,9})([a-z]{0,3})$/.exec(text.slice(-13)) ?? [];
  return digits ? { prefix: text.slice(0, -digits.length - letters.length), digits, letters } : undefined;
}

/** The number that a puzzle's name ends in. */
export function numberOf({ name }: Labels): number | undefined {
  const parsed = parse(name);
  return parsed && !parsed.letters ? Number(parsed.digits) : undefined;
}

/** Whether a name is only a number, such as "No. 7", and so says nothing about the puzzle itself. */
export function isPlainNumber(name: string): boolean {
  return PLAIN_PREFIX.test(parse(name)?.prefix ?? name);
}

/** The days whose names are numbers of the series, in order of date. One "Apollo 13" among titles is only a title. */
export function numberedDays<T extends Labels>(days: readonly T[]): Dated<T>[] {
  const dated = datedOf(days);
  const prefixes = dated.map(({ name }) => parse(name)?.prefix);
  const counts = new Map<string | undefined, number>();
  for (const prefix of prefixes) counts.set(prefix, (counts.get(prefix) ?? 0) + 1);
  return dated.filter((_, index) => {
    const prefix = prefixes[index];
    return prefix !== undefined && (counts.get(prefix)! > 1 || PLAIN_PREFIX.test(prefix));
  });
}

/** The groups of days that bear one number. A series may count again from the start of a calendar year, or of a year of its own. */
export function misnumberedOf<T extends Labels>(entries: readonly T[]): Dated<T>[][] {
  const groups = new Map<string, Dated<T>[]>();
  const days = numberedDays(entries).map((day) => ({ day, date: day.date, ...parse(day.name)! }));
  let countedFrom = days.at(0)?.date ?? '';
  for (const [index, { day, date, prefix, digits, letters }] of days.entries()) {
    const before = days[Math.max(0, index - 1)];
    const isNewYear =
      date.slice(0, 4) > before.date.slice(0, 4) ||
      (Number(digits) === 1 && daysBetween(countedFrom, date) >= SHORTEST_YEAR);
    if (isNewYear && Number(digits) < Number(before.digits)) countedFrom = date;
    const key = [countedFrom, PLAIN_PREFIX.test(prefix) ? '' : prefix, Number(digits), letters].join('/');
    if (!groups.get(key)?.push(day)) groups.set(key, [day]);
  }
  // Two on one day are a clash.
  return [...groups.values()].filter((group) => group[0].date !== group.at(-1)!.date);
}

/**
 * Names for new days, given in order of date, among the days that there are. They count on from the day before, or
 * back from the first. Where no number is free they take a letter, so no number is ever changed or used twice.
 */
export function namesFor(days: readonly Labels[], dates: readonly string[]): (string | undefined)[] {
  if (dates.length === 0) return [];
  const numbered = numberedDays(days).map(({ date, name }) => ({ date, ...parse(name)! }));
  if (numbered.length === 0) return dates.map((_, index) => (days.length > 0 ? undefined : `No. ${index + 1}`));
  const taken = new Set(numbered.map(({ digits, letters }) => Number(digits) + letters));
  const early = dates.filter((date) => date < numbered[0].date).length;
  const first = Number(numbered[0].digits);
  let { prefix, digits } = numbered[0];
  let number = Math.max(0, first - early - 1);
  let next = 0;
  return dates.map((date) => {
    for (; next < numbered.length && numbered[next].date < date; next++) {
      ({ prefix, digits } = numbered[next]);
      number = Number(digits);
    }
    // A series may start its numbers again, as each year, so only the day that follows sets a bound.
    const following = numbered.at(next);
    const bound = following ? Number(following.digits) + Number(following.letters !== '') : Infinity;
    let letters = '';
    if (number + 1 < bound || bound < number) number++;
    else for (let count = 0; !letters || taken.has(number + letters); count++) letters = lettersOf(count);
    taken.add(number + letters);
    return prefix + String(number).padStart(digits.startsWith('0') ? digits.length : 0, '0') + letters;
  });
}

/** a to z, then aa, ab and so on. */
function lettersOf(index: number): string {
  return (index < 26 ? '' : lettersOf(Math.floor(index / 26) - 1)) + String.fromCharCode(97 + (index % 26));
}
