import { type Ladder, type Level, numberIslands, writeCode, writeRows } from '@hashi-kit/engine';
import { describeCell } from '@hashi-kit/engine/internal/rules';
import type { Command } from 'commander';
import { spareInput } from '../destination.ts';
import { NOT_DONE, note, report, unwrap } from '../failure.ts';
import { openInput } from '../input.ts';
import { checkLevel, ladderOption, levelOption } from '../level-options.ts';
import { examples, filesArgument, forceOption, jsonOption } from '../options.ts';
import { printJson } from '../output.ts';
import { formatOfPath, openPuzzleOutput } from '../puzzle-output.ts';
import { withProgress } from '../terminal/progress.ts';

interface NumberFlags {
  readonly level?: Level;
  readonly ladder: Ladder;
  readonly seed?: string;
  readonly output?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

const MOST_BLAMED = 8;

export function addNumber(program: Command): void {
  program
    .command('number')
    .summary('give the "?" islands clues that make the puzzle unique')
    .description('Give the "?" islands clues that make the puzzle unique. No island moves, and given clues are kept.')
    .addArgument(filesArgument())
    .addOption(levelOption('the level to aim for'))
    .addOption(ladderOption())
    .option('--seed <text>', 'another seed gives other clues')
    .option(
      '-o, --output <file>',
      'write grids; or a collection file, if it ends in .json; or JSON Lines, if in .jsonl',
    )
    .addOption(forceOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('hashi number heart.txt --level hard -o valentine.txt'))
    .action(numberAll);
}

async function numberAll(files: string[], flags: NumberFlags): Promise<void> {
  checkLevel(flags);
  const { level, ladder, seed, json, output = '-' } = flags;
  const input = await openInput(files);
  const format = formatOfPath(output) ?? 'grid';
  const file = await openPuzzleOutput(json && output === '-' ? undefined : output, format, input, flags.force);
  for (const entry of withProgress('Numbering', input.count, input.puzzles())) {
    const numbered = numberIslands(entry.puzzle, { level, ladder, seed });
    if (!numbered.ok) {
      const { code, message, islands } = numbered.error;
      const places = islands.slice(0, MOST_BLAMED).map(describeCell);
      const more = islands.length > MOST_BLAMED ? `; and ${islands.length - MOST_BLAMED} more` : '';
      const blame = places.length > 0 && !message.includes(places[0]) ? ` See ${places.join('; ')}${more}.` : '';
      report({ code, message: message + blame }, NOT_DONE, entry.where);
      continue;
    }
    const { puzzle, level: reached } = numbered.value;
    unwrap(await file.add({ ...entry, puzzle }), NOT_DONE);
    if (json) await printJson({ name: entry.label, code: writeCode(puzzle), rows: writeRows(puzzle), level: reached });
    if (level && reached !== level) {
      const message = `The puzzle is unique, but ${reached} and not ${level}. Try another --seed, or more islands.`;
      report({ code: 'level-missed', message }, NOT_DONE, entry.where);
    } else if (!json && input.count === 1) note(`The puzzle is unique, and its level is ${reached}.`, entry.label);
  }
  spareInput(files, output);
  await file.close();
}
