#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { BAD_INPUT, CommandError, NOT_DONE, report } from './failure.ts';
import { outlastClosedPipe } from './output.ts';
import { readFlags, takeReadFlags } from './read-options.ts';
import { prepareProgress } from './terminal/progress.ts';
import { colours, safeLines } from './terminal/text.ts';

/** In the order that the help lists them. Loading is most of a short run, so each is loaded only if it is needed. */
const COMMANDS: Readonly<Record<string, () => Promise<(program: Command) => void>>> = {
  check: async () => (await import('./commands/check.ts')).addCheck,
  grade: async () => (await import('./commands/grade.ts')).addGrade,
  generate: async () => (await import('./commands/generate.ts')).addGenerate,
  number: async () => (await import('./commands/number.ts')).addNumber,
  repair: async () => (await import('./commands/repair.ts')).addRepair,
  convert: async () => (await import('./commands/convert.ts')).addConvert,
  scan: async () => (await import('./commands/scan.ts')).addScan,
  schedule: async () => (await import('./commands/schedule.ts')).addSchedule,
  embed: async () => (await import('./commands/embed.ts')).addEmbed,
  book: async () => (await import('./commands/book.ts')).addBook,
  panel: async () => (await import('./commands/panel.ts')).addPanel,
  editor: async () => (await import('./commands/editor.ts')).addEditor,
};

const AFTERWORD = `
A file may hold one puzzle or many: a typed grid, a spreadsheet (CSV or .xlsx),
puzzle codes, links, JSON or XML. "-" is standard input, and a code or a link can
stand in place of a file.

Examples:
  hashi check 3x3:2a2c2a2
  hashi generate --level hard --count 30 -o puzzles.json
  hashi grade puzzles.json

Exit codes: 0 all is well; 1 a puzzle is not unique, or the job could not be
done; 2 unreadable input or wrong usage.`;

async function main(args: readonly string[]): Promise<void> {
  let isOnlyPrinting = false;
  outlastClosedPipe(() => isOnlyPrinting);
  const program = new Command('hashi')
    .description('Check, grade, generate, convert and publish Hashi (Bridges) puzzles.')
    .version(manifest.version)
    .exitOverride()
    .configureHelp({ styleTitle: colours.bold })
    .configureOutput({ outputError: (text, write) => write(safeLines(text)) })
    .showHelpAfterError('Add --help to see the usage.')
    .addHelpText('after', AFTERWORD)
    .hook('preAction', (_, command) => {
      takeReadFlags(command);
      const { output = '-' } = command.opts<{ output?: string }>();
      isOnlyPrinting = command.name() === 'generate' && output === '-';
    });

  try {
    const needed = Object.hasOwn(COMMANDS, args[0]) ? [COMMANDS[args[0]]] : Object.values(COMMANDS);
    for (const load of needed) (await load())(program);
    const commands = program.commands.flatMap((command) => [command, ...command.commands]);
    for (const command of commands.filter(readsFiles)) for (const flag of readFlags()) command.addOption(flag);
    await prepareProgress();
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof CommanderError) process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
    else if (error instanceof CommandError) report(error.problem, error.exitCode, error.where);
    else report({ code: 'internal', message: `Hashi Kit has a fault: ${String(error)}` }, NOT_DONE);
    if (process.env.HASHI_DEBUG) console.error(error);
  }
}

function readsFiles({ registeredArguments, options }: Command): boolean {
  return registeredArguments.length > 0 || options.some(({ long }) => long === '--exclude');
}

await main(process.argv.slice(2));
