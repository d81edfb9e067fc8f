// The commands that change which puzzle is on which day.
import { existsSync } from 'node:fs';
import { type Collection, type Entry, solve, writeCode } from '@hashi-kit/engine';
import { ok } from '@hashi-kit/engine/internal/rules';
import {
  clashesOf,
  clearDay,
  datedOf,
  daysBetween,
  moveRun,
  plannedOf,
  refuseClash,
  refuseRepeat,
  replaceDay,
  storedPlan,
  swapDays,
} from '@hashi-kit/engine/internal/schedule';
import { findPlan } from '@hashi-kit/engine/schedule';
import { BAD_INPUT, CommandError, NOT_DONE, unwrap, usageError } from '../failure.ts';
import { generateFor, type GeneratingFlags } from './extend.ts';
import { noDates, openSeries, readSeries, type RewriteFlags } from './series-file.ts';
import { describeDay, describePlan, panelAdvice } from './words.ts';

export async function replace(
  file: string,
  date: string,
  given: string | undefined,
  flags: GeneratingFlags,
): Promise<void> {
  const { series, save } = await openSeries(file, flags);
  checkDays(series, [date], file);
  const lines: string[] = [];
  let entry: Entry;
  if (given === undefined) {
    const plan = unwrap(findPlan(series), BAD_INPUT, file);
    if (!unwrap(storedPlan(series), BAD_INPUT))
      lines.push(`Plan, worked out from its last weeks: ${describePlan(plan)}.`);
    const [puzzle] = await generateFor(series, plan, [date], flags);
    entry = { puzzle };
  } else entry = await findPuzzle(series, date, given);
  const replaced = replaceDay(series, date, entry);
  const { width, height } = entry.puzzle;
  await save(replaced, [
    ...lines,
    `${describeDay(replaced.entries.find((other) => other.date === date)!)} now has this ${width}×${height} puzzle: ${writeCode(entry.puzzle)}`,
    ...spareLines(series, replaced),
    ...panelAdvice(series, replaced),
  ]);
}

export async function swap(file: string, date: string, other: string, flags: RewriteFlags): Promise<void> {
  const { series, save } = await openSeries(file, flags);
  unwrap(refuseClash(series.entries) ?? ok(series), BAD_INPUT, file);
  checkDays(series, [date, other], file);
  const swapped = swapDays(series, date, other);
  if (swapped === series) throw usageError('Give two different days, of which at least one has a puzzle.');
  await save(swapped, [`The puzzles of ${date} and ${other} have changed places.`, ...panelAdvice(series, swapped)]);
}

export async function clear(file: string, date: string, flags: RewriteFlags): Promise<void> {
  const { series, save } = await openSeries(file, flags);
  if (!series.entries.some((entry) => entry.date === date)) throw usageError(`There is no puzzle on ${date}.`);
  checkDays(series, [date], file);
  const cleared = clearDay(series, date);
  await save(cleared, [`${date} is now empty.`, ...spareLines(series, cleared), ...panelAdvice(series, cleared)]);
}

export async function move(
  file: string,
  flags: RewriteFlags & { readonly from: string; readonly weekdays?: readonly number[] },
): Promise<void> {
  const { series, save } = await openSeries(file, flags);
  if (flags.weekdays && unwrap(storedPlan(series), BAD_INPUT)) {
    throw usageError('The plan in this file gives its weekdays. "hashi schedule extend" with --week changes it.');
  }
  const moved = unwrap(moveRun(series, flags.from, flags.weekdays), BAD_INPUT, file);
  const [before, after] = [datedOf(series.entries), datedOf(moved.entries)];
  const keepsWeekdays = before.every(({ date }, index) => daysBetween(date, after[index].date) % 7 === 0);
  await save(moved, [
    `The run now goes from ${describeDay(after[0])} to ${describeDay(after.at(-1)!)}.`,
    ...(keepsWeekdays ? [] : ['The puzzles are on other weekdays than before, since it was not moved by whole weeks.']),
    ...(before.length > 0 ? ['Make any panels again.'] : []),
  ]);
}

/**
 * Refuses a day that is far outside the run, which is likely to be a slip. It also refuses a series with a clash, unless
 * the change settles one, since a file with several could otherwise never be mended.
 */
function checkDays(series: Collection, dates: readonly string[], file: string): void {
  const settles = clashesOf(series.entries).some(({ date }) => dates.includes(date));
  const days = unwrap(
    (settles ? undefined : refuseClash(series.entries)) ?? ok(datedOf(series.entries)),
    BAD_INPUT,
    file,
  );
  if (days.length === 0) throw noDates(file);
  const span = datedOf([...days, ...plannedOf(series)]);
  const [first, last] = [span[0].date, span.at(-1)!.date];
  const stray = dates.find((date) => daysBetween(date, first) > 7 || daysBetween(last, date) > 7);
  if (stray) throw usageError(`The run goes from ${first} to ${last}. Extend it to ${stray} first.`);
}

/** A spare by its name, or else a puzzle from outside. One that the series has already is moved rather than doubled. */
async function findPuzzle(series: Collection, date: string, given: string): Promise<Entry> {
  const free = series.entries.filter((entry) => !entry.date || entry.date === date);
  const named = existsSync(given) ? [] : free.filter(({ name }) => name === given);
  const all = named.length > 0 ? named : (await readSeries(given)).entries;
  const offered = all.length > 1 ? all.filter((entry) => entry.date === date) : all;
  if (offered.length !== 1) throw usageError(`"${given}" stands for ${all.length} puzzles. Give the code of one.`);
  const [entry] = offered;
  unwrap(refuseRepeat(series.entries, entry.puzzle, date) ?? ok(entry), NOT_DONE, given);
  if (solve(entry.puzzle).verdict !== 'unique') {
    const message = 'This puzzle does not have exactly one solution. "hashi check" shows why.';
    throw new CommandError({ code: 'not-unique', message }, NOT_DONE, given);
  }
  const code = writeCode(entry.puzzle);
  return free.includes(entry) ? entry : (free.find(({ puzzle }) => writeCode(puzzle) === code) ?? entry);
}

function spareLines(before: Collection, after: Collection): string[] {
  const earlier = new Set(before.entries);
  const spares = after.entries.filter((entry) => !entry.date && !earlier.has(entry));
  return spares.map(({ name }) => `The old puzzle is kept as a spare${name ? `, "${name}"` : ''}.`);
}
