// Seeded pictures of puzzles, as other programs and cameras might make them, in typefaces that training never sees.
import { join } from 'node:path';
import { generate, type Puzzle, solve } from '@hashi-kit/engine';
import { type Canvas, createCanvas, GlobalFonts, type SKRSContext2D } from '@napi-rs/canvas';
import { blankGrey, blurred, greyOf, type Pixels, sample } from '../grey.ts';
import { type Dice, diceOf } from './dice.ts';

const FACES = ['domine', 'kanit', 'pt-serif', 'quattrocento', 'red-hat-mono', 'work-sans']
  .flatMap((family) => [400, 700].map((weight) => `${family}/files/${family}-latin-${weight}-normal`))
  .concat('fjalla-one/files/fjalla-one-latin-400-normal')
  .map((file, index) => {
    const name = `Test ${index}`;
    GlobalFonts.registerFromPath(join(import.meta.dirname, `../../node_modules/@fontsource/${file}.woff2`), name);
    return name;
  });

const COLOURS = [
  { paper: '#fff', island: '#fff', line: '#000', digit: '#000' },
  { paper: '#e9e4d8', island: '#e9e4d8', line: '#333', digit: '#222' },
  { paper: '#bfe0f2', island: '#fff', line: '#14507a', digit: '#14507a' },
  { paper: '#fff', island: '#111', line: '#111', digit: '#fff' },
  { paper: '#15191e', island: '#15191e', line: '#ddd', digit: '#eee' },
  { paper: '#20303c', island: '#f0c060', line: '#f0c060', digit: '#222' },
];
const WORDS = 'Join all 28 islands, so no bridge crosses another. Good solvers do 6 or 8 a day (see page 90).';

/** A puzzle with one solution, and no empty rows or columns at its edges. */
export function puzzleFor(seed: string | number, size: number): Puzzle {
  const made = generate({ level: 'easy', width: size, height: size, seed });
  if (!made.ok) throw new Error(made.error.message);
  const { islands } = made.value;
  const [rows, cols] = [islands.map(({ row }) => row), islands.map(({ col }) => col)];
  const [top, left] = [Math.min(...rows), Math.min(...cols)];
  return {
    width: Math.max(...cols) - left + 1,
    height: Math.max(...rows) - top + 1,
    islands: islands.map(({ row, col, clue }) => ({ row: row - top, col: col - left, clue })),
  };
}

/** The puzzle with one clue changed by one. */
export function spoilt(puzzle: Puzzle, seed: string | number): Puzzle {
  const chosen = diceOf(seed).pick(puzzle.islands);
  const clue = chosen.clue === 1 ? 2 : chosen.clue! - 1;
  return { ...puzzle, islands: puzzle.islands.map((island) => (island === chosen ? { ...island, clue } : island)) };
}

export interface Look {
  /** Between boards, in cells. */
  readonly gap?: number;
  readonly isFramed?: boolean;
  /** Dark guide lines run right through the islands. */
  readonly isSeeThrough?: boolean;
  /** From 0 to 1: how unevenly the islands are shaped and placed. */
  readonly wobble?: number;
}

/** A page with the puzzles side by side. The seed chooses the typeface, colours, guides, bridges, text and buttons. */
export function drawPage(
  puzzles: readonly Puzzle[],
  seed: string | number,
  cellSize?: number,
  look: Look = {},
): Canvas {
  const { gap = 1.7 } = look;
  const dice = diceOf(`page ${seed}`);
  const cell = cellSize ?? dice.between(24, 52);
  const width = puzzles.reduce((total, puzzle) => total + puzzle.width + gap, 1.3);
  const height = Math.max(0, ...puzzles.map((puzzle) => puzzle.height)) + 5;
  const canvas = createCanvas(Math.round(Math.max(width, 8) * cell), Math.round(height * cell));
  const pen = canvas.getContext('2d');
  const [colours, face] = [dice.pick(COLOURS), dice.pick(FACES)];
  pen.fillStyle = colours.paper;
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.fillStyle = pen.strokeStyle = colours.line;
  if (dice.chance(0.5) || puzzles.length === 0) {
    pen.font = `${0.45 * cell}px "${face}"`;
    for (const line of [0.7, 1.3]) pen.fillText(WORDS.slice(line * 10).repeat(2), cell / 2, line * cell);
    for (const [index, label] of ['Undo', 'Hint 3', 'OK'].entries()) {
      pen.strokeRect((1 + 2.2 * index) * cell, (height - 1.4) * cell, 2 * cell, 0.8 * cell);
      pen.fillText(label, (1.3 + 2.2 * index) * cell, (height - 0.85) * cell);
    }
  }
  pen.translate(2 * cell, 2.7 * cell);
  for (const puzzle of puzzles) {
    drawBoard(pen, puzzle, { ...look, cell, face, colours }, diceOf(`board ${seed}`));
    pen.translate((puzzle.width + gap) * cell, 0);
  }
  return canvas;
}

