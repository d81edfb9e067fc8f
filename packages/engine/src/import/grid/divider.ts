import { type TextLine, trimSigns } from '../lines.ts';
import { plainRow } from './signs.ts';

/** One sign, once or over and over, perhaps with spaces: `-`, `=====`, `* * *`. */
const DIVIDER = /^([-=*_~+])[-=*_~+ ]*$/;
/** A line of water this near to the length of a grid's rows is more likely a mistyped row than a divider. */
const NEAR_LENGTHS = [-2, -1, 0, 1, 2];

/** Tells a line drawn between grids from a row of water. The lines are looked through only once such a line turns up. */
export function dividerTest(lines: () => Iterable<TextLine>): (row: string) => boolean {
  const lengthsBySign = new Map<string, Set<number>>();
  return (row) => {
    const text = trimSigns(row, ' \t,;"');
    const sign = DIVIDER.exec(text)?.[1];
    if (!sign || text.replaceAll(sign, '').trim() !== '') return false;
    if (!'-*_'.includes(sign)) return true;
    const lengths = lengthsBySign.get(sign) ?? lengthsOfRowsWith(sign, lines());
    lengthsBySign.set(sign, lengths);
    return !NEAR_LENGTHS.some((difference) => lengths.has(row.trim().length + difference));
  };
}

function lengthsOfRowsWith(water: string, lines: Iterable<TextLine>): Set<number> {
  const lengths = new Set<number>();
  for (const { text } of lines) {
    const row = plainRow(text).trim();
    if (row.includes(water) && /[1-8?]/.test(row)) lengths.add(row.length);
  }
  return lengths;
}
