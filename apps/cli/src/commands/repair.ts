import {
  type Cell,
  grade,
  type Ladder,
  type Level,
  repair,
  type Suggestion,
  type Symmetry,
  type Verdict,
  writeCode,
  writeRows,
} from '@hashi-kit/engine';
import { levelOn } from '@hashi-kit/engine/internal/grade';
import { describeCell, islandAt, NONE } from '@hashi-kit/engine/internal/rules';
import { counted } from '@hashi-kit/engine/internal/text';
import { type Command, InvalidArgumentError } from 'commander';
import { BAD_INPUT, NOT_DONE, report } from '../failure.ts';
import { type InputPuzzle, openInput } from '../input.ts';
import { checkLevel, ladderOption, levelOption, symmetryOption } from '../level-options.ts';
import { examples, filesArgument, jsonOption, wholeNumber } from '../options.ts';
import { print, printJson } from '../output.ts';
import { drawBoard } from '../terminal/board.ts';
import { withProgress } from '../terminal/progress.ts';
import { colours, wrap } from '../terminal/text.ts';
import { puzzleHeading, verdictHeadline } from '../terminal/verdict.ts';

interface RepairFlags {
  readonly level?: Level;
  readonly ladder: Ladder;
  readonly lock?: readonly Cell[];
  readonly symmetry?: Symmetry;
  readonly limit: number;
  readonly json?: boolean;
}

export function addRepair(program: Command): void {
  program
    .command('repair')
    .summary('suggest the smallest edits that make a puzzle unique')
    .description('Suggest the smallest edits that make a puzzle unique, or bring it to a level. No file is changed.')
    .addArgument(filesArgument())
    .addOption(levelOption('the level to bring it to'))
    .addOption(ladderOption())
    .option('--lock <row,column>', 'leave this island as it is, counting from 1; may be repeated', addCell)
    .addOption(symmetryOption("keep this symmetry of the islands' places"))
    .option('--limit <number>', 'the most suggestions for a puzzle', wholeNumber(1, 100), 5)
    .addOption(jsonOption())
    .addHelpText('after', examples('hashi repair draft.txt', 'hashi repair draft.txt --level hard --lock 1,1'))
    .action(repairAll);
}

function addCell(text: string, earlier: readonly Cell[] = []): Cell[] {
  const [, row, col] = /^([1-9]\d*)[, ]([1-9]\d*)$/.exec(text) ?? [];
  if (!row) throw new InvalidArgumentError('Give a row and a column, counting from 1, as in 3,5.');
  return [...earlier, { row: Number(row) - 1, col: Number(col) - 1 }];
}

async function repairAll(files: string[], flags: RepairFlags): Promise<void> {
  checkLevel(flags);
  const { level, ladder, lock: locked = [], symmetry, limit, json } = flags;
  const input = await openInput(files);
  for (const entry of withProgress('Repairing', input.count, input.puzzles())) {
    const { puzzle, label, where } = entry;
    const misfit = misfitOf(entry, flags);
    if (misfit) {
      report({ code: 'usage', message: misfit }, BAD_INPUT, where);
      continue;
    }
    const { verdict, ...levels } = grade(puzzle);
    const isFine = verdict === 'unique' && (!level || level === levelOn(ladder, levels));
    const suggestions = isFine ? [] : repair(puzzle, { level, ladder, locked, symmetry, limit });
    if (json) await printJson({ name: label, code: writeCode(puzzle), verdict, suggestions: suggestions.map(jsonOf) });
    else await print(explain(entry, verdict, suggestions, isFine).join('\n'));
    if (!isFine && suggestions.length === 0) {
      const message = `No small edit was found that makes it unique${level ? ` and ${level}` : ''}.`;
      report({ code: 'cannot-repair', message }, NOT_DONE, where);
    }
  }
}

function misfitOf({ puzzle }: InputPuzzle, { lock = [], symmetry }: RepairFlags): string | undefined {
  const water = lock.find((cell) => islandAt(puzzle, cell) === NONE);
  if (water) return `There is no island to lock at ${describeCell(water)}.`;
  return symmetry === 'quarter' && puzzle.width !== puzzle.height
    ? 'Quarter-turn symmetry needs a square board.'
    : undefined;
}

function jsonOf({ puzzle, level, edits }: Suggestion): object {
  return {
    code: writeCode(puzzle),
    rows: writeRows(puzzle),
    level,
    edits: edits.map(({ text, cells }) => ({ text, cells })),
  };
}

function explain(entry: InputPuzzle, verdict: Verdict, suggestions: readonly Suggestion[], isFine: boolean): string[] {
  const lines = [...(entry.number > 1 ? [''] : []), puzzleHeading(entry), verdictHeadline(verdict)];
  if (isFine) lines.push('There is nothing to repair.');
  for (const [index, { puzzle, level, edits, solution }] of suggestions.entries()) {
    lines.push('', `${colours.bold(`${index + 1}. ${level}`)}, in ${counted(edits.length, 'edit')}`);
    lines.push(...edits.map(({ text }) => `   ${wrap(text, 3)}`), `   ${colours.dim(writeCode(puzzle))}`);
    const markedIslands = edits.flatMap(({ cells }) => cells.map(([row, col]) => ({ row, col })));
    if (index === 0) lines.push('', ...drawBoard(puzzle, { bridges: solution, markedIslands }));
  }
  return lines;
}
