// Reading a series whole, and writing it back whole or not at all.
import { readFileSync } from 'node:fs';
import type { Collection } from '@hashi-kit/engine';
import { describeLoss, writerOf } from '@hashi-kit/engine/internal/formats';
import { decodeText } from '@hashi-kit/engine/internal/import';
import { dateIn, publishedChanges, storedPlan } from '@hashi-kit/engine/internal/schedule';
import { isAmong, refuseMisnamed, statOf } from '../destination.ts';
import { BAD_INPUT, CommandError, NOT_DONE, note, tell, unwrap, usageError } from '../failure.ts';
import { wordsOf } from '../in-place.ts';
import { openInput } from '../input.ts';
import { checkWritable, print, writeWhole } from '../output.ts';
import { keepCopy, writePuzzleFile } from '../puzzle-file.ts';
import { formatOfPath, holdsDates, type PuzzleFormat } from '../puzzle-output.ts';
import { readOptions } from '../read-options.ts';
import { safe, safeLines } from '../terminal/text.ts';
import { listOf } from './words.ts';

export interface RewriteFlags {
  readonly output?: string;
  readonly force?: boolean;
}

export interface SeriesFile {
  readonly series: Collection;
  /** Writes the changed series, and then the lines that say what was done. */
  readonly save: (changed: Collection, lines: readonly string[]) => Promise<void>;
}

/** A series of which some entry cannot be read is not worked on, since that entry would be lost or seem to be a hole. */
export async function readSeries(file: string): Promise<Collection> {
  const { title, extra, puzzles } = await openInput([file]);
  const entries = [...puzzles()].map(({ puzzle, name, author, date, extra }) => ({
    puzzle,
    name,
    author,
    date,
    extra,
  }));
  if (process.exitCode) {
    throw new CommandError(
      { code: 'cannot-read', message: 'Nothing was done, as not all of it could be read.' },
      BAD_INPUT,
      file,
    );
  }
  unwrap(storedPlan({ extra }), BAD_INPUT, file);
  return { title, extra, entries };
}

export function noDates(file: string): CommandError {
  const message = 'No puzzle has a date. "hashi schedule move" with --from dates a list.';
  return new CommandError({ code: 'no-date', message }, BAD_INPUT, file);
}

/** The date where the series appears. */
export function todayOf(series: Collection): string {
  const plan = unwrap(storedPlan(series), BAD_INPUT);
  return dateIn(plan?.timezone, Date.now())!;
}

export async function openSeries(file: string, { output = file, force }: RewriteFlags): Promise<SeriesFile> {
  const series = await readSeries(file);
  const isInPlace = isAmong([file], output);
  const format = formatOfPath(output) ?? (isInPlace ? undefined : 'json');
  if (!format || !holdsDates(format) || (output === file && file !== '-' && !statOf(file))) {
    throw usageError(
      `A series is written as .json, .jsonl or .csv, and ${output} is none of them. Name another file with -o.`,
    );
  }
  refuseMisnamed(output, format);
  await checkWritable(output);

  const save: SeriesFile['save'] = async (changed, lines) => {
    const published = force ? [] : publishedChanges(series, changed, todayOf(series));
    if (published.length > 0) {
      const message = `Readers have had the puzzle of ${listOf(published)}. To change a day that has come, give --force.`;
      throw new CommandError({ code: 'day-published', message }, NOT_DONE, file);
    }
    const text = textOf(changed, format);
    if (output === '-') await writeWhole(output, safeLines(text));
    else if (!isInPlace) await writePuzzleFile(output, text, force);
    else {
      const lost = force ? undefined : await firstLostWord(output, textOf(series, format));
      if (lost) await keepCopy(output, `it says things that the new one does not, such as "${lost.slice(0, 40)}"`);
      await writeWhole(output, text);
    }
    const loss = describeLoss(changed, format);
    if (loss) note(loss);
    for (const line of lines) await (output === '-' ? tell(safe(line)) : print(safe(line)));
  };
  return { series, save };
}

function textOf(series: Collection, format: PuzzleFormat): string {
  const { start, add, end } = writerOf(format, series, true);
  return start + series.entries.map((entry) => unwrap(add(entry), NOT_DONE)).join('') + end();
}

/** Someone's own table may have a title, remarks, links or headings for which ours has no place. */
async function firstLostWord(path: string, rewritten: string): Promise<string | undefined> {
  const text = await decodeText(readFileSync(path), () => {}, readOptions.encoding);
  const kept = new Set(wordsOf(rewritten.toLowerCase()));
  return wordsOf(unwrap(text, BAD_INPUT, path)).find((word) => !kept.has(word.toLowerCase()));
}
