import { writeCode } from '@hashi-kit/engine/internal/own-formats';
import { solve } from '@hashi-kit/engine/internal/solve';
import type { Command } from 'commander';
import { NOT_DONE, raiseExitCode } from '../failure.ts';
import { openInput } from '../input.ts';
import { budgetOption, examples, filesArgument, jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { withProgress } from '../terminal/progress.ts';
import { colours, safe } from '../terminal/text.ts';
import { explainVerdict, puzzleHeading, sizeOf, tallyLine, verdictBadge, VERDICT_ORDER } from '../terminal/verdict.ts';

interface CheckOptions {
  readonly json?: boolean;
  readonly brief?: boolean;
  readonly budget?: number;
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .summary('say whether each puzzle has exactly one solution')
    .description('Say whether each puzzle has exactly one solution, and draw the solution, the ambiguity or the fault.')
    .addArgument(filesArgument())
    .option('--brief', 'print one line a puzzle, with no drawing')
    .addOption(budgetOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('hashi check puzzle.txt', 'hashi check --brief january.json february.json'))
    .action(check);
}

async function check(files: string[], { json, brief, budget }: CheckOptions): Promise<void> {
  const input = await openInput(files);
  const tally = new Map<string, number>();
  for (const entry of withProgress('Checking', input.count, input.puzzles())) {
    const { label, puzzle } = entry;
    const solved = solve(puzzle, { budget });
    if (solved.verdict !== 'unique') raiseExitCode(NOT_DONE);
    if (json) await printJson({ name: label, code: writeCode(puzzle), ...solved });
    else if (brief)
      await print(`${verdictBadge(solved.verdict, 10)}  ${colours.dim(sizeOf(puzzle).padEnd(7))}  ${safe(label)}`);
    else
      await print(
        [...(tally.size > 0 ? [''] : []), puzzleHeading(entry), ...explainVerdict(puzzle, solved)].join('\n'),
      );
    tally.set(solved.verdict, (tally.get(solved.verdict) ?? 0) + 1);
  }
  if (!json && input.count > 1 && tally.size > 0) await print(`\n${tallyLine(tally, VERDICT_ORDER)}`);
}
