import { fail, ok, type Problem, type Result } from '../rules/result.ts';
import type { Entry } from './entry.ts';

/** Puzzles in order, as a collection file holds them. */
export interface Collection {
  readonly title?: string;
  readonly entries: readonly Entry[];
  /** Fields that we do not know, kept so that they can be written back. */
  readonly extra?: Record<string, unknown>;
}

/** The kinds of input. A list of mixed codes and links has the format of its first. */
export type Format =
  | 'collection'
  | 'jsonl'
  | 'code'
  | 'grid'
  | 'puzzlink'
  | 'pzprv3'
  | 'tatham'
  | 'list'
  | 'json'
  | 'conceptis'
  | 'table'
  | 'workbook'
  | 'janko'
  | 'pencilbox'
  | 'penpa';

/** What was read from a file. */
export interface Reading extends Collection {
  readonly format: Format;
  /** The entries of a list that could not be read. The others are in `entries`. */
  readonly problems: readonly Problem[];
  /** What had to be assumed, in English, to be shown to the user. */
  readonly notes: readonly string[];
}

/** Sorts a file's entries into good and bad. If there are only bad ones, the file is refused for the first. */
export function readingOf(
  head: Omit<Reading, 'entries' | 'problems'>,
  results: Iterable<Result<Entry>>,
): Result<Reading> {
  const entries: Entry[] = [];
  const problems: Problem[] = [];
  for (const result of results) {
    if (result.ok) entries.push(result.value);
    else problems.push(result.error);
  }
  if (entries.length === 0 && problems.length > 0) return { ok: false, error: problems[0] };
  return ok({ ...head, entries, problems });
}

/** Says which entry of a list a failure belongs to, where a line number is not enough to find it. */
export function withPuzzleNumber<T>(result: Result<T>, index: number): Result<T> {
  return result.ok ? result : fail(result.error.code, `Puzzle ${index + 1}: ${result.error.message}`);
}
