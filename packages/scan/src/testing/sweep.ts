import { type Puzzle, writeRows } from '@hashi-kit/engine';
import type { Canvas } from '@napi-rs/canvas';
import { scan } from '../scan.ts';
import { drawPage, photograph, pixelsOf, puzzleFor, spoilt } from './pictures.ts';

export type Kind = 'clean' | 'photo';
export type Outcome = 'exact' | 'sound but doubted' | 'wrong and doubted' | 'refused' | 'wrong and sure';

/** The sizes run from 5×5 to 25×25, and every fourth puzzle has a spoilt clue. */
export function pictureFor(kind: Kind, seed: number): { puzzle: Puzzle; canvas: Canvas } {
  const sound = puzzleFor(seed, 5 + (seed % 21));
  const puzzle = seed % 4 === 3 ? spoilt(sound, seed) : sound;
  const page = drawPage([puzzle], seed);
  return { puzzle, canvas: kind === 'photo' ? photograph(page, seed) : page };
}

export function outcomeOf(kind: Kind, seed: number): Outcome {
  const { puzzle, canvas } = pictureFor(kind, seed);
  const read = scan(pixelsOf(canvas));
  if (!read.ok) return 'refused';
  const [board] = read.value;
  const isDoubted = board.islands.some(({ isDoubtful }) => isDoubtful);
  const isExact = writeRows(board.puzzle).join() === writeRows(puzzle).join();
  if (isExact) return isDoubted && board.hasSolution ? 'sound but doubted' : 'exact';
  return isDoubted ? 'wrong and doubted' : 'wrong and sure';
}
