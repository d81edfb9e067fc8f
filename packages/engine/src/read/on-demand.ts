import { openOwnJson } from '../import/json/own-json.ts';
import { plainTextOf } from '../import/plain-text.ts';
import type { AddNote, PuzzleSource } from '../import/source.ts';
import type { Result } from '../rules/result.ts';
import type { ReadOptions } from './read.ts';

/**
 * Like `openPuzzleFile`, for a short run, in which loading the readers takes longer than reading. Text in UTF-8 loads no
 * other encoding, and our own JSON no other format.
 */
export async function openOnDemand(
  input: string | Uint8Array,
  note: AddNote,
  options: ReadOptions,
): Promise<Result<PuzzleSource>> {
  const text = options.encoding || options.otherReading ? undefined : plainTextOf(input);
  if (text === undefined) return (await import('./read.ts')).openPuzzleFile(input, note, options);
  return openOwnJson(text) ?? (await import('../import/detect.ts')).openText(text, note);
}

/** Whether an argument is a puzzle itself, and not the name of a file. */
export async function spellsPuzzle(argument: string): Promise<boolean> {
  return (await import('../import/detect.ts')).isInlinePuzzle(argument);
}
