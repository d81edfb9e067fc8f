import { dirname, isAbsolute, join, relative, sep } from 'node:path';
import { type Level, LEVELS, LIMITS, type Style } from '@hashi-kit/engine';
import type { Batch, CoverSettings, OwnPages, PrintSettings, Section } from '@hashi-kit/print';
import {
  checkSettings,
  DESIGNS,
  LAYOUTS,
  mapFileNames,
  PALETTE_NAMES,
  PARTS,
  PER_PAGE,
  pointsIn,
  PRINTERS,
  readSettings,
  TRIMS,
  writeSettings,
} from '@hashi-kit/print/internal/settings';
import { type Command, InvalidArgumentError } from 'commander';
import { BAD_INPUT, unwrap, usageError } from '../failure.ts';
import { excludeOption, styleOption } from '../generation/flags.ts';
import { readText } from '../input.ts';
import { listOf, wholeNumber } from '../options.ts';
import { addTypeFlags, choice, oneOf, overlay, someOf, type TypeFlags, withTypeSettings } from './printing.ts';

/** No flag has a default here, so that one left out leaves the settings file in force. */
export interface SettingFlags
  extends
    Omit<PrintSettings, 'copyright' | 'cover' | 'fonts' | 'words'>,
    Omit<CoverSettings, 'design' | 'picture' | 'art'>,
    TypeFlags {
  readonly settings?: string;
  readonly style?: Style;
  readonly holder?: string;
  readonly year?: number;
  readonly isbn?: string;
  readonly notice?: string;
  readonly coverDesign?: CoverSettings['design'];
  readonly coverPicture?: string;
  readonly coverArt?: string;
}

/** The field of `cover` that each of its flags sets. */
const COVER_FIELDS: Readonly<Record<string, keyof CoverSettings>> = {
  coverDesign: 'design',
  coverPicture: 'picture',
  coverArt: 'art',
  colours: 'colours',
  artArea: 'artArea',
  lettering: 'lettering',
  spineTitle: 'spineTitle',
  logo: 'logo',
  spine: 'spine',
  barcode: 'barcode',
};

const ALL_LEVELS = [...new Set([...LEVELS.standard, ...LEVELS.classic])];