function drawBoard(
  pen: SKRSContext2D,
  puzzle: Puzzle,
  {
    cell,
    face,
    colours,
    isFramed,
    isSeeThrough,
    wobble = 0,
  }: Look & { cell: number; face: string; colours: (typeof COLOURS)[0] },
  { between, chance, pick }: Dice,
): void {
  const line = (x1: number, y1: number, x2: number, y2: number): void => {
    pen.beginPath();
    pen.moveTo(x1 * cell, y1 * cell);
    pen.lineTo(x2 * cell, y2 * cell);
    pen.stroke();
  };
  const { width, height, islands } = puzzle;
  const guides = isSeeThrough ? 0 : pick([undefined, 0, 0.5]);
  if (guides !== undefined) {
    pen.lineWidth = cell / 32;
    pen.globalAlpha = isSeeThrough ? 0.7 : between(0.15, 0.6);
    for (let x = -guides; x < width; x++) line(x, -guides, x, height - 1 + guides);
    for (let y = -guides; y < height; y++) line(-guides, y, width - 1 + guides, y);
    pen.globalAlpha = 1;
  }
  pen.lineWidth = Math.max(1, cell * between(0.025, 0.07));
  if (isFramed) pen.strokeRect(-0.7 * cell, -0.7 * cell, (width + 0.4) * cell, (height + 0.4) * cell);
  for (const [row1, col1, row2, col2, count] of (chance(0.4) && !isSeeThrough && solve(puzzle).solutions[0]) || []) {
    for (const offset of count === 1 ? [0] : [-0.1, 0.1]) {
      const [x, y] = row1 === row2 ? [0, offset] : [offset, 0];
      line(col1 + x, row1 + y, col2 + x, row2 + y);
    }
  }
  const radius = cell * between(0.36, 0.48);
  pen.font = `${radius * between(1.1, 1.55)}px "${face}"`;
  pen.textAlign = 'center';
  const rise = pen.measureText('8').actualBoundingBoxAscent / 2;
  for (const { row, col, clue } of islands) {
    const [x, y] = [col, row].map((place) => (place + wobble * between(-0.17, 0.17)) * cell);
    const [long, short] = [0, 0].map(() => radius * (1 + wobble * between(-0.17, 0.17)));
    pen.beginPath();
    pen.ellipse(x, y, long, short, between(0, Math.PI), 0, 2 * Math.PI);
    pen.fillStyle = colours.island;
    if (!isSeeThrough) pen.fill();
    pen.stroke();
    pen.fillStyle = colours.digit;
    pen.fillText(`${clue ?? ''}`, x, y + rise);
  }
}

export function pixelsOf(canvas: Canvas): Pixels {
  return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
}

/** The page on a table: turned, slanted, unevenly lit, with a shadow across it, blurred and grainy. */
export function photograph(page: Canvas, seed: string | number, size?: readonly [number, number]): Canvas {
  const { between } = diceOf(`photo ${seed}`);
  const flat = greyOf(pixelsOf(page), 1);
  const [width, height] = size ?? [page.width, page.height].map((side) => Math.round(1.5 * side));
  const zoom = 1.3 * Math.max(page.width / width, page.height / height);
  const turn = between(-0.2, 0.2);
  const [cos, sin] = [zoom * Math.cos(turn), zoom * Math.sin(turn)];
  const [leanX, leanY, squash] = [between(-0.2, 0.2) / width, between(-0.3, 0.3) / height, between(1, 1.15)];
  const [fadeX, fadeY] = [between(-0.35, 0.35) / width, between(-0.35, 0.35) / height];
  const [shadowSlope, shadowAt, shadowDepth] = [between(-1, 1), between(-0.3, 0.3) * width, between(0.2, 0.5)];
  const softness = between(0.01, 0.08) * width;
  let photo = blankGrey(width, height);
  for (let at = 0; at < photo.data.length; at++) {
    const x = (at % width) - width / 2;
    const y = Math.floor(at / width) - height / 2;
    const depth = 1 + leanX * x + leanY * y;
    const u = flat.width / 2 + (cos * x + sin * y) / depth;
    const v = flat.height / 2 + (squash * (cos * y - sin * x)) / depth;
    const shadow = Math.max(0, Math.min(1, (x + shadowSlope * y - shadowAt) / softness));
    const light = (0.75 + fadeX * x + fadeY * y) * (1 - shadowDepth * shadow);
    photo.data[at] =
      light * (u > 0 && v > 0 && u < flat.width && v < flat.height ? 25 + 0.85 * sample(flat, u, v) : 90);
  }
  photo = blurred(photo, 1);

  const canvas = createCanvas(width, height);
  const pixels = canvas.getContext('2d').createImageData(width, height);
  const { data } = pixels;
  const grain = Float32Array.from({ length: 10_007 }, () => between(-5, 5) + between(-5, 5));
  for (let at = 0; at < photo.data.length; at++) {
    data[4 * at] = data[4 * at + 1] = data[4 * at + 2] = photo.data[at] + grain[at % grain.length];
    data[4 * at + 3] = 255;
  }
  canvas.getContext('2d').putImageData(pixels, 0, 0);
  return canvas;
}
