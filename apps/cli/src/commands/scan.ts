import { basename } from 'node:path';
import { writeCode } from '@hashi-kit/engine/formats';
import { describeCell } from '@hashi-kit/engine/internal/rules';
import { writeRows } from '@hashi-kit/engine/rules';
import type { ScannedBoard } from '@hashi-kit/scan';
import type { Command } from 'commander';
import { refuseMisnamed, refuseToReplace } from '../destination.ts';
import { BAD_INPUT, NOT_DONE, note, raiseExitCode, unwrap, usageError } from '../failure.ts';
import { readBytes } from '../input.ts';
import { examples, jsonOption, wholeNumber } from '../options.ts';
import { printJson, writeWhole } from '../output.ts';

interface ScanOptions {
  readonly output: string;
  readonly board?: number;
  readonly json?: boolean;
}

const MOST_DOUBTS_TOLD = 20;

export function addScan(program: Command): void {
  program
    .command('scan')
    .summary('read a puzzle from a screenshot or a photo')
    .description(
      'Read a puzzle from a picture, and print its grid. Clues are given as they are seen, right or wrong. ' +
        'Exits with 1 if an island is doubtful, and with 2 if the picture has no whole puzzle.',
    )
    .argument('<picture>', 'a PNG, JPEG or WebP file, or - for standard input')
    .option('-o, --output <file>', 'write the grid to this file', '-')
    .option('--board <number>', 'which of several boards to read (default: 1)', wholeNumber(1, 999))
    .addOption(jsonOption())
    .addHelpText('after', examples('hashi scan photo.jpg', 'hashi scan page.png --board 2 -o puzzle.txt'))
    .action(scanPicture);
}

async function scanPicture(file: string, { output, board: chosen, json }: ScanOptions): Promise<void> {
  refuseToReplace([file], output);
  refuseMisnamed(output, 'grid');
  const where = file === '-' ? '(standard input)' : file;
  const bytes = unwrap(await readBytes(file), BAD_INPUT, where);
  // The help lists every command, and should not load the reader for that.
  const [{ decodePicture }, { scan }] = await Promise.all([import('../decode-picture.ts'), import('@hashi-kit/scan')]);
  const boards = unwrap(scan(unwrap(await decodePicture(bytes), BAD_INPUT, where)), BAD_INPUT, where);
  const board = boards.at((chosen ?? 1) - 1);
  if (!board) throw usageError(`There is no board ${chosen}. The picture has ${boards.length}.`);

  const rows = writeRows(board.puzzle);
  const doubtful = board.islands.filter(({ isDoubtful }) => isDoubtful).map(({ row, col }) => [row, col]);
  if (!json || output !== '-') await writeWhole(output, `${rows.join('\n')}\n`);
  if (json) await printJson({ name: basename(where), code: writeCode(board.puzzle), rows, doubtful });
  if (boards.length > 1 && !chosen) {
    const list = boards.map(({ puzzle }, index) => `${index + 1} (${puzzle.width}×${puzzle.height})`).join(', ');
    note(`The picture has ${boards.length} boards, and this is the first. Choose with --board: ${list}.`, where);
  }
  tellDoubts(board, where);
}

function tellDoubts({ islands, hasSolution }: ScannedBoard, where: string): void {
  if (!hasSolution) note('As read, the puzzle has no solution. It has a mistake in it, or was misread.', where);
  const doubtful = islands.filter(({ isDoubtful }) => isDoubtful);
  if (doubtful.length > 0) raiseExitCode(NOT_DONE);
  for (const island of doubtful.slice(0, MOST_DOUBTS_TOLD)) {
    note(`Compare ${describeCell(island)} with the picture. It was read as ${island.clue ?? 'empty'}.`, where);
  }
  if (doubtful.length > MOST_DOUBTS_TOLD) note(`${doubtful.length - MOST_DOUBTS_TOLD} more are doubtful.`, where);
}
