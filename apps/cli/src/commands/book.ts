import { basename } from 'node:path';
import { type Collection, LIMITS, type Result } from '@hashi-kit/engine';
import type { PrintOptions, Printout, PrintProgress, PrintSettings } from '@hashi-kit/print';
import { writeSettings } from '@hashi-kit/print/internal/settings';
import type { Command } from 'commander';
import { readAsset } from '../assets.ts';
import { refuseMisnamed, refuseToReplace } from '../destination.ts';
import { BAD_INPUT, CommandError, NOT_DONE, tell, unwrap, usageError } from '../failure.ts';
import { openInput, readBytes } from '../input.ts';
import { examples, filesArgument } from '../options.ts';
import { checkWritable, print, printJson, writeWhole } from '../output.ts';
import { type Progress, startProgress } from '../terminal/progress.ts';
import { safe } from '../terminal/text.ts';
import { reportLines } from './book-report.ts';
import { addSettingFlags, type SettingFlags, settingsFrom } from './book-settings.ts';

interface BookFlags extends SettingFlags {
  readonly output?: string;
  readonly saveSettings?: string;
  readonly font?: string;
  readonly force?: boolean;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

const PHASES: Readonly<Record<PrintProgress['phase'], string>> = {
  generating: 'Generating',
  grading: 'Grading',
  checking: 'Checking pages',
  painting: 'Painting pages',
};

/** Errors that are not the fault of the input or the flags. */
const NOT_THE_USERS: readonly string[] = ['cannot-generate', 'fonts-missing'];

export function addBook(program: Command): void {
  const command = program
    .command('book')
    .summary('print puzzles as a PDF sheet or book')
    .description("Print puzzles as a PDF sheet, book or walkthrough, and check it against the printer's requirements.")
    .addArgument(filesArgument().argOptional())
    .option('-o, --output <file>', 'the PDF to write')
    .option('--settings <file>', 'read settings from a JSON file; flags win over it')
    .option('--save-settings <file>', 'write the settings to a JSON file')
    .option('--font <file>', 'a .ttf or .otf font, for characters beyond Latin, Greek and Cyrillic')
    .option('--force', 'write the PDF even if preflight finds a fault')
    .option('--dry-run', 'report, and write no PDF')
    .option('--json', 'print the report as one JSON object')
    .addHelpText(
      'after',
      examples(
        'hashi book puzzle.txt -o sheet.pdf --walkthrough',
        'hashi book puzzles.json -o book.pdf --printer kdp --trim 6x9 --title "Island Hopping"',
        'hashi book --recipe easy:50,normal:50,hard:100 -o book.pdf --printer lulu',
      ),
    )
    .action(makeBook);
  addSettingFlags(command);
}

async function makeBook(files: string[], flags: BookFlags): Promise<void> {
  const { output, saveSettings, font: fontPath, force = false, dryRun, json, ...settingFlags } = flags;
  const target = dryRun ? undefined : output;
  if (!dryRun && output === undefined)
    throw usageError('Name the PDF with -o, or ask for the report alone with --dry-run.');
  if (json && target === '-') throw usageError('The PDF and the JSON report cannot both go to standard output.');
  const settings = await settingsFrom(settingFlags);
  if (files.length === 0 && !settings.recipe?.length) throw usageError('Name some puzzle files, or give a --recipe.');
  const inputs = [...files, fontPath ?? '-'];
  if (target !== undefined) {
    refuseToReplace([...inputs, flags.settings ?? '-'], target);
    refuseMisnamed(target, 'pdf');
  }
  if (saveSettings !== undefined) {
    refuseToReplace(inputs, saveSettings);
    refuseMisnamed(saveSettings, 'json');
  }
  for (const path of [target, saveSettings]) if (path !== undefined) await checkWritable(path);
  const font = fontPath === undefined ? undefined : unwrap(await readBytes(fontPath), BAD_INPUT, fontPath);
  const { title, entries } = await readEntries(files);

  const result = await typeset(entries, { ...settings, title: settings.title ?? title }, { font, force });
  if (!result.ok) {
    const { code } = result.error;
    throw new CommandError(
      result.error,
      NOT_THE_USERS.includes(code) ? NOT_DONE : BAD_INPUT,
      code === 'bad-font' ? fontPath : undefined,
    );
  }
  const { pdf, report } = result.value;
  if (saveSettings !== undefined) await writeWhole(saveSettings, writeSettings(settings));
  const written = pdf && target !== undefined ? target : null;
  if (pdf && written !== null) await writeWhole(written, pdf);

  if (json) await printJson({ ...report, file: written });
  else if (target === '-') reportLines(report).forEach(tell);
  else await print([...reportLines(report), ...(written === null ? [] : [`Wrote ${safe(written)}.`])].join('\n'));
  if (pdf) return;
  const message = dryRun
    ? 'The book fails preflight.'
    : 'Nothing was written. Mend the faults, or insist with --force.';
  throw new CommandError({ code: 'preflight-failed', message }, NOT_DONE, target);
}

async function readEntries(files: readonly string[]): Promise<Collection> {
  const { title, count, puzzles } = await openInput(files);
  if (count > LIMITS.bookPuzzles) {
    const message = `${count} puzzles are over the limit of ${LIMITS.bookPuzzles} in a book.`;
    throw new CommandError({ code: 'too-many-puzzles', message }, BAD_INPUT);
  }
  const entries = [...puzzles()];
  if (files.length > 0 && entries.length === 0)
    throw new CommandError({ code: 'no-puzzle', message: 'No puzzle was read.' }, BAD_INPUT);
  return { title, entries };
}

async function typeset(
  entries: Collection['entries'],
  settings: PrintSettings,
  options: PrintOptions,
): Promise<Result<Printout>> {
  // Loaded only now, so that the other commands start without pdfkit.
  const { loadFonts, printWith } = await import('@hashi-kit/print/internal');
  const fonts = await loadFonts(({ pathname }) => readAsset(`fonts/${basename(pathname)}`));
  if (!fonts.ok) return fonts;

  let current: { phase: PrintProgress['phase']; bar: Progress } | undefined;
  const onProgress = ({ phase, done, total }: PrintProgress): void => {
    if (current?.phase !== phase) {
      current?.bar.stop();
      current = { phase, bar: startProgress(PHASES[phase], total) };
    }
    current.bar.update(done);
  };
  try {
    return await printWith(fonts.value, entries, settings, { ...options, onProgress });
  } finally {
    current?.bar.stop();
  }
}
