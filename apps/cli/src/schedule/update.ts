import { type Entry, writeCode } from '@hashi-kit/engine';
import { ok } from '@hashi-kit/engine/internal/rules';
import { compareCopies, type Difference, refuseClash, takeTheirs } from '@hashi-kit/engine/internal/schedule';
import { counted } from '@hashi-kit/engine/internal/text';
import { BAD_INPUT, NOT_DONE, unwrap, usageError } from '../failure.ts';
import { print } from '../output.ts';
import { safe } from '../terminal/text.ts';
import { openSeries, readSeries, type RewriteFlags } from './series-file.ts';
import { panelAdvice } from './words.ts';
import { listOf } from '../options.ts';

const codeOf = ({ puzzle }: Entry): string => writeCode(puzzle);

export async function update(
  file: string,
  copy: string,
  flags: RewriteFlags & { readonly take?: string },
): Promise<void> {
  const { series, save } = await openSeries(file, flags);
  const theirs = await readSeries(copy);
  unwrap(refuseClash(theirs.entries) ?? ok(theirs), BAD_INPUT, copy);
  const differences = unwrap(compareCopies(series, theirs, codeOf), BAD_INPUT, file);
  if (flags.take === undefined) {
    for (const difference of differences) await print(safe(`${difference.date}  ${describe(difference)}`));
    const advice = 'Nothing was changed. Take their side with --take all, --take new or --take DATE.';
    return print(differences.length > 0 ? `\n${advice}` : 'No day differs.');
  }
  const taken = choose(differences, flags.take);
  const updated = unwrap(takeTheirs(series, theirs, taken, codeOf), NOT_DONE, copy);
  await save(updated, [
    `Took theirs on ${counted(taken.length, 'day')}, and kept yours on ${differences.length - taken.length}.`,
    ...panelAdvice(series, updated),
  ]);
}

function describe({ ours, theirs }: Difference<Entry>): string {
  const labelOf = ({ name = 'a puzzle', author }: Entry): string => (author ? `${name} by ${author}` : name);
  if (!ours) return `only they have ${labelOf(theirs!)}`;
  if (!theirs) return `they have taken ${labelOf(ours)} off this day`;
  if (codeOf(ours) === codeOf(theirs)) return `your ${labelOf(ours)} is their ${labelOf(theirs)}`;
  return `they have another puzzle as ${labelOf(theirs)}: ${codeOf(theirs)}`;
}

function choose(differences: readonly Difference<Entry>[], take: string): readonly Difference<Entry>[] {
  if (take === 'all') return differences;
  if (take === 'new') return differences.filter(({ ours }) => !ours);
  return [...new Set(listOf(take))].map((date) => {
    const difference = differences.find((other) => other.date === date);
    if (!difference) throw usageError(`"${date}" is not one of the days on which the copies differ.`);
    return difference;
  });
}
