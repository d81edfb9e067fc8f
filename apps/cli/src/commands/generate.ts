import type { Ladder, Level, ScoreRange, Style, Symmetry } from '@hashi-kit/engine';
import { readScoreRange, readSize, refuseRequest } from '@hashi-kit/engine/internal/compose';
import { isDate } from '@hashi-kit/engine/internal/formats';
import { writeCode } from '@hashi-kit/engine/internal/own-formats';
import { ok } from '@hashi-kit/engine/internal/rules';
import { type DayPlan, daysOn, readWeek, type Week, weekdayOf, weekdaysOf } from '@hashi-kit/engine/internal/schedule';
import { counted } from '@hashi-kit/engine/internal/text';
import { LIMITS, writeRows } from '@hashi-kit/engine/rules';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { refuseToReplace } from '../destination.ts';
import { BAD_INPUT, NOT_DONE, tell, unwrap, usageError } from '../failure.ts';
import { excludeOption, readExcluded, styleOption } from '../generation/flags.ts';
import { generateSeries } from '../generation/series.ts';
import {
  checkLevel,
  examples,
  jsonOption,
  ladderOption,
  levelOption,
  symmetryOption,
  wholeNumber,
} from '../options.ts';
import { printJson } from '../output.ts';
import { formatOfPath, openPuzzleOutput, PUZZLE_FORMATS, type PuzzleFormat } from '../puzzle-output.ts';
import { startProgress } from '../terminal/progress.ts';
import { errorColours, safe } from '../terminal/text.ts';

interface GenerateFlags {
  readonly level?: Level;
  readonly week?: string;
  readonly style?: Style;
  readonly score?: ScoreRange;
  readonly exclude?: readonly string[];
  readonly firstNumber: number;
  readonly ladder: Ladder;
  readonly size?: { readonly width: number; readonly height: number };
  readonly islands?: number;
  readonly symmetry?: Symmetry;
  readonly count: number;
  readonly seed?: string;
  readonly from?: string;
  readonly title?: string;
  readonly to?: PuzzleFormat;
  readonly output?: string;
  readonly threads?: number;
  readonly json?: boolean;
}

const MOST_THREADS = 256;

export function addGenerate(program: Command): void {
  program
    .command('generate')
    .summary('make new puzzles of a level')
    .description(
      'Make new puzzles. Each is unique and of exactly the level, and no two are alike when turned or mirrored.',
    )
    .addOption(levelOption('the level'))
    .addOption(
      new Option(
        '--week <plan>',
        'a level, and perhaps a size, for each weekday: mon-fri:easy,sat:hard:11x15',
      ).conflicts('level'),
    )
    .addOption(ladderOption())
    .addOption(
      styleOption('game (the default) is made for a phone; print is as full and as much work as a published puzzle'),
    )
    .option('--score <min-max>', 'steer the score into this range, such as 600-900', parseScore)
    .option('--size <WxH>', "width and height, 5 to 60 each (default: the level's usual size)", parseSize)
    .option('--islands <number>', 'exactly this many islands', wholeNumber(1, LIMITS.islands))
    .addOption(symmetryOption("the symmetry of the islands' places"))
    .option('--count <number>', 'how many puzzles', wholeNumber(1, LIMITS.filePuzzles), 1)
    .option('--seed <text>', 'the same seed and options give the same puzzles (default: a random one)')
    .addOption(excludeOption())
    .option('--first-number <number>', "the number in the first puzzle's name", wholeNumber(0, 999_999_999), 1)
    .option('--from <date>', 'date the puzzles one a day, or as --week says, starting on this YYYY-MM-DD', parseDate)
    .option('--title <text>', "the collection's title")
    .option('-o, --output <file>', 'write a collection file; or grids, if it ends in .txt; or JSON Lines, if in .jsonl')
    .addOption(new Option('--to <format>', 'write this format instead').choices(PUZZLE_FORMATS))
    .option('--threads <number>', 'how many threads share the work (default: one a core)', wholeNumber(1, MOST_THREADS))
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        'hashi generate --level hard --size 15x15 --symmetry half',
        'hashi generate --level normal --count 365 --from 2027-01-01 -o daily.json',
        'hashi generate --style print --level fiendish --size 9x13 --score 600-900',
        'hashi generate --style print --week mon-thu:easy,fri:hard,sat:fiendish --from 2027-01-01 --count 313 -o 2027.json',
      ),
    )
    .action(generateAll);
}

