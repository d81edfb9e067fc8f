import { join, resolve } from 'node:path';
import { LIMITS, writeCollection } from '@hashi-kit/engine';
import { refuseClash } from '@hashi-kit/engine/internal/schedule';
import type { PrintSettings } from '@hashi-kit/print';
import { dictionaryOf } from '@hashi-kit/print/internal/settings';
import type { Command } from 'commander';
import { refuseMisnamed, refuseToReplace } from '../destination.ts';
import { BAD_INPUT, CommandError, NOT_DONE, tell, unwrap, usageError } from '../failure.ts';
import { examples, filesArgument } from '../options.ts';
import { checkWritable, makeFolder, print, printJson, writeWhole } from '../output.ts';
import { writePuzzleFile } from '../puzzle-file.ts';
import { safe } from '../terminal/text.ts';
import { reportLines } from './book-report.ts';
import { bookToSet, writeSaved } from './book-saved.ts';
import { addSettingFlags, readSaved, type SettingFlags, settingsFor, withFlags } from './book-settings.ts';
import { readEntries, runPrintJob } from './printing.ts';

/** The flags that name a file to write, and the format that each holds. */
const OUTPUTS = {
  output: 'pdf',
  cover: 'pdf',
  coverPng: 'png',
  coverTemplate: 'pdf',
  saveSettings: 'json',
  savePuzzles: 'json',
  saveWords: 'json',
} as const;

type Outputs = { readonly [Flag in keyof typeof OUTPUTS]?: string };

interface BookFlags extends SettingFlags, Outputs {
  readonly font?: string;
  readonly samplePages?: string;
  readonly exclude?: readonly string[];
  readonly refit?: boolean;
  readonly force?: boolean;
  readonly dryRun?: boolean;
  readonly json?: boolean;
}

/** Shops ask for at least 1,000 pixels along the longer side, and Amazon suggests 1,600 across. */
const SHOP_PIXELS = 1600;

export function addBook(program: Command): void {
  const command = program
    .command('book')
    .summary('print puzzles as a PDF sheet, or a book and its cover')
    .description("Print puzzles as a PDF sheet, book or walkthrough, and check it against the printer's requirements.")
    .addArgument(filesArgument().argOptional())
    .option('-o, --output <file>', 'the PDF to write')
    .option('--settings <file>', 'set a saved book again; flags win over the file')
    .option('--save-settings <file>', 'save the book, with its settings and its puzzles, as a JSON file')
    .option('--save-puzzles <file>', "write the book's puzzles, in their order, as a collection")
    .option('--save-words <file>', 'write every word that we print, to edit and give to --words')
    .option('--force', 'write the PDF even if preflight finds a fault')
    .option('--dry-run', 'report, and write no PDF')
    .option('--json', 'print the report as one JSON object')
    .addHelpText(
      'after',
      examples(
        'hashi book puzzle.txt -o sheet.pdf --walkthrough',
        'hashi book puzzles.json -o book.pdf --cover cover.pdf --printer kdp --title "Island Hopping"',
        'hashi book --recipe easy:50,normal:50,hard:100 --style print --seed mine -o buch.pdf --printer lulu --lang de',
        'hashi book --settings volume-1.json --volume 2 --save-settings volume-2.json -o volume-2.pdf',
      ),
    )
    .action(makeBook);
  addSettingFlags(command);
}

