import { describeStep, grade, type Ladder, LEVELS, type Report, writeCode } from '@hashi-kit/engine';
import { RUNGS } from '@hashi-kit/engine/internal/deduce';
import { levelOn } from '@hashi-kit/engine/internal/grade';
import { type Command, Option } from 'commander';
import { NOT_DONE, raiseExitCode } from '../failure.ts';
import { type InputPuzzle, openInput } from '../input.ts';
import { ladderOption } from '../level-options.ts';
import { budgetOption, examples, filesArgument, jsonOption } from '../options.ts';
import { print, printJson } from '../output.ts';
import { withProgress } from '../terminal/progress.ts';
import { colours, safe, wrap } from '../terminal/text.ts';
import { explainSteps } from '../terminal/trace.ts';
import { explainVerdict, puzzleHeading, sizeOf, tallyLine, VERDICT_ORDER, verdictBadge } from '../terminal/verdict.ts';

interface GradeOptions {
  readonly ladder: Ladder;
  readonly trace?: boolean;
  readonly short?: boolean;
  readonly json?: boolean;
  readonly budget?: number;
}

export function addGrade(program: Command): void {
  program
    .command('grade')
    .summary('give each puzzle its level and score, and explain its steps')
    .description('Give each puzzle its level, which is the hardest technique that it needs, and a score for effort.')
    .addArgument(filesArgument())
    .option('--trace', 'explain every step of the solve')
    .addOption(
      new Option('--short', 'explain the first use of each technique, and sum up the rest').implies({ trace: true }),
    )
    .addOption(ladderOption())
    .addOption(budgetOption())
    .addOption(jsonOption())
    .addHelpText('after', examples('hashi grade collection.json', 'hashi grade puzzle.txt --short --ladder classic'))
    .action(gradeAll);
}

async function gradeAll(files: string[], options: GradeOptions): Promise<void> {
  const { ladder, budget, json, trace } = options;
  const input = await openInput(files);
  const isTable = input.count > 1 && !trace;
  const tally = new Map<string, number>();
  for (const entry of withProgress('Grading', input.count, input.puzzles())) {
    const report = grade(entry.puzzle, { ladder, budget });
    if (report.verdict !== 'unique') raiseExitCode(NOT_DONE);
    const isFirst = tally.size === 0;
    if (json) await printJson(jsonOf(entry, report, options));
    else if (isTable) await print((isFirst ? `${TABLE_HEADING}\n` : '') + tableRow(entry, report, ladder));
    else
      await print((isFirst ? '' : '\n') + [puzzleHeading(entry), ...explainReport(entry, report, options)].join('\n'));
    const kind = levelOn(ladder, report) ?? report.verdict;
    tally.set(kind, (tally.get(kind) ?? 0) + 1);
  }
  if (json || input.count < 2 || tally.size === 0) return;
  await print(`\n${tallyLine(tally, [...LEVELS[ladder], 'ungraded', ...VERDICT_ORDER])}`);
}

function jsonOf({ label, puzzle }: InputPuzzle, report: Report, { trace }: GradeOptions): object {
  const { verdict, level, classic, score, needsNetworkRule } = report;
  const steps =
    trace &&
    report.steps.map((step) => ({
      technique: step.technique,
      changes: step.changes,
      text: describeStep(step, puzzle),
    }));
  return { name: label, code: writeCode(puzzle), verdict, level, classic, score, needsNetworkRule, steps };
}

const TABLE_HEADING = colours.dim('Level        Score  Size     Islands  Puzzle');

function tableRow({ label, puzzle }: InputPuzzle, report: Report, ladder: Ladder): string {
  return [
    levelOn(ladder, report)?.padEnd(10) ?? verdictBadge(report.verdict, 10),
    String(report.score ?? '').padStart(6),
    sizeOf(puzzle).padEnd(7),
    String(puzzle.islands.length).padStart(7),
    safe(label),
  ].join('  ');
}

function explainReport(
  { puzzle }: InputPuzzle,
  report: Report,
  { ladder, trace, short = false }: GradeOptions,
): string[] {
  if (report.verdict !== 'unique') return [...explainVerdict(puzzle, report), '', 'Only a unique puzzle has a level.'];
  const other = ladder === 'classic' ? 'standard' : 'classic';
  const level = levelOn(ladder, report) ?? '';
  const uses = RUNGS[ladder].flatMap(({ technique }) => {
    const count = report.steps.filter((step) => step.technique === technique).length;
    return count > 0 ? [`${count} ${technique}`] : [];
  });
  const stall = level === 'ungraded' ? '; then the techniques stall' : '';
  const facts = {
    Verdict: verdictBadge(report.verdict),
    Level: `${colours.bold(level)} ${colours.dim(`(${levelOn(other, report)} on the ${other} ladder)`)}`,
    Score: String(report.score),
    Steps: wrap((uses.join(', ') || 'none') + stall, 11),
    ...(report.needsNetworkRule && {
      Network: wrap('without the rule of one network it would have a second answer', 11),
    }),
  };
  const lines = Object.entries(facts).map(([name, fact]) => `  ${colours.dim(name.padEnd(9))}${fact}`);
  return trace ? [...lines, '', ...explainSteps(puzzle, report.steps, short)] : lines;
}
