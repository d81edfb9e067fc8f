import { type TextLine, trimAny } from '../lines.ts';
import { plainRow } from './characters.ts';

/** One character, once or over and over, perhaps with spaces: `-`, `=====`, `* * *`. */
const DIVIDER = /^([-=*_~+])[-=*_~+ ]*$/;
/** A line of water this near to the length of a grid's rows is more likely a mistyped row than a divider. */
const NEAR_LENGTHS = [-2, -1, 0, 1, 2];

/** Tells a line drawn between grids from a row of water. The lines are looked through only once such a line turns up. */
export function dividerTest(lines: () => Iterable<TextLine>): (row: string) => boolean {
  const lengthsByWater = new Map<string, Set<number>>();
  return (row) => {
    const text = trimAny(row, ' \t,;"');
    const cell = DIVIDER.exec(text)?.[1];
    if (!cell || text.replaceAll(cell, '').trim() !== '') return false;
    if (!'-*_'.includes(cell)) return true;
    const lengths = lengthsByWater.get(cell) ?? lengthsOfRowsWith(cell, lines());
    lengthsByWater.set(cell, lengths);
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
