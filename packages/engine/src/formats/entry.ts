import type { Puzzle } from '../rules/puzzle.ts';
import { fail, ok, type Result } from '../rules/result.ts';
import { writeRows } from '../rules/rows.ts';
import { isDate } from './days.ts';
import { isRecord } from './json.ts';
import { quote } from './quote.ts';
import { readRows } from './rows.ts';

/** A puzzle and what a collection says about it. */
export interface Entry {
  readonly puzzle: Puzzle;
  readonly name?: string;
  readonly author?: string;
  /** The day it is for, as `YYYY-MM-DD`. */
  readonly date?: string;
  /** Fields that we do not know, kept so that they can be written back. */
  readonly extra?: Record<string, unknown>;
}

/** What a collection says about a puzzle. */
export type Labels = Omit<Entry, 'puzzle'>;

/** Reads one of a collection file's `puzzles`. */
export function entryOf(value: unknown): Result<Entry> {
  const { rows, name, author, date, ...extra } = isRecord(value) ? value : {};
  if (!Array.isArray(rows) || !rows.every((row) => typeof row === 'string')) {
    return fail('bad-entry', 'A puzzle needs "rows", a list of strings.');
  }
  const labels: Record<string, string> = {};
  for (const [field, label] of Object.entries({ name, author, date })) {
    if (typeof label === 'string' || typeof label === 'number') labels[field] = String(label);
    else if (label !== undefined && label !== null) return fail('bad-entry', `"${field}" must be a string.`);
  }
  if (!labels.date) delete labels.date;
  else if (!isDate(labels.date)) return fail('bad-date', `${quote(labels.date)} is not a date such as 2027-01-31.`);
  const puzzle = readRows(rows);
  if (!puzzle.ok) return fail(puzzle.error.code, puzzle.error.message);
  return ok({ puzzle: puzzle.value, ...labels, ...(Object.keys(extra).length > 0 && { extra }) });
}

/** An entry as a collection file holds it. */
export function recordOf({ puzzle, name, author, date, extra }: Entry): Record<string, unknown> {
  const labels = { name, author, date };
  // Given twice so that the labels come first, and yet an extra field of the same name cannot replace one.
  return { ...labels, ...extra, ...labels, rows: writeRows(puzzle) };
}
