import { slugOf } from '@hashi-kit/embed';
import { extname, join } from 'node:path';
import { writeCode, writeRows } from '@hashi-kit/engine';
import { type Command, Option } from 'commander';
import { refuseMisnamed, refuseToReplace, spareInput, statOf } from '../destination.ts';
import { NOT_DONE, report, usageError } from '../failure.ts';
import { type InputPuzzle, openInput } from '../input.ts';
import { examples, filesArgument, forceOption, jsonOption, wholeNumber } from '../options.ts';
import { makeFolder, printJson, writeWhole } from '../output.ts';
import { drawPicture, parseLength, type PictureOptions } from '../picture.ts';
import { formatOfPath, holdsDates, openPuzzleOutput, PUZZLE_FORMATS, type PuzzleFormat } from '../puzzle-output.ts';
import { withProgress } from '../terminal/progress.ts';

const PICTURE_FORMATS = ['svg', 'png'] as const;
type PictureFormat = (typeof PICTURE_FORMATS)[number];

interface ConvertOptions extends PictureOptions {
  readonly to?: PuzzleFormat | PictureFormat;
  readonly output?: string;
  readonly force?: boolean;
  readonly json?: boolean;
}

export function addConvert(program: Command): void {
  program
    .command('convert')
    .summary('rewrite puzzles in another format, or draw them')
    .description('Rewrite puzzles in another format, or draw them as SVG or PNG.')
    .addArgument(filesArgument())
    .addOption(
      new Option('--to <format>', "the format, if the output's name does not show it").choices([
        ...PUZZLE_FORMATS,
        ...PICTURE_FORMATS,
      ]),
    )
    .option('-o, --output <path>', 'the file to write, or the folder for several pictures (default: standard output)')
    .option('--solution', 'draw the bridges too')
    .option('--width <length>', "the picture's width in mm, cm, in, pt or px", parseLength)
    .option('--dpi <number>', "a PNG's resolution (default: 300 for a width on paper, else 96)", wholeNumber(1, 9600))
    .addOption(forceOption())
    .addOption(jsonOption())
    .addHelpText(
      'after',
      examples(
        'hashi convert puzzle.csv --to puzzlink',
        'hashi convert puzzle.txt --to png --width 80mm --solution -o answer.png',
        'hashi convert collection.json --to svg -o pictures',
      ),
    )
    .action(convert);
}

async function convert(files: string[], options: ConvertOptions): Promise<void> {
  const { output = '-', solution, width, dpi } = options;
  const format = options.to ?? PICTURE_FORMATS.find((kind) => hasExtension(output, kind)) ?? formatOfPath(output);
  if (!format)
    throw usageError(`Say which format to write: --to ${[...PUZZLE_FORMATS, ...PICTURE_FORMATS].join('|')}.`);
  if (format === 'svg' || format === 'png') return drawAll(files, format, options);
  if (solution || width || dpi)
    throw usageError('--solution, --width and --dpi are for pictures: --to svg or --to png.');
  return rewriteAll(files, format, options);
}

async function rewriteAll(
  files: string[],
  format: PuzzleFormat,
  { output = '-', json, force }: ConvertOptions,
): Promise<void> {
  const input = await openInput(files);
  const file = await openPuzzleOutput(json && output === '-' ? undefined : output, format, input, force);
  for (const entry of withProgress('Converting', input.count, input.puzzles())) {
    const piece = await file.add(entry);
    if (!piece.ok) report(piece.error, NOT_DONE, entry.where);
    else if (json) await printJson({ ...describe(entry), text: holdsDates(format) ? undefined : piece.value.trim() });
  }
  spareInput(files, output);
  await file.close();
}

async function drawAll(files: string[], format: PictureFormat, options: ConvertOptions): Promise<void> {
  const { output = '-', json } = options;
  refuseMisnamed(output, format);
  refuseToReplace(files, output);
  const input = await openInput(files);
  if (output === '-' && (input.count > 1 || json || (format === 'png' && process.stdout.isTTY))) {
    throw usageError(
      `Say where to write ${input.count > 1 ? 'the pictures: -o FOLDER' : `the picture: -o FILE.${format}`}.`,
    );
  }
  const isFolder =
    /[/\\]$/.test(output) || statOf(output)?.isDirectory() || (input.count > 1 && !hasExtension(output, format));
  for (const entry of withProgress('Drawing', input.count, input.puzzles())) {
    const picture = await drawPicture(entry, format, options);
    if (!picture.ok) {
      report(picture.error, NOT_DONE, entry.where);
      continue;
    }
    const number = String(entry.number).padStart(String(input.count).length, '0');
    let path = output;
    if (isFolder) {
      await makeFolder(output);
      path = join(
        output,
        `${[number, slugOf(entry.name), options.solution && 'solution'].filter(Boolean).join('-')}.${format}`,
      );
    } else if (input.count > 1) path = output.replace(/\.\w+$/, (extension) => `-${number}${extension}`);
    await writeWhole(path, picture.value);
    if (json) await printJson({ ...describe(entry), file: path });
  }
}

function describe({ label, puzzle }: InputPuzzle): object {
  return { name: label, code: writeCode(puzzle), rows: writeRows(puzzle) };
}

function hasExtension(path: string, extension: string): boolean {
  return extname(path).toLowerCase() === `.${extension}`;
}