export function addSettingFlags(command: Command): void {
  command
    .optionsGroup('Puzzles:')
    .option(
      '--recipe <batches>',
      'generate puzzles too, as LEVEL:COUNT[:WxH][:MIN-MAX], such as easy:40,hard:60:12x16:200-350',
      parseRecipe,
    )
    .addOption(styleOption("for the whole recipe: print is as full as a publisher's puzzles; game is the default"))
    .addOption(excludeOption())
    .option('--seed <text>', 'another seed gives other puzzles from a recipe (default: a random one)')
    .option('--refit', "replace a saved recipe's puzzles with ones that fit the page as it now is")
    .addOption(choice('--ladder <ladder>', 'the kind of levels', Object.keys(LEVELS)))
    .addOption(
      choice('--order <order>', 'a book is sorted by level and score, a sheet is as given', ['score', 'given']),
    )
    .option('--first-number <number>', "the first puzzle's number", wholeNumber(0, 99_999))
    .option('--own-numbers', 'a puzzle with a name such as "No. 412" keeps that number')
    .option('--dates', "print each puzzle's date")
    .option('--sections <kind>', 'level, size, or your own, such as "Warm-up:20,Giants:15x15,Last:hard"', parseSections)
    .option('--qr <address>', 'a QR code by each puzzle; the address may hold {number}, {name}, {date} or {code}')
    .optionsGroup('Pages:')
    .addOption(choice('--layout <layout>', 'by default a sheet for one puzzle, else a book', LAYOUTS))
    .addOption(choice('--printer <printer>', 'whose requirements to meet, home by default', PRINTERS))
    .addOption(choice('--trim <size>', 'by default a4 at home, else 6x9', TRIMS))
    .addOption(choice('--per-page <number>', 'puzzles on a page, 2 by default', PER_PAGE))
    .addOption(choice('--paper <paper>', "for the spine's width and the most pages", ['white', 'cream']))
    .option('--margin <inches>', 'the outer, top and bottom margins', parseInches)
    .option('--gutter <inches>', 'the inside margin (default: it grows with the page count)', parseInches)
    .option('--large-print', 'set text and clues in 16 pt or more')
    .option('--dots', 'print a dot in each cell of water (the default)')
    .option('--no-dots', 'leave the dots out')
    .optionsGroup('Parts:')
    .option('--title <text>', "the title (default: the collection's)")
    .option('--subtitle <text>', 'a line under the title')
    .option('--author <name>', 'for the title page')
    .option(
      '--volume <number>',
      "the book's number in its series; a higher one than in --settings starts the next",
      wholeNumber(1, 999),
    )
    .option('--title-picture <file>', 'a PNG or JPEG for the title page')
    .option('--before <file>', 'your own pages before the rules, in Markdown (repeatable)', addPages)
    .option('--after <file>', 'your own pages at the end, in Markdown (repeatable)', addPages)
    .option('--holder <name>', "the copyright's holder (default: the author)")
    .option('--year <year>', "the copyright's year", wholeNumber(1, 9999))
    .option('--isbn <isbn>', "for the copyright page and the cover's barcode")
    .option('--notice <text>', 'free text for the copyright page')
    .option('--hints', "add a hint at each puzzle's hardest place")
    .option('--walkthrough', 'add every step of each puzzle')
    .option('--omit <parts>', `leave out some of: ${PARTS.join(', ')}`, someOf(PARTS));
  addTypeFlags(command);
  command
    .optionsGroup('Cover:')
    .option('--cover <file>', 'write the cover as a PDF: a wrap for a paperback, or two pages for a home printer')
    .option('--cover-png <file>', "write its front as a PNG, for the shop's listing")
    .option(
      '--cover-template <file>',
      'write a blank PDF of its size, with the trim, spine, safe areas and barcode marked',
    )
    .option('--sample-pages <folder>', "write a few typical pages as PNGs, for the shop's listing")
    .addOption(choice('--cover-design <name>', "its look (default: the book's)", DESIGNS))
    .option(
      '--colours <colours>',
      `${PALETTE_NAMES.join(', ')}, or BACKGROUND[,ACCENT[,TEXT]] as #rrggbb`,
      parseColours,
    )
    .option('--back-text <file>', 'text for the back, in Markdown')
    .option('--cover-picture <file>', 'a PNG or JPEG in place of the drawing on the front')
    .option('--cover-art <file>', 'your own PNG or JPEG over the whole front or the whole wrap')
    .addOption(choice('--art-area <area>', 'what the art fills (default: by its shape)', ['front', 'wrap']))
    .option('--lettering', 'set our words over the art (the default)')
    .option('--no-lettering', 'the art has its own words')
    .option('--spine-title <text>', 'a shorter title for the spine')
    .option('--logo <file>', 'a PNG or JPEG for the front and the back')
    .option('--spine <length>', "the spine's width, such as 0.42in or 10.7mm; IngramSpark needs it", parseSpine)
    .option('--barcode', "draw the ISBN's barcode (default: unless the printer adds its own)")
    .option('--no-barcode', 'leave its place empty');
}

/** The settings file, if there is one. Files' names are made relative to the current folder. */
export async function readSaved(path?: string): Promise<PrintSettings> {
  const text = path === undefined ? '{}' : unwrap(await readText(path), BAD_INPUT, path);
  return mapFileNames(unwrap(readSettings(text), BAD_INPUT, path), (name) =>
    isAbsolute(name) ? name : join(dirname(path!), name),
  );
}

