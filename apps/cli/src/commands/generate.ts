import { randomInt } from 'node:crypto';
import { type Ladder, type Level, LIMITS, type Symmetry, writeCode, writeRows } from '@hashi-kit/engine';
import { addDays, isDate } from '@hashi-kit/engine/internal/formats';
import { counted } from '@hashi-kit/engine/internal/text';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { NOT_DONE, tell, unwrap, usageError } from '../failure.ts';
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
  readonly level: Level;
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
    .addOption(levelOption('the level').makeOptionMandatory())
    .addOption(ladderOption())
    .option('--size <WxH>', "width and height, 5 to 60 each (default: the level's usual size)", parseSize)
    .option('--islands <number>', 'exactly this many islands', wholeNumber(1, LIMITS.islands))
    .addOption(symmetryOption("the symmetry of the islands' places"))
    .option('--count <number>', 'how many puzzles', wholeNumber(1, LIMITS.filePuzzles), 1)
    .option('--seed <text>', 'the same seed and options give the same puzzles (default: a random one)')
    .option('--from <date>', 'date the puzzles one a day, starting on this YYYY-MM-DD', parseDate)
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
      ),
    )
    .action(generateAll);
}

function parseSize(text: string): GenerateFlags['size'] {
  const [, width, height = width] = /^(\d+)(?:[x×](\d+))?$/i.exec(text) ?? [];
  if (!width) throw new InvalidArgumentError('Give the width and the height, as in 10x14.');
  return { width: Number(width), height: Number(height) };
}

function parseDate(text: string): string {
  if (!isDate(text)) throw new InvalidArgumentError('Give a day of the calendar as YYYY-MM-DD, as in 2027-01-31.');
  return text;
}

async function generateAll(flags: GenerateFlags): Promise<void> {
  checkLevel(flags);
  const { level, ladder, size, islands, symmetry, count, from, title, json, output = '-' } = flags;
  const seed = flags.seed ?? String(randomInt(1e9));
  const format = flags.to ?? formatOfPath(output) ?? (output !== '-' || from || title ? 'json' : 'grid');
  if (from && !format.startsWith('json'))
    throw usageError(`The ${format} format has no dates. With --from, write JSON.`);
  if (from && !isDate(addDays(from, count - 1))) throw usageError('The dates would run past the year 9999.');

  const shared = { level, ladder, ...size, islands, symmetry };
  const requests = Array.from({ length: count }, (_, index) => ({ ...shared, seed: `${seed}/${index}` }));
  const file = await openPuzzleOutput(json && output === '-' ? undefined : output, format, { title }, count);
  const progress = startProgress('Generating', count);
  let done = 0;
  try {
    for await (const puzzle of generateSeries(requests, flags.threads)) {
      const labels = { name: `No. ${done + 1}`, date: from && addDays(from, done) };
      unwrap(await file.add({ puzzle, ...labels }), NOT_DONE);
      if (json) await printJson({ ...labels, code: writeCode(puzzle), rows: writeRows(puzzle), level });
      progress.update(++done);
    }
  } finally {
    progress.stop();
  }
  await file.close();
  const summary = `${counted(count, `${level} puzzle`)}${output === '-' ? '' : ` in ${output}`}, from seed ${seed}.`;
  if (process.stderr.isTTY) tell(errorColours.dim(safe(summary)));
}
