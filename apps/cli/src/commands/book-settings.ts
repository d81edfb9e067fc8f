import { LEVELS, LIMITS } from '@hashi-kit/engine';
import type { Batch, PrintSettings } from '@hashi-kit/print';
import {
  checkSettings,
  LAYOUTS,
  PARTS,
  PER_PAGE,
  PRINTERS,
  readSettings,
  TRIMS,
} from '@hashi-kit/print/internal/settings';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { BAD_INPUT, unwrap } from '../failure.ts';
import { readText } from '../input.ts';
import { wholeNumber } from '../options.ts';

/** No flag has a default here, so that one left out leaves the settings file in force. */
export interface SettingFlags extends Omit<PrintSettings, 'copyright'> {
  readonly settings?: string;
  readonly holder?: string;
  readonly year?: number;
  readonly isbn?: string;
  readonly notice?: string;
}

export function addSettingFlags(command: Command): void {
  const choice = (flags: string, purpose: string, choices: readonly (string | number)[]): Option =>
    new Option(flags, purpose).choices(choices.map(String)).argParser(oneOf(choices));
  command
    .optionsGroup('Puzzles:')
    .option(
      '--recipe <batches>',
      'generate puzzles too, as LEVEL:COUNT[:WxH], such as easy:40,hard:60:12x16',
      parseRecipe,
    )
    .option('--seed <text>', 'another seed gives other puzzles from a recipe (default: 1)')
    .addOption(choice('--ladder <ladder>', 'the kind of levels', Object.keys(LEVELS)))
    .addOption(
      choice('--order <order>', 'a book is sorted by level and score, a sheet is as given', ['score', 'given']),
    )
    .option('--first-number <number>', "the first puzzle's number", wholeNumber(0, 99_999))
    .optionsGroup('Pages:')
    .addOption(choice('--layout <layout>', 'by default a sheet for one puzzle, else a book', LAYOUTS))
    .addOption(choice('--printer <printer>', 'whose requirements to meet, home by default', PRINTERS))
    .addOption(choice('--trim <size>', 'by default a4 at home, else 6x9', TRIMS))
    .addOption(choice('--per-page <number>', 'puzzles on a page, 2 by default', PER_PAGE))
    .addOption(choice('--paper <paper>', 'for the width of the spine', ['white', 'cream']))
    .option('--margin <inches>', 'the outer, top and bottom margins', parseInches)
    .option('--gutter <inches>', 'the inside margin (default: it grows with the page count)', parseInches)
    .option('--large-print', 'set text and clues in 16 pt or more')
    .option('--dots', 'print a dot in each cell of water (the default)')
    .option('--no-dots', 'leave the dots out')
    .optionsGroup('Parts:')
    .option('--title <text>', "the title (default: the collection's)")
    .option('--subtitle <text>', 'a line under the title')
    .option('--author <name>', 'for the title page')
    .option('--holder <name>', "the copyright's holder (default: the author)")
    .option('--year <year>', "the copyright's year", wholeNumber(1, 9999))
    .option('--isbn <isbn>', 'for the copyright page')
    .option('--notice <text>', 'free text for the copyright page')
    .option('--hints', 'add a first hint for each puzzle')
    .option('--walkthrough', 'add every step of each puzzle')
    .option('--omit <parts>', `leave out some of: ${PARTS.join(', ')}`, parseParts);
}

/** The settings file, if there is one, with the flags laid over it. */
export async function settingsFrom({
  settings: path,
  holder,
  year,
  isbn,
  notice,
  ...flags
}: SettingFlags): Promise<PrintSettings> {
  const text = path === undefined ? '{}' : unwrap(await readText(path), BAD_INPUT, path);
  const kept = unwrap(readSettings(text), BAD_INPUT, path);
  const given = Object.entries({ holder, year, isbn, text: notice }).filter(([, value]) => value !== undefined);
  const copyright = given.length > 0 ? { ...kept.copyright, ...Object.fromEntries(given) } : kept.copyright;
  return unwrap(checkSettings({ ...kept, ...flags, copyright }), BAD_INPUT);
}

function oneOf<Choice extends string | number>(choices: readonly Choice[]): (text: string) => Choice {
  return (text) => {
    const found = choices.find((choice) => String(choice) === text.trim().toLowerCase());
    if (found === undefined) throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
    return found;
  };
}

function parseInches(text: string): number {
  if (!/^\d*\.?\d+(in)?$/.test(text)) throw new InvalidArgumentError('Give a length in inches, such as 0.625.');
  return parseFloat(text);
}

function parseParts(text: string, earlier: PrintSettings['omit'] = []): PrintSettings['omit'] {
  return [...earlier, ...text.split(',').map(oneOf(PARTS))];
}

function parseRecipe(text: string, earlier: readonly Batch[] = []): Batch[] {
  const batches = text.split(',').map((batch): Batch => {
    const [, level, count, size] = /^([a-z]+):(\d+)(?::(\d+x\d+))?$/.exec(batch.trim().toLowerCase()) ?? [];
    if (!level)
      throw new InvalidArgumentError('Give each batch as LEVEL:COUNT or LEVEL:COUNT:WxH, such as hard:60:12x16.');
    const levels = new Set([...LEVELS.standard, ...LEVELS.classic]);
    return { level: oneOf([...levels])(level), count: wholeNumber(1, LIMITS.bookPuzzles)(count), size };
  });
  return [...earlier, ...batches];
}
