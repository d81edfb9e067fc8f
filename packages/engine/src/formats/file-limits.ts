import { LIMITS } from '../rules/limits.ts';
import { fail, type Result } from '../rules/result.ts';

/** The refusal of a file of this many bytes, if there is one. Ask before reading it. */
export function refuseBytes(bytes: number): Result<never> | undefined {
  if (bytes <= LIMITS.fileBytes) return undefined;
  return fail('file-too-large', `The file is over the limit of ${LIMITS.fileBytes / 1e6} MB.`);
}

/** The refusal of a file of this many puzzles, if there is one. */
export function refuseCount(puzzles: number): Result<never> | undefined {
  if (puzzles <= LIMITS.filePuzzles) return undefined;
  return fail('too-many-puzzles', `The file is over the limit of ${LIMITS.filePuzzles.toLocaleString('en')} puzzles.`);
}
