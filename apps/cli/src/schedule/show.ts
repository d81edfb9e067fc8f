import { type Entry, writeCode } from '@hashi-kit/engine';
import { daysBetween, plannedOf, refuseClash, storedPlan, writePlan } from '@hashi-kit/engine/internal/schedule';
import { counted } from '@hashi-kit/engine/internal/text';
import { findPlan, reviewSeries } from '@hashi-kit/engine/schedule';
import { BAD_INPUT, NOT_DONE, raiseExitCode, report, unwrap } from '../failure.ts';
import { print, printJson } from '../output.ts';
import { colours, safe } from '../terminal/text.ts';
import { noDates, readSeries, todayOf } from './series-file.ts';
import { describeDay, describePlan } from './words.ts';

const MOST_LINES = 20;
const FAULTS = { none: 'no solution', multiple: 'more than one solution', unknown: 'too hard to check', unique: '' };

export async function show(file: string, { json }: { readonly json?: boolean }): Promise<void> {
  const series = await readSeries(file);
  const today = todayOf(series);
  const { days, holes, clashes, repeats, misnumbered, unsound, spares } = reviewSeries(series, today);
  if (days.length === 0) throw noDates(file);
  if ([holes, clashes, repeats, misnumbered, unsound].some((faults) => faults.length > 0)) raiseExitCode(NOT_DONE);
  const clash = refuseClash(series.entries);
  if (clash?.ok === false) report(clash.error, NOT_DONE, file);
  const [first, last, plan] = [days[0], days.at(-1)!, findPlan(series)];
  const isStored = Boolean(unwrap(storedPlan(series), BAD_INPUT));
  const toCome = days.filter(({ date }) => date > today).length;
  const planned = plannedOf(series).filter(({ date }) => !date || date > last.date);

  if (json) {
    return printJson({
      title: series.title ?? null,
      first: first.date,
      last: last.date,
      today,
      count: days.length,
      toCome,
      plan: plan.ok ? { ...writePlan(plan.value), stored: isStored } : null,
      holes: holes.map(({ date, name }) => ({ date, name })),
      clashes: clashes.map(({ date, entries }) => ({ date, puzzles: entries.map(jsonOf) })),
      repeats: repeats.map((group) => group.map(({ date }) => date)),
      misnumbered: misnumbered.map((group) => group.map(({ date }) => date)),
      unsound: unsound.map(({ entry, verdict }) => ({ ...jsonOf(entry), verdict })),
      spares: spares.map(jsonOf),
      planned: planned.map(({ date, name, author }) => ({ date, name, author })),
    });
  }

  const left = daysBetween(today, last.date);
  const ending =
    left > 0
      ? `It ends in ${counted(left, 'day')}, with ${counted(toCome, 'puzzle')} still to come.`
      : `It ${left === 0 ? 'ends today' : 'has ended'}. "hashi schedule extend" adds more.`;
  await print(colours.bold(safe(series.title ?? file)));
  await print(safe(`${counted(days.length, 'puzzle')}, from ${describeDay(first)} to ${describeDay(last)}.`));
  await print(ending);
  if (plan.ok)
    await print(safe(`Plan${isStored ? '' : ', worked out from its last weeks'}: ${describePlan(plan.value)}.`));
  const nameAndCode = ({ name, puzzle }: Entry): string => [name, writeCode(puzzle)].filter(Boolean).join('  ');
  await printList('Holes, which "hashi schedule extend" fills', holes.map(describeDay));
  await printList(
    'Clashes; give "hashi schedule replace" the code of the one to keep',
    clashes.flatMap(({ date, entries }) => entries.map((entry) => `${date}  ${nameAndCode(entry)}`)),
  );
  await printList(
    'Repeats',
    repeats.map((group) => group.map(describeDay).join(' = ')),
  );
  await printList(
    'Numbers used twice; change their names in the file',
    misnumbered.map((group) => group.map(describeDay).join(' and ')),
  );
  await printList(
    'Unsound',
    unsound.map(({ entry, verdict }) => `${describeDay(entry)}: ${FAULTS[verdict]}`),
  );
  await printList(
    'Planned',
    planned.map(({ date, name, author }) => [date, name, author].filter(Boolean).join('  ')),
  );
  await printList('Spares', spares.map(nameAndCode));
  if (!process.exitCode) await print('\nNo holes, clashes, repeats or unsound puzzles.');
}

function jsonOf({ name, date, puzzle }: Entry): object {
  return { name, date, code: writeCode(puzzle) };
}

async function printList(heading: string, lines: readonly string[]): Promise<void> {
  if (lines.length === 0) return;
  const more = lines.length > MOST_LINES ? [`and ${lines.length - MOST_LINES} more, which --json lists`] : [];
  await print(`\n${colours.bold(heading)}:`);
  for (const line of [...lines.slice(0, MOST_LINES), ...more]) await print(`  ${safe(line)}`);
}
