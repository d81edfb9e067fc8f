import { existsSync } from 'node:fs';
import {
  addressWarnings,
  COLOUR_NAMES,
  type Colours,
  contrastWarnings,
  dateWarnings,
  type Embed,
  EMBED_CHOICES,
  type EmbedChoices,
  embedFiles,
  type EmbedOptions,
  FILE_NAMES,
  HEIGHT_RANGE,
  languageFileName,
  planEmbed,
  shortcodeOf,
  verdictWarnings,
  WAYS,
  WORDPRESS_PLUGIN,
} from '@hashi-kit/embed';
import { solve, writeCode } from '@hashi-kit/engine';
import { numberOf, refuseClash, storedPlan } from '@hashi-kit/engine/internal/schedule';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { assetPath, readAsset } from '../assets.ts';
import { hasExport, writeExport } from '../export-folder.ts';
import { BAD_INPUT, CommandError, note, tell, unwrap, usageError } from '../failure.ts';
import { type InputPuzzle, readInput } from '../input.ts';
import { examples, filesArgument, jsonOption, wholeNumber } from '../options.ts';
import { print, printJson } from '../output.ts';
import { renderPng } from '../png.ts';
import { withProgress } from '../terminal/progress.ts';
import { errorColours, safe } from '../terminal/text.ts';

interface Flags extends Omit<EmbedOptions, 'colours' | 'today'> {
  readonly output: string;
  readonly entry?: string;
  readonly title?: string;
  readonly author?: string;
  readonly colour?: Colours;
  readonly force?: boolean;
  readonly json?: boolean;
}

const CHOICE_PURPOSES: Readonly<Record<keyof EmbedChoices, string>> = {
  mistakes: 'what a mistake costs',
  tapping: 'keep leaves the first island chosen after a bridge is built',
  hints: 'whether readers can ask for hints',
  aids: 'off leaves out hints, Check and trials, for a contest',
  clock: 'whether the clock is shown',
  controls: 'the top line and buttons, or the board alone',
  storage: "whether progress is saved in the reader's browser",
  theme: 'light or dark, or as the page is',
};

export function addEmbed(program: Command): void {
  const command = program
    .command('embed')
    .summary('export a playable puzzle for a web site')
    .description(
      'Write a page, a script, pictures and a snippet for each kind of host. Several puzzles are played in order, or one a day if they have dates.',
    )
    .addArgument(filesArgument())
    .requiredOption('-o, --output <folder>', 'the folder to write')
    .option('--base-url <address>', 'where that folder will be on the web (default: beside the page)')
    .option('--entry <which>', 'only this puzzle, by its name, its date or the number in its name')
    .option(
      '--until <date>',
      'the last day to publish: YYYY-MM-DD, today or all; required if any puzzle is dated after today',
    )
    .option('--link <address>', "the address that a reader's shared result carries (default: the page's own)")
    .option('--results-text <text>', "your own words on a reader's results, such as an offer to subscribe")
    .option('--results-link <address>', 'the page that those words link to')
    .option('--title <text>', "in place of the puzzle's name or the collection's title")
    .option('--author <text>', "in place of the puzzles' authors");
  for (const [name, words] of Object.entries(EMBED_CHOICES)) {
    const purpose = CHOICE_PURPOSES[name as keyof EmbedChoices];
    command.addOption(new Option(`--${name} <word>`, purpose).choices(words).default(words[0]));
  }
  command
    .option(
      '--colour <part=#rrggbb>',
      `a colour of your own for: ${COLOUR_NAMES.join(', ')}; can be repeated`,
      addColour,
    )
    .option(
      '--height <pixels>',
      "the board's height (default: by the puzzle)",
      wholeNumber(HEIGHT_RANGE.least, HEIGHT_RANGE.most),
    )
    .option('--lang <tag>', "the board's language, such as de, fr, es or ja (default: the page's)")
    .option('--timezone <zone>', "where a daily puzzle turns at midnight (default: the plan's zone, or the reader's)")
    .option('--name <name>', "keeps this board's saves and statistics apart from others' on the site")
    .option('--force', 'replace your own files and edits in the folder without keeping copies')
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        'hashi embed puzzle.txt -o site',
        'hashi embed year.json -o daily --until today --timezone Europe/London',
        'hashi embed year.json -o daily --until all --base-url https://example.com/daily/',
        "hashi embed puzzle.txt -o site --mistakes lives --colour 'sea=#f6f3ec'",
      ),
    )
    .action(embed);
}

function addColour(text: string, colours: Colours = {}): Colours {
  const [part, colour = ''] = text.split('=');
  if (!COLOUR_NAMES.some((name) => name === part)) {
    throw new InvalidArgumentError(`Give PART=#rrggbb, where PART is one of ${COLOUR_NAMES.join(', ')}.`);
  }
  return { ...colours, [part]: colour };
}

