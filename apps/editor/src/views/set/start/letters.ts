/**
 * Each character as five rows, top first, parted by `/`. Its dots must reach one another along rows and columns without
 * crossing, or it could not be numbered: so V and X slant in steps.
 */
const PATTERNS: Readonly<Record<string, string>> = {
  A: '###/#.#/###/#.#/#.#',
  B: '###./#..#/###./#..#/###.',
  C: '###/#../#../#../###',
  D: '###./#..#/#..#/#..#/###.',
  E: '###/#../##./#../###',
  F: '###/#../##./#../#..',
  G: '####/#.../#.##/#..#/####',
  H: '#.#/#.#/###/#.#/#.#',
  I: '###/.#./.#./.#./###',
  J: '..#/..#/..#/#.#/###',
  K: '#..#/#.#./##../#.#./#..#',
  L: '#../#../#../#../###',
  M: '#...#/##.##/#.#.#/#...#/#...#',
  N: '#..#/##.#/#.##/#..#/#..#',
  O: '###/#.#/#.#/#.#/###',
  P: '###/#.#/###/#../#..',
  Q: '####./#..#./#..#./#..#./#####',
  R: '###/#.#/###/##./#.#',
  S: '###/#../###/..#/###',
  T: '###/.#./.#./.#./.#.',
  U: '#.#/#.#/#.#/#.#/###',
  V: '#...#/#...#/##.##/.###./..#..',
  W: '#...#/#...#/#.#.#/##.##/#...#',
  X: '#...#/##.##/.###./##.##/#...#',
  Y: '#.#/#.#/###/.#./.#.',
  Z: '####/..##/.##./##../####',
  0: '###/#.#/#.#/#.#/###',
  1: '.#./##./.#./.#./###',
  2: '###/..#/###/#../###',
  3: '###/..#/.##/..#/###',
  4: '#.#/#.#/###/..#/..#',
  5: '###/#../###/..#/###',
  6: '###/#../###/#.#/###',
  7: '###/..#/..#/..#/..#',
  8: '###/#.#/###/#.#/###',
  9: '###/#.#/###/..#/###',
};

const HEIGHT = 5;
/** Between letters, and between lines. With one dot of water, letters would be no further apart than their own dots. */
const GAP = 2;
/** A line longer than this many dots gives way to a new one at a space. */
const LINE_WIDTH = 36;

/** The characters of a text that `spellOut` leaves out, once each. */
export function unknownLetters(text: string): string[] {
  return [...new Set(wordsOf(text).flat())].filter((character) => !(character in PATTERNS));
}

/** A text as rows of `#` and `.`. Accents are dropped, and so are characters that have no pattern. */
export function spellOut(text: string): string[] {
  const lines: string[][] = [];
  for (const word of wordsOf(text)) {
    const patterns = word
      .filter((character) => character in PATTERNS)
      .map((character) => PATTERNS[character].split('/'));
    if (patterns.length === 0) continue;
    const rows = sideBySide(patterns, GAP);
    const longer = lines.length > 0 ? sideBySide([lines[lines.length - 1], rows], 2 * GAP + 1) : undefined;
    if (longer && longer[0].length <= LINE_WIDTH) lines[lines.length - 1] = longer;
    else lines.push(rows);
  }
  const width = Math.max(...lines.map((rows) => rows[0].length));
  const centred = (row: string): string => '.'.repeat(Math.floor((width - row.length) / 2)) + row;
  return lines.flatMap((rows) => [...rows.map(centred), ...new Array<string>(GAP).fill('')]);
}

function wordsOf(text: string): string[][] {
  const plain = text.normalize('NFD').replace(/\p{M}/gu, '').toUpperCase();
  return plain.split(/\s+/).map((word) => [...word]);
}

function sideBySide(patterns: readonly (readonly string[])[], gap: number): string[] {
  return Array.from({ length: HEIGHT }, (_, row) => patterns.map((pattern) => pattern[row]).join('.'.repeat(gap)));
}
