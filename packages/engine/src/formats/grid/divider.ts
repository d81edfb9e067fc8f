import type { TextLine } from '../lines.ts';
import { plainRow } from './signs.ts';

/** Dashes this near to the length of a grid's rows are more likely a mistyped row than a divider. */
const SLIP = [-2, -1, 0, 1, 2];

/** Tells a line drawn between grids from a row of water. The lines are looked through only once dashes turn up. */
export function dividerTest(lines: () => Iterable<TextLine>): (row: string) => boolean {
  let dashedLengths: Set<number> | undefined;
  return (row) => {
    const { length } = row.trim();
    if (length < 3 || !/^(-+|=+)$/.test(row.trim())) return false;
    if (row.includes('=')) return true;
    const lengths = (dashedLengths ??= lengthsOfDashedRows(lines()));
    return !SLIP.some((slip) => lengths.has(length + slip));
  };
}

function lengthsOfDashedRows(lines: Iterable<TextLine>): Set<number> {
  const lengths = new Set<number>();
  for (const { text } of lines) {
    const row = plainRow(text).trim();
    if (row.includes('-') && /[1-8?]/.test(row)) lengths.add(row.length);
  }
  return lengths;
}
