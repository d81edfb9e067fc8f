import { fail, type Result } from './result.ts';

/** The largest input that is accepted. */
export const LIMITS = {
  /** Cells along either side of a board. */
  side: 200,
  islands: 10_000,
  fileBytes: 50_000_000,
  filePuzzles: 100_000,
  bookPuzzles: 5_000,
} as const;

/** Returns an error if a board cannot have this size. Call it before allocating anything for the board. */
export function refuseSize(width: number, height: number): Result<never> | undefined {
  if (width > LIMITS.side || height > LIMITS.side) {
    return fail('board-too-large', `A ${width}×${height} board is over the limit of ${LIMITS.side}×${LIMITS.side}.`);
  }
  if (![width, height].every((side) => Number.isInteger(side) && side > 0)) {
    return fail('bad-size', `A board cannot be ${width}×${height}: each side is a whole number from 1.`);
  }
  return undefined;
}