async function embed(inputs: string[], flags: Flags): Promise<void> {
  const { output, title, author, colour: colours } = flags;
  const input = await readInput(inputs);
  // An entry that could not be read has been reported by now, and has set the exit code.
  if (process.exitCode && hasExport(output)) {
    const message = 'The export in it was left as it is, because the new one would lack the puzzles named above.';
    throw new CommandError({ code: 'cannot-write', message }, BAD_INPUT, output);
  }

  const clash = refuseClash(input.entries);
  if (clash) unwrap(clash, BAD_INPUT);
  const chosen: readonly InputPuzzle[] =
    flags.entry === undefined ? input.entries : [findEntry(input.entries, flags.entry)];
  const entries = chosen.map((entry) => ({ ...entry, author: author ?? entry.author }));
  const source =
    entries.length === 1
      ? { ...entries[0], name: title ?? entries[0].name }
      : { ...input, title: title ?? input.title, entries };
  // One puzzle of a series is due by the series' clock too.
  const timezone = flags.timezone ?? unwrap(storedPlan(input), BAD_INPUT)?.timezone;
  const planned = planEmbed(source, { ...flags, colours, timezone });
  if (!planned.ok && planned.error.code === 'future-puzzles') {
    const remedy =
      entries.length === 1
        ? 'To publish it now, give --until all.'
        : 'Give --until today, and export again each night, or --until all to publish the future too.';
    const message = `${planned.error.message} ${remedy}`;
    throw new CommandError({ ...planned.error, message }, BAD_INPUT);
  }
  const plan = unwrap(planned, BAD_INPUT);
  // The plan keeps the entries that it is given, with their labels.
  const exported = plan.entries as readonly InputPuzzle[];

  const verdicts = Array.from(
    withProgress('Checking', exported.length, exported),
    ({ puzzle }) => solve(puzzle).verdict,
  );
  const warnings = [
    ...verdictWarnings(exported, verdicts),
    ...dateWarnings(entries, plan.today, input.extra),
    ...contrastWarnings(plan.colours),
  ];
  for (const warning of warnings)
    tell(`${errorColours.bold('hashi')}: ${errorColours.yellow('warning')}: ${safe(warning)}`);
  if (plan.revealsFuture && plan.collection) note(`Anyone can read ${FILE_NAMES.collection}, future puzzles included.`);

  const scripts = { board: String(await readAsset(FILE_NAMES.board)), language: await readLanguage(plan.lang) };
  const files = await embedFiles(plan, scripts, (svg, width) => renderPng(svg, { width }));
  writeExport(output, plan, files, inputs, flags.force);

  if (!flags.json) return printGuide(plan, output);
  for (const [index, { label, puzzle }] of exported.entries()) {
    await printJson({ name: label, code: writeCode(puzzle), verdict: verdicts[index], folder: output });
  }
}

/** The script of a language; nothing for English, which is built in. */
async function readLanguage(lang = 'en'): Promise<string | undefined> {
  if (languageFileName(lang) === languageFileName('en')) return undefined;
  if (!existsSync(assetPath(languageFileName(lang)))) throw usageError(`The board has no translation for "${lang}".`);
  return String(await readAsset(languageFileName(lang)));
}

/** A number is the one in a puzzle's name. Only where no name has one is it the puzzle's place in the input. */
function findEntry(entries: readonly InputPuzzle[], which: string): InputPuzzle {
  const numbers = entries.map(numberOf);
  const isNumbered = numbers.some((number) => number !== undefined);
  const numbered = entries.filter(
    ({ number }, index) => /^\d+$/.test(which) && Number(which) === (isNumbered ? numbers[index] : number),
  );
  const named = entries.filter(({ name, date }) => which === name || which === date);
  const found = named.length > 0 ? named : numbered;
  // A spare may still bear the name of the day that it had.
  const [entry, other] = found.some(({ date }) => date) ? found.filter(({ date }) => date) : found;
  if (other) throw usageError(`"${which}" could be the puzzle at ${entry.where} or the one at ${other.where}.`);
  if (!entry) throw usageError(`No puzzle has the name, date or number "${which}".`);
  return entry;
}

async function printGuide(plan: Embed, folder: string): Promise<void> {
  const what = { puzzle: 'the puzzle', list: 'the puzzles', daily: 'the daily puzzle' }[plan.kind];
  const width = Math.max(...WAYS.map(({ file }) => file.length));
  await print(`Exported ${what} to ${safe(folder)}. To try it, open ${FILE_NAMES.standalone} there.\n`);
  for (const { file, suits } of WAYS) await print(`  ${file.padEnd(width)}  ${suits}`);
  const warnings = WAYS.flatMap(({ id }) => addressWarnings(plan, id));
  if (warnings.length > 0) await print(`\n${warnings.join('\n')}\nGive it with --base-url.`);
  await print(
    `\nOn WordPress, install ${safe(assetPath(WORDPRESS_PLUGIN))}\nand follow ${FILE_NAMES.readme}. The shortcode is:\n\n  ${safe(shortcodeOf(plan))}`,
  );
}
