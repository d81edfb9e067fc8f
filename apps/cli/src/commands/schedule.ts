import { readWeekdays } from '@hashi-kit/engine/internal/schedule';
import { type Command, InvalidArgumentError } from 'commander';
import { excludeOption, styleOption, timezoneOption } from '../generation/flags.ts';
import { examples, parseDate } from '../options.ts';
import { clear, move, replace, swap } from '../schedule/change.ts';
import { extend } from '../schedule/extend.ts';
import { show } from '../schedule/show.ts';
import { update } from '../schedule/update.ts';

const SEED = 'the same seed gives the same puzzles (default: a random one)';

export function addSchedule(program: Command): void {
  const schedule = program
    .command('schedule')
    .summary('look after a daily series')
    .description('Look after a daily series. A day has one puzzle and keeps its number, and no puzzle is ever lost.')
    .addHelpText(
      'after',
      examples(
        'hashi schedule show daily.json',
        'hashi schedule extend daily.json --until 2028-12-31',
        'hashi schedule replace daily.json 2027-12-24 special.txt',
      ),
    );
  const reading = (name: string, description: string): Command =>
    schedule.command(name).description(description).argument('<file>', 'the series');
  const rewriting = (name: string, description: string): Command =>
    reading(name, description)
      .option('-o, --output <file>', 'write this file, and leave the series as it is')
      .option('--force', 'change days that have come, and keep no copy of a file that is written over');

  reading('show', 'say when it ends, and list its holes, clashes, repeats, unsound puzzles and spares')
    .option('--json', 'print one JSON object')
    .action(show);
  rewriting('extend', 'fill every empty day up to a date, by the plan')
    .requiredOption('--until <date>', 'the last day to fill, as YYYY-MM-DD', parseDate)
    .option('--from <date>', 'leave the days before this one empty, as after a pause', parseDate)
    .option(
      '--week <plan>',
      'change the plan: a level, and perhaps a size, for each weekday, as in mon-fri:easy,sat:hard:11x15',
    )
    .addOption(styleOption("change the plan's style"))
    .addOption(timezoneOption())
    .option('--seed <text>', SEED)
    .addOption(excludeOption())
    .action(extend);
  rewriting('replace', 'put another puzzle on a day; the old one becomes a spare')
    .argument('<date>', 'the day, as YYYY-MM-DD', parseDate)
    .argument('[puzzle]', "a file, a code, a link or a spare's name (default: a new puzzle, by the plan)")
    .option('--seed <text>', SEED)
    .addOption(excludeOption())
    .action(replace);
  rewriting('swap', 'exchange the puzzles of two days; the numbers stay')
    .argument('<date>', 'a day, as YYYY-MM-DD', parseDate)
    .argument('<other>', 'the other day', parseDate)
    .action(swap);
  rewriting('clear', "make a spare of a day's puzzle")
    .argument('<date>', 'the day, as YYYY-MM-DD', parseDate)
    .action(clear);
  rewriting('move', 'shift the run to another first day, or date a list that has no dates')
    .requiredOption('--from <date>', 'the first day, as YYYY-MM-DD', parseDate)
    .option('--weekdays <days>', 'for a file with no plan: the days that get a puzzle, as in mon-sat', parseWeekdays)
    .action(move);
  rewriting('update', 'list the days on which another copy differs, and take its side on those that you name')
    .argument('<copy>', 'the other copy')
    .option('--take <days>', '"all", "new" for the days that you lack, or dates parted by commas')
    .action(update);
}

function parseWeekdays(text: string): number[] {
  const weekdays = readWeekdays(text);
  if (!weekdays) throw new InvalidArgumentError('Give days or runs of them, as in mon-wed,sat.');
  return weekdays;
}
