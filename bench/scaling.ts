// Whole commands on an input of a usual size and on one ten times as large. Starting up is taken off both.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { numberIslands, type Puzzle, writeCode } from '@hashi-kit/engine';
import { seededRandom } from '../packages/engine/src/compose/random.ts';
import { scatter } from '../packages/engine/src/compose/generate/scatter.ts';
import { hashi } from './commands.ts';
import { generated } from './puzzles.ts';
import { duration, megabytes, rounded, type Row } from './row.ts';
import { inScratchFolder } from './scratch.ts';

const DISTINCT = 1000;
const ROUNDS = 3;
/** A command's run on this puzzle is all start-up. */
const TINY = '6x6:3a2b1f4d3f2a2b1f';

export function scalingRows(): Row[] {
  const boards = [fiendishBoard(63, 800), fiendishBoard(200, 8000)];
  const shapes = [shapeOf(63, 1000), shapeOf(200, 10_000)].map((shape) => writeCode(shape));
  const codes = Array.from({ length: DISTINCT }, (_, seed) => `${writeCode(generated({ level: 'hard', seed }))}\n`);
  const files = [10_000, 100_000].map((count) => codes.join('').repeat(count / DISTINCT));
  return [
    compare('check a board of 800 islands, and of 8,000', ['check', '--json'], boards),
    compare('grade --trace a board of 800 islands, and of 8,000', ['grade', '--trace', '--json'], boards),
    compare('number a shape of 1,000 islands, and of 10,000', ['number', '--json'], shapes),
    compare('check a file of 10,000 puzzles, and of 100,000', ['check', '--json'], files),
  ];
}

function compare(what: string, command: readonly string[], inputs: readonly string[]): Row {
  const [idle, ...runs] = [TINY, ...inputs].map((input) =>
    inScratchFolder((cwd) => {
      writeFileSync(join(cwd, 'input.txt'), input);
      return Array.from({ length: ROUNDS }, () => hashi([...command, 'input.txt'], { cwd })).sort(
        (a, b) => a.ms - b.ms,
      )[0];
    }),
  );
  const [usual, large] = runs.map(({ ms, peakBytes }) => ({ ms: ms - idle.ms, bytes: peakBytes - idle.peakBytes }));
  return {
    what: `Tenfold: ${what}`,
    ours: [usual, large].map(({ ms, bytes }) => `${duration(ms)}, ${megabytes(bytes)}`).join('; '),
    ratio: `${rounded(large.ms / usual.ms)}× time, ${rounded(large.bytes / usual.bytes)}× memory`,
  };
}

/** Blank islands, scattered as the generator would if it went past 60×60. */
function shapeOf(side: number, islands: number): Puzzle {
  const random = seededRandom(1);
  let layout;
  while (!layout) layout = scatter({ width: side, height: side, fewest: islands, most: islands }, random);
  return layout;
}

function fiendishBoard(side: number, islands: number): string {
  const numbered = numberIslands(shapeOf(side, islands), { level: 'fiendish' });
  if (!numbered.ok) throw new Error(numbered.error.message);
  return writeCode(numbered.value.puzzle);
}
