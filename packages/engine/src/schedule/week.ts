import { readSize, refuseRequest } from '../compose/internal.ts';
import type { Ladder, Level } from '../deduce/ladder.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import type { Size } from '../rules/transform.ts';

/** What a weekday gets. With no size, the board has the level's usual one. */
export interface DayPlan extends Partial<Size> {
  readonly level: Level;
}

/** Seven days, Monday first. A day that is null gets no puzzle. */
export type Week = readonly (DayPlan | null)[];

const WEEKDAYS = ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'];
const SHORT_NAMES = WEEKDAYS.map((name) => name.slice(0, 3));

/** Reads a plan such as `mon-thu:easy,fri:normal:11x11,sun:hard`. */
export function readWeek(text: string, ladder: Ladder = 'standard'): Result<Week> {
  const week: (DayPlan | null)[] = WEEKDAYS.map(() => null);
  const items = itemsOf(text).filter(Boolean);
  for (const item of items.length > 0 ? items : ['']) {
    const refuse = (message: string): Result<never> => fail('bad-week', `"${item}": ${message}`);
    const [names, level, sizeText, ...rest] = item.split(':').map((part) => part.toLowerCase());
    if (!level || rest.length > 0) return refuse('Give a day, a level and perhaps a size, as in tue:normal:11x11.');
    const days = readDays(names);
    if (!days) return refuse(`The days are ${SHORT_NAMES.join(', ')}, or a run of them such as mon-fri.`);
    const size = sizeText === undefined ? {} : readSize(sizeText);
    if (!size) return refuse('Give the width and the height, as in 10x14.');
    const plan = { level: level as Level, ...size };
    const refusal = refuseRequest({ ...plan, ladder });
    if (refusal?.ok === false) return refuse(refusal.error.message);
    for (const day of days) {
      if (week[day]) return refuse(`There is a plan for ${SHORT_NAMES[day]} already.`);
      week[day] = plan;
    }
  }
  return ok(week);
}

/** Reads weekdays such as `mon-wed,sat`. */
export function readWeekdays(text: string): number[] | undefined {
  const runs = itemsOf(text).map((item) => readDays(item.toLowerCase()));
  return runs.every((run) => run !== undefined) ? [...new Set(runs.flat())].sort() : undefined;
}

/** Commas or spaces part the items, since PowerShell passes `a,b` as `a b`. Spaces within an item are dropped. */
function itemsOf(text: string): string[] {
  return text
    .trim()
    .replace(/\s*([-–:,x×])\s*/gi, '$1')
    .split(/,|\s+/);
}

/** One day, or a run of days, which may pass the end of the week. */
function readDays(text: string): number[] | undefined {
  const ends = text.split(/[-–]/).map((name) => WEEKDAYS.findIndex((day) => name.length > 1 && day.startsWith(name)));
  if (ends.length > 2 || ends.includes(-1)) return undefined;
  const [first, last = first] = ends;
  return Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, offset) => (first + offset) % 7);
}

/** The text that `readWeek` reads, with like days in runs. */
export function writeWeek(week: Week): string {
  const sizeOf = ({ width, height }: DayPlan): string => (width ? `:${width}x${height ?? width}` : '');
  const texts = week.map((plan) => plan && `${plan.level}${sizeOf(plan)}`);
  const runs = texts.flatMap((text, first) => {
    if (!text || text === texts[first - 1]) return [];
    let last = first;
    while (texts[last + 1] === text) last++;
    return `${SHORT_NAMES[first]}${last > first ? `-${SHORT_NAMES[last]}` : ''}:${text}`;
  });
  return runs.join();
}

/** The weekdays that get a puzzle: 0 for Monday, up to 6 for Sunday. */
export function weekdaysOf(week: Week): number[] {
  return week.flatMap((plan, weekday) => (plan ? weekday : []));
}
