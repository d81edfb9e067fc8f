// Whole commands on an input of a usual size and on one ten times as large. Starting Node is taken off both.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { numberIslands, writeCode } from '@hashi-kit/engine';
import { seededRandom } from '../packages/engine/src/compose/random.ts';
import { scatter } from '../packages/engine/src/compose/scatter.ts';
import { hashi } from './commands.ts';
import { generated } from './puzzles.ts';
import { duration, megabytes, rounded, type Row } from './row.ts';
import { inScratchFolder } from './scratch.ts';

const DISTINCT = 1000;

export function scalingRows(): Row[] {
  const boards = [fiendishBoard(63, 800), fiendishBoard(200, 8000)];
  const codes = Array.from({ length: DISTINCT }, (_, seed) => `${writeCode(generated({ level: 'hard', seed }))}\n`);
  const files = [10_000, 100_000].map((count) => codes.join('').repeat(count / DISTINCT));
  return [
    compare('check a board of 800 islands, and of 8,000', ['check', '--json'], boards),
    compare('grade --trace a board of 800 islands, and of 8,000', ['grade', '--trace', '--json'], boards),
    compare('check a file of 10,000 puzzles, and of 100,000', ['check', '--json'], files),
  ];
}

function compare(what: string, command: readonly string[], inputs: readonly string[]): Row {
  const idle = hashi(['--version']);
  const [usual, large] = inputs.map((input) =>
    inScratchFolder((cwd) => {
      writeFileSync(join(cwd, 'input.txt'), input);
      const { ms, peakBytes } = hashi([...command, 'input.txt'], { cwd });
      return { ms: ms - idle.ms, bytes: peakBytes - idle.peakBytes };
    }),
  );
  return {
    what: `Tenfold: ${what}`,
    ours: [usual, large].map(({ ms, bytes }) => `${duration(ms)}, ${megabytes(bytes)}`).join('; '),
    ratio: `${rounded(large.ms / usual.ms)}× time, ${rounded(large.bytes / usual.bytes)}× memory`,
  };
}

/** The generator stops at 60×60, so this scatters islands as it does and numbers them. */
function fiendishBoard(side: number, islands: number): string {
  const random = seededRandom(1);
  let layout;
  while (!layout) layout = scatter({ width: side, height: side, fewest: islands, most: islands }, random);
  const numbered = numberIslands(layout, { level: 'fiendish' });
  if (!numbered.ok) throw new Error(numbered.error.message);
  return writeCode(numbered.value.puzzle);
}
