import * as fc from 'fast-check';
import { Network } from '../../compose/network.ts';
import { type Random, seededRandom, shuffledRange } from '../../compose/random.ts';
import type { Puzzle } from '../puzzle.ts';

/**
 * A small board whose islands may touch. Most are read off a real network; some then lose clues to `?` or have two
 * changed, and layouts that take no network get clues at random. So all three verdicts are common.
 */
export function smallBoard(seed: string | number, { side = 6, most = 11 } = {}): Puzzle {
  const random = seededRandom(seed);
  const width = 1 + Math.max(random(side), random(side));
  const height = 1 + Math.max(random(side), random(side));
  const cells = shuffledRange(width * height, random).slice(0, Math.max(random(most + 1), random(most + 1)));
  const islands = cells
    .sort((a, b) => a - b)
    .map((at) => ({ row: Math.floor(at / width), col: at % width, clue: 1 + random(4) }));
  const network = new Network({ width, height, islands }, random);
  return spoil(islands.length > 1 && network.plant() ? network.puzzle() : { width, height, islands }, random);
}

function spoil(puzzle: Puzzle, random: Random): Puzzle {
  const islands = [...puzzle.islands];
  const rewrite = (clueFor: (clue: number) => number | null) => {
    const at = random(islands.length);
    islands[at] = { ...islands[at], clue: clueFor(islands[at].clue ?? 1) };
  };
  if (islands.length > 0 && random(4) === 0)
    for (let n = 0; n < 2; n++) rewrite((clue) => (clue > 1 && random(2) ? clue - 1 : Math.min(8, clue + 1)));
  while (islands.length > 0 && random(4) === 0) rewrite(() => null);
  return { ...puzzle, islands };
}

export const smallBoards = (options?: Parameters<typeof smallBoard>[1]) =>
  fc.noBias(fc.noShrink(fc.nat())).map((seed) => smallBoard(seed, options));