async function makeBook(files: string[], flags: BookFlags): Promise<void> {
  const { output, cover, coverPng, coverTemplate, samplePages, saveSettings, savePuzzles, saveWords, ...others } =
    flags;
  const { font, exclude: earlier = [], refit, force, dryRun, json, ...settingFlags } = others;
  const saved = await readSaved(flags.settings);
  const hasPuzzles = files.length > 0 || Boolean((flags.recipe ?? saved.recipe)?.length || saved.collection);
  const outputs: Outputs = {
    ...(!dryRun && { output, cover, coverPng, coverTemplate }),
    saveSettings,
    savePuzzles,
    saveWords,
  };
  const refuseReplacing = await checkOutputs(outputs);
  [...files, ...earlier, font, flags.words, flags.backText].forEach((input) => refuseReplacing(input));
  refuseReplacing(flags.settings, 'saveSettings');

  if (saveWords !== undefined && !hasPuzzles && output === undefined)
    return writeWhole(saveWords, wordsOf(await withFlags(saved, settingFlags)));
  const withCover = (cover ?? coverPng ?? coverTemplate) !== undefined;
  const samples = !dryRun && samplePages !== undefined;
  if (!dryRun && output === undefined && !withCover && !samples)
    throw usageError('Name the PDF with -o, or ask for the report alone with --dry-run.');
  const isPiped = Object.values(outputs).includes('-');
  if (json && isPiped) throw usageError('A file and the JSON report cannot both go to standard output.');
  if (!hasPuzzles) throw usageError('Name some puzzle files, or give a --recipe.');

  const { unread, ...given } = await readEntries(files, LIMITS.bookPuzzles);
  const settings = await bookToSet(saved, settingFlags, given, earlier);
  const choices = { force, refit, unread, cover: withCover, samples, savesPuzzles: savePuzzles !== undefined };
  const printout = await runPrintJob(
    font,
    ({ print: { printWith }, fonts, options, source }) =>
      printWith(fonts, [], settings, { ...options, ...choices }, source),
    refuseReplacing,
  );
  const { pdf, report, puzzles } = printout;
  const clash = savePuzzles === undefined ? undefined : refuseClash(puzzles);
  if (clash) unwrap(clash, BAD_INPUT, savePuzzles);
  const contents: Record<
    keyof Outputs,
    (path: string) => Promise<string | Uint8Array> | string | Uint8Array | null | undefined
  > = {
    output: () => pdf,
    cover: () => printout.cover?.pdf,
    coverPng: () => printout.cover && shopPng(printout.cover.front),
    coverTemplate: () => printout.cover?.template,
    // Names for QR codes count as saved only if the puzzles are written with them.
    saveSettings: (path) => settingsFor(path, { ...printout.settings, ...(!pdf && { links: settings.links }) }),
    savePuzzles: () =>
      pdf && writeCollection({ title: settings.title ?? settings.collection?.title, entries: puzzles }),
    saveWords: () => wordsOf(settings),
  };
  const written: { -readonly [Flag in keyof Outputs]: string } = {};
  for (const [flag, path] of namedIn(outputs)) {
    const content = await contents[flag](path);
    const write = flag === 'savePuzzles' ? writePuzzleFile : flag === 'saveSettings' ? writeSaved : writeWhole;
    if (content) await write((written[flag] = path), content);
  }
  const pictures: string[] = [];
  for (const { page, svg } of printout.samples ?? []) {
    const path = join(samplePages!, `page-${page}.png`);
    await makeFolder(samplePages!);
    await writeWhole(path, await shopPng(svg));
    pictures.push(path);
  }

  const coverFiles = report.cover && {
    cover: {
      ...report.cover,
      file: written.cover ?? null,
      png: written.coverPng ?? null,
      template: written.coverTemplate ?? null,
    },
  };
  const seed = settings.recipe?.length ? { seed: String(settings.seed ?? 1) } : {};
  const lines = reportLines(report, printout.settings);
  if (json)
    await printJson({
      ...report,
      ...coverFiles,
      ...seed,
      ...(samples && { samples: pictures }),
      file: written.output ?? null,
    });
  else if (isPiped) lines.forEach(tell);
  else
    await print(
      [...lines, ...[...Object.values(written), ...pictures].map((path) => `Wrote ${safe(path)}.`)].join('\n'),
    );
  if (pdf) return;
  const message = dryRun ? 'The book fails preflight.' : 'No PDF was written. Mend the faults, or insist with --force.';
  throw new CommandError({ code: 'preflight-failed', message }, NOT_DONE, outputs.output);
}

function wordsOf({ lang = 'en', words }: PrintSettings): string {
  return `${JSON.stringify({ ...dictionaryOf(lang), ...words }, null, 2)}\n`;
}

function namedIn(outputs: Outputs): [keyof Outputs, string][] {
  return Object.entries(outputs).filter(([, path]) => path !== undefined) as [keyof Outputs, string][];
}

/** Ends the command before the long work if a file could not be written. Gives the check that an input is none of them. */
async function checkOutputs(outputs: Outputs): Promise<(input?: string, except?: keyof Outputs) => void> {
  const named = namedIn(outputs);
  for (const [index, [flag, path]] of named.entries()) {
    if (named.findIndex(([, other]) => resolve(other) === resolve(path)) < index)
      throw usageError(`Two files would be written to ${path}. Give each its own name.`);
    refuseMisnamed(path, OUTPUTS[flag]);
    await checkWritable(path);
  }
  return (input, except) => {
    for (const [flag, path] of named) if (input !== undefined && flag !== except) refuseToReplace([input], path);
  };
}

async function shopPng(svg: string): Promise<Uint8Array> {
  const { renderPng } = await import('../png.ts');
  return renderPng(svg, { width: SHOP_PIXELS });
}
