import { stripVTControlCharacters } from 'node:util';
import type { Bridge, Cell, Line, Puzzle } from '@hashi-kit/engine';
import { colours, terminalWidth } from './text.ts';

export interface BoardPicture {
  readonly bridges?: readonly Bridge[];
  /** Lines with one bridge for sure and the second still open. They are dashed. */
  readonly open?: readonly Line[];
  /** What to look at. Islands get brackets, so that they stand out without colour too. */
  readonly markedIslands?: readonly Cell[];
  readonly markedLines?: readonly (Line | Bridge)[];
}

/** Each pair is the character across and the character down. */
const SINGLE = '─│';
const DOUBLE = '═║';
const DASHED = '╌╎';
const GAP = 4;

/** The lines of a drawing, with row and column numbers that count from 1. */
export function drawBoard({ width, height, islands }: Puzzle, picture: BoardPicture = {}): string[] {
  const { bridges = [], open = [], markedIslands = [], markedLines = [] } = picture;
  // A character is about twice as tall as wide, so four across and two down make square cells.
  const pitch = width * 4 + 6 <= terminalWidth() ? 4 : 2;
  const xOf = (col: number): number => col * pitch + 1;
  const canvas = Array.from({ length: height * 2 - 1 }, () => new Array<string>(xOf(width - 1) + 2).fill(' '));
  const dot = colours.dim('·');
  for (let row = 0; row < height; row++) for (let col = 0; col < width; col++) canvas[row * 2][xOf(col)] = dot;

  const keyOf = (line: Line | Bridge): string => line.slice(0, 4).join();
  const marked = new Set(markedLines.map(keyOf));
  const drawLine = (line: Line | Bridge, [across, down]: string): void => {
    const [row1, col1, row2, col2] = line;
    const paint = marked.has(keyOf(line)) ? colours.yellow : colours.cyan;
    if (row1 === row2) canvas[row1 * 2].fill(paint(across), xOf(col1) + 1, xOf(col2));
    else for (let y = row1 * 2 + 1; y < row2 * 2; y++) canvas[y][xOf(col1)] = paint(down);
  };
  for (const bridge of bridges) drawLine(bridge, bridge[4] === 2 ? DOUBLE : SINGLE);
  for (const line of open) drawLine(line, DASHED);

  const put = ({ row, col }: Cell, offset: number, character: string): void =>
    void (canvas[row * 2][xOf(col) + offset] = character);
  for (const island of islands) {
    put(island, 0, colours.bold(island.clue ?? '?'));
    if (pitch === 4) for (const side of [-1, 1]) put(island, side, ' ');
  }
  for (const cell of markedIslands) {
    put(cell, -1, colours.yellow('['));
    put(cell, 0, colours.yellow(canvas[cell.row * 2][xOf(cell.col)]));
    put(cell, 1, colours.yellow(']'));
  }

  const margin = String(height).length + 2;
  const rowLabel = (y: number): string => (y % 2 === 0 ? String(y / 2 + 1) : '').padStart(margin);
  return [
    colours.dim(' '.repeat(margin + 1) + columnLabels(width, pitch)),
    ...canvas.map((characters, y) =>
      `${y % 2 ? rowLabel(y) : colours.dim(rowLabel(y))} ${characters.join('')}`.trimEnd(),
    ),
  ];
}

/** Where cells are narrow there is room for every fifth number only. */
function columnLabels(width: number, pitch: number): string {
  let labels = '';
  for (let number = 1; number <= width; number++) {
    if (pitch === 4 || number === 1 || number % 5 === 0)
      labels += String(number).padStart((number - 1) * pitch + 2 - labels.length);
  }
  return labels;
}

/** Two drawings of one size, next to each other if they fit, and else one under the other. */
export function sideBySide(left: readonly string[], right: readonly string[]): string[] {
  const lengths = left.map((line) => stripVTControlCharacters(line).length);
  const span = Math.max(...lengths) + GAP;
  if (span * 2 - GAP > terminalWidth()) return [...left, '', ...right];
  return left.map((line, y) => (line + ' '.repeat(span - lengths[y]) + right[y]).trimEnd());
}
