// What `book` and `panel` share: their flags for language and type, and running a job of the print package.
import { basename } from 'node:path';
import { type Collection, LIMITS, type Result } from '@hashi-kit/engine';
import type { OwnFonts, PrintOptions, PrintProgress, PrintSettings } from '@hashi-kit/print';
import type * as Print from '@hashi-kit/print/internal';
import { DESIGNS, LANGUAGES, readWords } from '@hashi-kit/print/internal/settings';
import { type Command, InvalidArgumentError, Option } from 'commander';
import { readAsset } from '../assets.ts';
import { BAD_INPUT, CommandError, NOT_DONE, unwrap } from '../failure.ts';
import { openInput, readBytes, readText } from '../input.ts';
import { type Progress, startProgress } from '../terminal/progress.ts';
import { listOf } from '../options.ts';

const PHASES: Readonly<Record<PrintProgress['phase'], string>> = {
  generating: 'Generating',
  grading: 'Grading',
  checking: 'Checking pages',
  painting: 'Painting pages',
};

/** Errors that are not the fault of the input or the flags. */
const NOT_THE_USERS: readonly string[] = ['cannot-generate', 'fonts-missing'];

export function oneOf<Choice extends string | number>(choices: readonly Choice[]): (text: string) => Choice {
  return (text) => {
    const found = choices.find((choice) => String(choice) === text.trim().toLowerCase());
    if (found === undefined) throw new InvalidArgumentError(`Choose from ${choices.join(', ')}.`);
    return found;
  };
}

export function choice(flags: string, purpose: string, choices: readonly (string | number)[]): Option {
  return new Option(flags, purpose).choices(choices.map(String)).argParser(oneOf(choices));
}

/** A parser for a list that is parted by commas or spaces, or given by repeating its flag. */
export function someOf<Choice extends string>(
  choices: readonly Choice[],
): (text: string, earlier?: Choice[]) => Choice[] {
  return (text, earlier = []) => [...earlier, ...listOf(text).map(oneOf(choices))];
}

export interface TypeFlags {
  readonly words?: string;
  readonly bodyFont?: string;
  readonly italicFont?: string;
  readonly boldFont?: string;
  readonly headingFont?: string;
}

export function addTypeFlags(command: Command): void {
  command
    .optionsGroup('Language and type:')
    .addOption(choice('--lang <language>', 'en by default; ja needs --font', LANGUAGES))
    .option('--words <file>', 'a JSON file of replacements for our words, such as {"level.easy": "Gentle"}')
    .addOption(choice('--design <name>', 'the look, classic by default', DESIGNS))
    .option('--font <file>', 'a .ttf or .otf font, for characters beyond Latin, Greek and Cyrillic')
    .option('--body-font <file>', 'your own font for text')
    .option('--italic-font <file>', 'its italic')
    .option('--bold-font <file>', 'its bold')
    .option('--heading-font <file>', 'your own font for titles and headings');
}

/** Earlier fields with some flags laid over them. A flag that was left out changes nothing. */
export function overlay<Fields extends object>(kept: Fields | undefined, flags: Fields): Fields | undefined {
  const given = Object.entries(flags).filter(([, value]) => value !== undefined);
  return given.length > 0 ? ({ ...kept, ...Object.fromEntries(given) } as Fields) : kept;
}

/** Turns the type flags among some flags into the settings `fonts` and `words`, over those that are kept. */
export async function withTypeSettings<Flags extends TypeFlags>(
  { words: path, bodyFont: body, italicFont: italic, boldFont: bold, headingFont: heading, ...rest }: Flags,
  kept: PrintSettings = {},
): Promise<Omit<Flags, keyof TypeFlags> & Pick<PrintSettings, 'fonts' | 'words'>> {
  const text = path === undefined ? '{}' : unwrap(await readText(path), BAD_INPUT, path);
  const words = unwrap(readWords(text), BAD_INPUT, path);
  return {
    ...rest,
    fonts: overlay<OwnFonts>(kept.fonts, { body, italic, bold, heading }),
    words: overlay(kept.words, words),
  };
}

/** The puzzles of some files, and how many of their entries, or whole files, could not be read. */
export async function readEntries(files: readonly string[], most = Infinity): Promise<Collection & { unread: number }> {
  const { title, extra, count, puzzles } = await openInput(files);
  const hasBadFile = Boolean(process.exitCode);
  if (count > most) {
    const message = `${count} puzzles are over the limit of ${LIMITS.bookPuzzles} in a book.`;
    throw new CommandError({ code: 'too-many-puzzles', message }, BAD_INPUT);
  }
  const entries = [...puzzles()];
  if (files.length > 0 && entries.length === 0)
    throw new CommandError({ code: 'no-puzzle', message: 'No puzzle was read.' }, BAD_INPUT);
  return { title, extra, entries, unread: count - entries.length + Number(hasBadFile) };
}

interface PrintTools {
  readonly print: typeof Print;
  readonly fonts: Print.Fonts;
  readonly options: Pick<PrintOptions, 'font' | 'onProgress'>;
  readonly source: Print.FileSource;
}

/** Runs a print job under a progress bar. `onRead` hears of each file that the job reads. An error ends the command. */
export async function runPrintJob<T>(
  fontPath: string | undefined,
  job: (tools: PrintTools) => Promise<Result<T>>,
  onRead?: (name: string) => void,
): Promise<T> {
  const font = fontPath === undefined ? undefined : unwrap(await readBytes(fontPath), BAD_INPUT, fontPath);
  // Loaded only now, so that the help and a mistyped flag need no pdfkit.
  const print = await import('@hashi-kit/print/internal');
  const fonts = unwrap(await print.loadFonts(({ pathname }) => readAsset(`fonts/${basename(pathname)}`)), NOT_DONE);
  unwrap(print.addFont(fonts, font), BAD_INPUT, fontPath);

  let current: { phase: PrintProgress['phase']; bar: Progress } | undefined;
  const onProgress = ({ phase, done, total }: PrintProgress): void => {
    if (current?.phase !== phase) {
      current?.bar.stop();
      current = { phase, bar: startProgress(PHASES[phase], total) };
    }
    current.bar.update(done);
  };
  const noting =
    <Content>(read: (name: string) => Content) =>
    (name: string): Content => {
      onRead?.(name);
      return read(name);
    };
  const source = { bytes: noting(readBytes), text: noting(readText) };
  const result = await job({ print, fonts, options: { font, onProgress }, source }).finally(() => current?.bar.stop());
  return unwrap(result, !result.ok && NOT_THE_USERS.includes(result.error.code) ? NOT_DONE : BAD_INPUT);
}
