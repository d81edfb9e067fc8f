import { writeRows } from '../../rules/rows.ts';
import { readPuzzles } from '../../read/read.ts';

/** The puzzle that most tests spell in one way or another. */
export const EXAMPLE = '3..2/..../2.1.';

export function read(input: string | Uint8Array) {
  const reading = readPuzzles(input);
  if (!reading.ok) throw new Error(`Refused: ${JSON.stringify(reading.error)}`);
  return reading.value;
}

/** Each puzzle's rows, parted by `/`. It throws if any entry is bad. */
export function gridsIn(input: string | Uint8Array) {
  const { entries, problems } = read(input);
  if (problems.length > 0) throw new Error(`Bad entries: ${JSON.stringify(problems)}`);
  return entries.map(({ puzzle }) => writeRows(puzzle).join('/'));
}

/** The refusal as `code line:column`, or what was read in its place. */
export function refusalOf(input: string | Uint8Array) {
  const reading = readPuzzles(input);
  if (reading.ok) return `read ${reading.value.entries.map(({ puzzle }) => writeRows(puzzle).join('/')).join(' and ')}`;
  const { code, line, column } = reading.error;
  return `${code} ${[line, column].filter(Boolean).join(':')}`.trim();
}
