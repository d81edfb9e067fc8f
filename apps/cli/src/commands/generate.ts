import type { Ladder, Level, Puzzle, ScoreRange, Style, Symmetry } from '@hashi-kit/engine';
import { readScoreRange, readSize } from '@hashi-kit/engine/internal/compose';
import { writeCode } from '@hashi-kit/engine/internal/own-formats';
import { ok } from '@hashi-kit/engine/internal/rules';
import {
  daysOn,
  type Plan,
  readWeek,
  refusePlan,
  requestFor,
  type Week,
  weekdaysOf,
  writePlan,
} from '@hashi-kit/engine/internal/schedule';
import { counted } from '@hashi-kit/engine/internal/message';
import { LIMITS, writeRows } from '@hashi-kit/engine/rules';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { refuseToReplace } from '../destination.ts';
import { BAD_INPUT, NOT_DONE, tell, unwrap, usageError } from '../failure.ts';
import { excludeOption, randomSeed, readExcluded, styleOption, timezoneOption } from '../generation/flags.ts';
import { generateSeries } from '../generation/series.ts';
import { checkLevel, ladderOption, levelOption, symmetryOption } from '../level-options.ts';
import { examples, forceOption, jsonOption, parseDate, wholeNumber } from '../options.ts';
import { printJson } from '../output.ts';
import { formatOfPath, holdsDates, openPuzzleOutput, PUZZLE_FORMATS, type PuzzleFormat } from '../puzzle-output.ts';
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
  readonly timezone?: string;
  readonly force?: boolean;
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
    .addOption(timezoneOption())
    .option('--title <text>', "the collection's title")
    .option('-o, --output <file>', 'write a collection file; or grids, if it ends in .txt; or JSON Lines, if in .jsonl')
    .addOption(new Option('--to <format>', 'write this format instead').choices(PUZZLE_FORMATS))
    .option('--threads <number>', 'how many threads share the work (default: one a core)', wholeNumber(1, MOST_THREADS))
    .addOption(forceOption())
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

function planOf({
  level,
  week: text,
  ladder,
  size,
  from,
  style,
  islands,
  symmetry,
  score,
  timezone,
}: GenerateFlags): Plan {
  let week: Week;
  if (text !== undefined) {
    if (!from) throw usageError('--week needs --from, the date to start on.');
    week = unwrap(readWeek(text, ladder), BAD_INPUT, '--week');
  } else if (level) week = Array.from({ length: 7 }, () => ({ level }));
  else throw usageError("The required option '--level <level>' is missing. For a level each weekday, give --week.");
  if (timezone && !from) throw usageError('--timezone needs --from, the date to start on.');
  const sized = week.map((day) => day && { ...size, ...day });
  const plan = {
    week: sized,
    ladder: ladder === 'standard' ? undefined : ladder,
    style,
    islands,
    symmetry,
    score,
    timezone,
  };
  return unwrap(refusePlan(plan) ?? ok(plan), BAD_INPUT);
}

function datesOf({ week }: Plan, from: string, count: number): string[] {
  const days = daysOn(weekdaysOf(week), from);
  return Array.from({ length: count }, () => {
    const date = days.next().value;
    if (!date) throw usageError('The dates would run past the year 9999.');
    return date;
  });
}

async function generateAll(flags: GenerateFlags): Promise<void> {
  checkLevel(flags);
  const { count, firstNumber, from, title, json, output = '-' } = flags;
  const seed = flags.seed ?? randomSeed();
  const plan = planOf(flags);
  const dates = from ? datesOf(plan, from, count) : [];
  const format = flags.to ?? formatOfPath(output) ?? (output !== '-' || from || title ? 'json' : 'grid');
  if (from && !holdsDates(format)) {
    throw usageError(`The ${format} format has no dates. With --from, write JSON or CSV.`);
  }
  const requests = Array.from({ length: count }, (_, index) => ({
    ...requestFor(plan, dates.at(index)),
    seed: `${seed}/${index}`,
  }));
  refuseToReplace(flags.exclude ?? [], output);
  const excluded = await readExcluded(flags.exclude);

  const head = { title, count, extra: from ? { plan: writePlan(plan) } : undefined };
  const file = await openPuzzleOutput(json && output === '-' ? undefined : output, format, head, flags.force);
  const progress = startProgress('Generating', count);
  let done = 0;
  const put = async (puzzle: Puzzle): Promise<void> => {
    const { level } = requests[done];
    const date = dates.at(done);
    const name = `No. ${firstNumber + done}`;
    // With --json and no file, the text would go nowhere.
    if (!json || output !== '-') unwrap(await file.add({ puzzle, name, date }), NOT_DONE);
    if (json) await printJson({ name, date, code: writeCode(puzzle), rows: writeRows(puzzle), level });
    progress.update(++done);
  };
  try {
    await generateSeries(requests, excluded, put, flags.threads);
  } finally {
    progress.stop();
  }
  await file.close();
  if (!process.stderr.isTTY) return;
  const made = counted(count, flags.level ? `${flags.level} puzzle` : 'puzzle');
  const summary = `${made}${from ? ` up to ${dates[count - 1]}` : ''}${output === '-' ? '' : ` in ${output}`}`;
  tell(errorColours.dim(safe(`${summary}, from seed ${seed}.`)));
}
