import { type Collection, type Puzzle, type Style } from '@hashi-kit/engine';
import { ok } from '@hashi-kit/engine/internal/rules';
import {
  emptyDays,
  fillDays,
  type Plan,
  readWeek,
  refuseExtension,
  refusePlan,
  requestFor,
  storedPlan,
  withPlan,
} from '@hashi-kit/engine/internal/schedule';
import { counted } from '@hashi-kit/engine/internal/text';
import { findPlan } from '@hashi-kit/engine/schedule';
import { BAD_INPUT, unwrap } from '../failure.ts';
import { randomSeed, readExcluded } from '../generation/flags.ts';
import { generateSeries } from '../generation/series.ts';
import { startProgress } from '../terminal/progress.ts';
import { noDates, openSeries, type RewriteFlags, todayOf } from './series-file.ts';
import { describeDay, describePlan, listOf, panelAdvice } from './words.ts';

export interface GeneratingFlags extends RewriteFlags {
  readonly seed?: string;
  readonly exclude?: readonly string[];
}

interface ExtendFlags extends GeneratingFlags {
  readonly until: string;
  readonly from?: string;
  readonly week?: string;
  readonly style?: Style;
  readonly timezone?: string;
}

export async function extend(file: string, flags: ExtendFlags): Promise<void> {
  const { series, save } = await openSeries(file, flags);
  if (!flags.from && !series.entries.some(({ date }) => date)) throw noDates(file);
  const plan = planFor(series, flags, file);
  const planned = withPlan(series, plan, flags.from);
  unwrap(refuseExtension(planned, flags) ?? ok(planned), BAD_INPUT, file);
  const empty = emptyDays(planned, { ...flags, today: todayOf(planned) });
  const [open, promised] = [empty.filter(({ author }) => !author), empty.filter(({ author }) => author)];
  const puzzles = await generateFor(
    series,
    plan,
    open.map(({ date }) => date),
    flags,
  );
  const extended = unwrap(
    fillDays(
      planned,
      open.map((day, index) => ({ ...day, puzzle: puzzles[index] })),
    ),
    BAD_INPUT,
  );
  const isStored = Boolean(unwrap(storedPlan(series), BAD_INPUT)) || flags.week !== undefined;
  await save(extended, [
    `Plan${isStored ? '' : ', worked out from its last weeks'}: ${describePlan(plan)}.`,
    open.length > 0
      ? `Added ${counted(open.length, 'puzzle')}, up to ${describeDay(open.at(-1)!)}.`
      : `There is no day to fill up to ${flags.until}.`,
    ...(promised.length > 0
      ? [`Left for their setters: ${listOf(promised.map(({ date, author }) => `${date} (${author})`))}.`]
      : []),
    ...panelAdvice(series, extended),
  ]);
}

/** The series' plan, with whatever the flags change. */
function planFor(series: Collection, { week, style, timezone }: ExtendFlags, file: string): Plan {
  const found = findPlan(series);
  const present = found.ok || week === undefined ? unwrap(found, BAD_INPUT, file) : undefined;
  const plan = {
    ...present,
    week: week === undefined ? present!.week : unwrap(readWeek(week, present?.ladder), BAD_INPUT, '--week'),
    style: style ?? present?.style,
    timezone: timezone ?? present?.timezone,
  };
  return unwrap(refusePlan(plan) ?? ok(plan), BAD_INPUT);
}

/** A new puzzle for each day, by the plan. None repeats a puzzle of the series, or a spare. */
export async function generateFor(
  series: Collection,
  plan: Plan,
  dates: readonly string[],
  { seed = randomSeed(), exclude }: GeneratingFlags,
): Promise<Puzzle[]> {
  if (dates.length === 0) return [];
  const requests = dates.map((date) => ({ ...requestFor(plan, date), seed: `${seed}/${date}` }));
  const excluded = [...series.entries.map(({ puzzle }) => puzzle), ...(await readExcluded(exclude))];
  const puzzles: Puzzle[] = [];
  const progress = startProgress('Generating', dates.length);
  try {
    await generateSeries(requests, excluded, (puzzle) => progress.update(puzzles.push(puzzle)));
  } finally {
    progress.stop();
  }
  return puzzles;
}