function parseSize(text: string): GenerateFlags['size'] {
  const size = readSize(text);
  if (!size) throw new InvalidArgumentError('Give the width and the height, as in 10x14.');
  return size;
}

function parseScore(text: string): ScoreRange {
  const range = readScoreRange(text);
  if (!range.ok) throw new InvalidArgumentError(range.error.message);
  return range.value;
}

function parseDate(text: string): string {
  if (!isDate(text)) throw new InvalidArgumentError('Give a day of the calendar as YYYY-MM-DD, as in 2027-01-31.');
  return text;
}

/** The level of each puzzle to make, with its size and date if it has them. */
function planDays({ level, week, ladder, size, from, count }: GenerateFlags): (DayPlan & { date?: string })[] {
  let plan: Week;
  if (week !== undefined) {
    if (!from) throw usageError('--week needs --from, the date to start on.');
    plan = unwrap(readWeek(week, ladder), BAD_INPUT, '--week');
  } else if (level) plan = new Array<DayPlan>(7).fill({ level });
  else throw usageError("The required option '--level <level>' is missing. For a level each weekday, give --week.");
  const dates = from ? daysOn(weekdaysOf(plan), from) : undefined;
  return Array.from({ length: count }, () => {
    if (!dates) return { ...size, ...plan[0]! };
    const date = dates.next().value;
    if (!date) throw usageError('The dates would run past the year 9999.');
    return { ...size, ...plan[weekdayOf(date)]!, date };
  });
}

async function generateAll(flags: GenerateFlags): Promise<void> {
  checkLevel(flags);
  const { ladder, style, islands, symmetry, score, count, firstNumber, from, title, json, output = '-' } = flags;
  const seed = flags.seed ?? String(Math.floor(Math.random() * 1e9));
  const days = planDays(flags);
  const format = flags.to ?? formatOfPath(output) ?? (output !== '-' || from || title ? 'json' : 'grid');
  if (from && !/^(json|csv)/.test(format)) {
    throw usageError(`The ${format} format has no dates. With --from, write JSON or CSV.`);
  }
  const requests = days.map(({ level, width, height }, index) => {
    return { level, ladder, style, width, height, islands, symmetry, score, seed: `${seed}/${index}` };
  });
  // A fault in Sunday's plan should not come after Saturday's puzzle is printed.
  for (const request of requests.slice(0, 7)) unwrap(refuseRequest(request) ?? ok(request), BAD_INPUT);
  refuseToReplace(flags.exclude ?? [], output);
  const excluded = await readExcluded(flags.exclude);

  const file = await openPuzzleOutput(json && output === '-' ? undefined : output, format, { title }, count);
  const progress = startProgress('Generating', count);
  let done = 0;
  try {
    for await (const puzzle of generateSeries(requests, excluded, flags.threads)) {
      const { level, date } = days[done];
      const name = `No. ${firstNumber + done}`;
      // With --json and no file, the text would go nowhere.
      if (!json || output !== '-') unwrap(await file.add({ puzzle, name, date }), NOT_DONE);
      if (json) await printJson({ name, date, code: writeCode(puzzle), rows: writeRows(puzzle), level });
      progress.update(++done);
    }
  } finally {
    progress.stop();
  }
  await file.close();
  if (!process.stderr.isTTY) return;
  const made = counted(count, flags.level ? `${flags.level} puzzle` : 'puzzle');
  const summary = `${made}${from ? ` up to ${days[count - 1].date}` : ''}${output === '-' ? '' : ` in ${output}`}`;
  tell(errorColours.dim(safe(`${summary}, from seed ${seed}.`)));
}
