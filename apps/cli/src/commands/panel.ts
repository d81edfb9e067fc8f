import { join } from 'node:path';
import { LEVELS } from '@hashi-kit/engine';
import { datedOf } from '@hashi-kit/engine/internal/schedule';
import { counted } from '@hashi-kit/engine/internal/text';
import type { PanelPrintout, PanelSettings } from '@hashi-kit/print';
import { checkPanelSettings, PANEL_PARTS } from '@hashi-kit/print/internal/settings';
import type { Command } from 'commander';
import { BAD_INPUT, CommandError, NOT_DONE, note, unwrap, usageError } from '../failure.ts';
import { examples, filesArgument, wholeNumber } from '../options.ts';
import { makeFolder, print, printJson, writeWhole } from '../output.ts';
import { safe } from '../terminal/text.ts';
import { staleFiles } from '../stale-panels.ts';
import { findingLines } from './book-report.ts';
import {
  addTypeFlags,
  choice,
  readEntries,
  runPrintJob,
  someOf,
  type TypeFlags,
  withTypeSettings,
} from './printing.ts';

interface PanelFlags extends Omit<PanelSettings, 'fonts' | 'words'>, TypeFlags {
  readonly output: string;
  readonly font?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

export function addPanel(program: Command): void {
  const command = program
    .command('panel')
    .summary("make a newspaper's daily panels")
    .description("Make a file for each day's puzzle, as wide as a newspaper's column, with the previous solution.")
    .addArgument(filesArgument())
    .requiredOption('-o, --output <folder>', 'where to write the files, each named YYYY-MM-DD.pdf')
    .requiredOption('--width <length>', "the column's width, such as 62mm or 2.5in")
    .option('--height <length>', "the slot's height (default: one for each size of puzzle)")
    .option('--from <date>', 'the first day, as YYYY-MM-DD')
    .option('--until <date>', 'the last day')
    .addOption(choice('--to <format>', 'pdf by default', ['pdf', 'svg']))
    .option('--force', 'write the files even if preflight finds a fault')
    .option('--json', 'print the report as one JSON object')
    .optionsGroup('Parts:')
    .option('--title <text>', "the feature's name (default: Hashi)")
    .option('--credit <text>', "the credit line (default: the puzzle's author)")
    .option(
      '--first-number <number>',
      "number the file's puzzles from this, in place of their names",
      wholeNumber(0, 99_999),
    )
    .addOption(choice('--ladder <ladder>', 'the kind of levels', Object.keys(LEVELS)))
    .option('--no-dots', 'leave out the dot in each cell of water')
    .option(
      '--omit <parts>',
      `leave out some of: ${PANEL_PARTS.join(', ')}; with no puzzle it is the solution alone`,
      someOf(PANEL_PARTS),
    )
    .addHelpText(
      'after',
      examples(
        'hashi panel daily.json -o panels --width 62mm',
        'hashi panel daily.json -o week --width 62mm --from 2027-01-04 --until 2027-01-10 --lang de',
        'hashi panel daily.json -o strips --width 130mm --height 60mm --omit solution',
        'hashi panel daily.json -o solutions --width 40mm --omit puzzle',
      ),
    )
    .action(makePanels);
  addTypeFlags(command);
}

async function makePanels(files: string[], { output, font, force, json, ...flags }: PanelFlags): Promise<void> {
  if (output === '-') throw usageError('Panels are a file a day, so -o must name a folder.');
  const settings = unwrap(checkPanelSettings(await withTypeSettings(flags)), BAD_INPUT);
  const { entries, extra, unread } = await readEntries(files);
  if (entries.length > 1 && !settings.from && datedOf(entries).length === 0) {
    const message = 'The puzzles have no dates. Date them once, with: hashi schedule move FILE --from DATE';
    throw new CommandError({ code: 'no-date', message }, BAD_INPUT);
  }
  const makeDays = (changes: Partial<PanelSettings>, insists = force): Promise<PanelPrintout> =>
    runPrintJob(font, ({ print: { printPanelsWith }, fonts, options, source }) =>
      printPanelsWith(
        fonts,
        entries,
        { ...settings, ...changes },
        { ...options, force: insists, unread, extra },
        source,
      ),
    );
  const { passed, findings, panels } = await makeDays({});
  if (panels.length > 0) await makeFolder(output);
  for (const { name, bytes } of panels) await writeWhole(join(output, name), bytes);

  // The first day has no previous solution, so with no puzzle it has no file.
  const days = datedOf(entries)
    .slice(settings.omit?.includes('puzzle') ? 1 : 0)
    .map(({ date }) => date);
  const stale = panels.length > 0 ? await staleFiles(output, panels, days, (changes) => makeDays(changes, true)) : [];

  if (json)
    await printJson({
      passed,
      findings,
      stale: stale.map((name) => join(output, name)),
      panels: panels.map(({ name, date, width, height }) => ({ file: join(output, name), date, width, height })),
    });
  else await print(findingLines(findings).join('\n'));
  if (panels.length === 0) {
    throw new CommandError(
      { code: 'preflight-failed', message: 'Nothing was written. Mend the faults, or insist with --force.' },
      NOT_DONE,
      output,
    );
  }
  if (json) return;
  const span = (values: readonly (string | number)[]): string => [...new Set([values[0], values.at(-1)])].join(' to ');
  const heights = panels.map(({ height }) => Math.round(height)).sort((a, b) => a - b);
  await print(
    `Wrote ${counted(panels.length, 'panel')} to ${safe(output)}, for ${span(panels.map(({ date }) => date))}: ${panels[0].width} mm wide and ${span(heights)} mm tall.`,
  );
  if (stale.length > 0) {
    const message = `These files of an earlier run do not match the puzzles and settings as they now stand: ${stale.join(', ')}. Make them again or delete them.`;
    note(message, output);
  }
}