/** Settings with the flags laid over them. */
export async function withFlags(kept: PrintSettings, { style, ...given }: SettingFlags): Promise<PrintSettings> {
  delete given.settings;
  const { holder, year, isbn, notice, backText: backPath, ...others } = await withTypeSettings(given, kept);
  const backText = backPath === undefined ? undefined : unwrap(await readText(backPath), BAD_INPUT, backPath);
  const flags: Record<string, unknown> = {};
  const coverFields: Record<string, unknown> = { backText };
  for (const [flag, value] of Object.entries(others)) {
    if (flag in COVER_FIELDS) coverFields[COVER_FIELDS[flag]] = value;
    else flags[flag] = value;
  }
  const copyright = overlay(kept.copyright, { holder, year, isbn, text: notice });
  const cover = overlay<CoverSettings>(kept.cover, coverFields);
  const settings = { ...kept, ...flags, copyright, cover: given.spine ? { ...cover, spineFor: undefined } : cover };
  if (style && !settings.recipe?.length)
    throw usageError('--style is for the puzzles of a --recipe. For the look of the pages, use --design.');
  if (style) settings.recipe = settings.recipe?.map((batch) => ({ ...batch, style }));
  return unwrap(checkSettings(settings), BAD_INPUT);
}

/** The text of a settings file for a place, with files' names relative to it, so that the folder can be moved whole. */
export function settingsFor(path: string, settings: PrintSettings): string {
  return writeSettings(mapFileNames(settings, (name) => relative(dirname(path), name).replaceAll(sep, '/')));
}

function parseInches(text: string): number {
  if (!/^\d*\.?\d+(in)?$/.test(text)) throw new InvalidArgumentError('Give a length in inches, such as 0.625.');
  return parseFloat(text);
}

/** With no unit it is in inches, as the margins are. */
function parseSpine(text: string): number {
  const points = pointsIn(/[a-z]/i.test(text) ? text : `${text}in`);
  if (!(points > 0 && points <= 288))
    throw new InvalidArgumentError('Give a length up to 4 in, such as 0.42in or 10.7mm.');
  return Number((points / 72).toFixed(5));
}

function parseColours(text: string): CoverSettings['colours'] {
  const [background, accent, ink, ...rest] = text
    .trim()
    .split(/(?:\s*,\s*|\s+(?![\s(]))(?![^(]*\))/)
    .map((colour) => colour.replace(/^(?=[\da-f]{6}$)/i, '#'));
  if (/^(#|cmyk)/i.test(background) && rest.length === 0) return { background, accent, text: ink };
  const name = PALETTE_NAMES.find((palette) => palette === text.trim().toLowerCase());
  if (name) return name;
  throw new InvalidArgumentError(
    `Choose from ${PALETTE_NAMES.join(', ')}, or give BACKGROUND[,ACCENT[,TEXT]], such as "#12395f,#ffc533".`,
  );
}

function parseSections(text: string): PrintSettings['sections'] {
  if (text === 'level' || text === 'size') return text;
  // A title may have spaces in it, so a space ends a section only after a count, a level or a size.
  return text.split(/,|(?<=:\s*\w+)\s+(?=[^\s:,])/).map((section) => {
    const [title, ...conditions] = section.split(':').map((part) => part.trim());
    const fields = conditions.map((condition) => {
      if (/^\d+$/.test(condition)) return { count: Number(condition) };
      if (/^\d+x\d+$/.test(condition)) return { size: condition };
      if (ALL_LEVELS.includes(condition as Level)) return { level: condition };
      throw new InvalidArgumentError(
        'After a title and a colon, give a count, a level or a size, as in "Warm-up:20,Giants:15x15".',
      );
    });
    return Object.assign({ title }, ...fields) as Section;
  });
}

function addPages(file: string, earlier: readonly OwnPages[] = []): OwnPages[] {
  return [...earlier, { file }];
}

function parseRecipe(text: string, earlier: readonly Batch[] = []): Batch[] {
  const batches = listOf(text).map((batch): Batch => {
    const [, level, count, size, score] =
      /^([a-z]+):(\d+)(?::(\d+x\d+))?(?::(\d+-\d+))?$/.exec(batch.toLowerCase()) ?? [];
    if (!level)
      throw new InvalidArgumentError(
        'Give each batch as LEVEL:COUNT or LEVEL:COUNT:WxH, such as hard:60:12x16. A range of scores may follow: hard:60:150-250.',
      );
    return { level: oneOf(ALL_LEVELS)(level), count: wholeNumber(1, LIMITS.bookPuzzles)(count), size, score };
  });
  return [...earlier, ...batches];
}
