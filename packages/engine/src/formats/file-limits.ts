import { LIMITS } from '../rules/limits.ts';
import { fail, type Problem, type Result } from '../rules/result.ts';

/** The refusal of a file of this many bytes, if there is one. Ask before reading it. */
export function refuseBytes(bytes: number): Result<never> | undefined {
  if (bytes <= LIMITS.fileBytes) return undefined;
  return fail('file-too-large', `The file is over the limit of ${LIMITS.fileBytes / 1e6} MB.`);
}

export const TOO_MANY_PUZZLES: Problem = {
  code: 'too-many-puzzles',
  message: `The file is over the limit of ${LIMITS.filePuzzles / 1000},000 puzzles.`,
};

/** The refusal of a file of this many puzzles, if there is one. */
export function refuseCount(puzzles: number): Result<never> | undefined {
  return puzzles > LIMITS.filePuzzles ? { ok: false, error: TOO_MANY_PUZZLES } : undefined;
}
