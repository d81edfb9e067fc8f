import * as fc from 'fast-check';
import type { Puzzle } from '../../rules/puzzle.ts';
import { writeRows } from '../../rules/rows.ts';

/** One of the ways in which people save a grid. */
export const anyStyle = fc.record({
  water: fc.constantFrom('.', '0', '-', '*', '_', ''),
  separator: fc.constantFrom('', ' ', '  ', ',', ', ', ';', '\t'),
  isQuoted: fc.boolean(),
  title: fc.constantFrom('', 'Puzzle 12\n', '# a comment\n', 'Rätsel 7x7\n\n'),
  size: fc.constantFrom('', 'H W\n', 'W,H\n', 'H\nW\n', 'WxH\n'),
  lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
  ending: fc.constantFrom('', '\n', '\n\n\n'),
});

type Style = typeof anyStyle extends fc.Arbitrary<infer Value> ? Value : never;

export function cellsOf(puzzle: Puzzle) {
  return writeRows(puzzle).map((row) => [...row]);
}

export function saved(cells: string[][], { water, separator, isQuoted, title, size, lineEnd, ending }: Style) {
  const hasFields = /[,;\t]/.test(separator);
  const spell = (character: string) => (character === '.' ? water || (hasFields ? '' : ' ') : character);
  const quote = (cell: string) => (isQuoted && hasFields ? `"${cell}"` : cell);
  const rows = cells.map((row) =>
    row.map((character) => quote(spell(character))).join(water || hasFields ? separator : ''),
  );
  const head = title + size.replace('W', String(cells[0].length)).replace('H', String(cells.length));
  return (head + rows.join('\n') + ending).replaceAll('\n', lineEnd);
}
