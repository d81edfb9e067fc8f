import { writeRows } from '@hashi-kit/engine';
import { drawPage, photograph, puzzleFor } from '@hashi-kit/scan/testing/pictures.ts';
import { type Kind, type Outcome, outcomeOf } from '@hashi-kit/scan/testing/sweep.ts';
import { hashi } from './commands.ts';
import { duration, megabytes, type Row } from './row.ts';

/** Five of each size from 5×5 to 25×25. The tests use other seeds. */
const SEEDS = Array.from({ length: 105 }, (_, index) => 2100 + index);

export function scanRows(): Row[] {
  return [
    photoRow(),
    accuracyRow('clean', 'clean pictures'),
    accuracyRow('photo', 'slanted, shadowed, blurred photos'),
  ];
}

function photoRow(): Row {
  const puzzle = puzzleFor('bench', 15);
  const input = photograph(drawPage([puzzle], 0, 120), 0, [3000, 4000]).toBuffer('image/jpeg', 90);
  const { stdout, ms, peakBytes } = hashi(['scan', '-'], { input });
  if (stdout.trim() !== writeRows(puzzle).join('\n')) throw new Error('The photo was misread.');
  return { what: '`hashi scan`, a 12-megapixel JPEG', ours: `${duration(ms)}, ${megabytes(peakBytes)}` };
}

function accuracyRow(kind: Kind, name: string): Row {
  const outcomes = SEEDS.map((seed) => outcomeOf(kind, seed));
  const count = (...wanted: Outcome[]): number => outcomes.filter((outcome) => wanted.includes(outcome)).length;
  return {
    what: `Reading ${SEEDS.length} ${name}`,
    ours: `${count('exact', 'sound but doubted')} exact, ${count('sound but doubted')} of them sound but doubted, ${count('wrong and sure')} wrong and sure`,
  };
}
