import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { addBook } from './commands/book.ts';
import { addCheck } from './commands/check.ts';
import { addConvert } from './commands/convert.ts';
import { addEditor } from './commands/editor.ts';
import { addEmbed } from './commands/embed.ts';
import { addGenerate } from './commands/generate.ts';
import { addGrade } from './commands/grade.ts';
import { addNumber } from './commands/number.ts';
import { addRepair } from './commands/repair.ts';
import { BAD_INPUT, CommandError, NOT_DONE, report } from './failure.ts';
import { endQuietlyOnClosedPipe } from './output.ts';
import { colours, safeLines } from './terminal/text.ts';

/** In the order that the help lists them. */
const COMMANDS: readonly ((program: Command) => void)[] = [
  addCheck,
  addGrade,
  addGenerate,
  addNumber,
  addRepair,
  addConvert,
  addEmbed,
  addBook,
  addEditor,
];

const AFTERWORD = `
A file may hold one puzzle or many: a typed grid, a spreadsheet's CSV, puzzle
codes, puzz.link or Simon Tatham links, JSON or XML. "-" is standard input, and
a code or a link can stand in place of a file.

Examples:
  hashi check 3x3:2a2c2a2
  hashi generate --level hard --count 30 -o puzzles.json
  hashi grade puzzles.json

Exit codes: 0 all is well; 1 a puzzle is not unique, or the job could not be
done; 2 unreadable input or wrong usage.`;

export async function main(args: readonly string[]): Promise<void> {
  endQuietlyOnClosedPipe();
  const program = new Command('hashi')
    .description('Check, grade, generate, convert and publish Hashi (Bridges) puzzles.')
    .version(manifest.version)
    .exitOverride()
    .configureHelp({ styleTitle: colours.bold })
    .configureOutput({ outputError: (text, write) => write(safeLines(text)) })
    .showHelpAfterError('Add --help to see the usage.')
    .addHelpText('after', AFTERWORD);
  for (const add of COMMANDS) add(program);

  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
    else if (error instanceof CommandError) report(error.problem, error.exitCode, error.where);
    else report({ code: 'internal', message: `Hashi Kit has a fault: ${String(error)}` }, NOT_DONE);
    if (process.env.HASHI_DEBUG) console.error(error);
  }
}
