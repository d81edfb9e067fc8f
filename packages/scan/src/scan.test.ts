import { type Puzzle, solve, writeRows } from '@hashi-kit/engine';
import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { scan } from './scan.ts';
import { drawPage, photograph, pixelsOf, puzzleFor, spoilt } from './testing/pictures.ts';

const PUZZLE = puzzleFor('quick', 7);
const CELL = 36;
const pageOf = (...puzzles: Puzzle[]) => drawPage(puzzles, 1, CELL);
const HALVES = {
  width: 7,
  height: 4,
  islands: [0, 1, 2, 3].flatMap((row) => (row % 2 ? [4, 6] : [0, 2]).map((col) => ({ row, col, clue: 4 }))),
};

/** So many cells of a page's board, from its top left, with no margin. */
function cropped(page: Canvas, columns: number, rows: number) {
  const part = createCanvas(columns * CELL, rows * CELL);
  part.getContext('2d').drawImage(page, -1.5 * CELL, -2.2 * CELL);
  return part;
}

/** The rows of each board, or the code of the refusal. */
function rowsIn(canvas: Canvas) {
  const read = scan(pixelsOf(canvas));
  return read.ok ? read.value.map(({ puzzle }) => writeRows(puzzle)) : read.error.code;
}

function boardIn(canvas: Canvas) {
  const read = scan(pixelsOf(canvas));
  if (!read.ok) throw new Error(read.error.message);
  return read.value[0];
}

test('reads a screenshot and a photo, and is sure of both', () => {
  for (const canvas of [pageOf(PUZZLE), photograph(pageOf(PUZZLE), 1)]) {
    const { puzzle, islands } = boardIn(canvas);
    expect(puzzle).toEqual(PUZZLE);
    expect(islands.filter(({ isDoubtful }) => isDoubtful)).toEqual([]);
  }
});

test('reads digits that guide lines run through, and rings as uneven as a sketch has', () => {
  for (const look of [{ isSeeThrough: true }, { wobble: 1 }]) {
    expect(rowsIn(drawPage([PUZZLE], 3, 50, look))).toEqual([writeRows(PUZZLE)]);
  }
});

test('gives a wrong clue back as it is, and points to an island that could be to blame', () => {
  const wrong = spoilt(PUZZLE, 1);
  const { puzzle, islands, hasSolution } = boardIn(pageOf(wrong));
  expect(puzzle).toEqual(wrong);
  expect(hasSolution).toBe(false);
  const pardoned = islands.map((island) => (island.isDoubtful ? { ...island, clue: null } : island));
  expect(islands.filter(({ isDoubtful }) => isDoubtful)).toHaveLength(1);
  expect(solve({ ...puzzle, islands: pardoned }).verdict).not.toBe('none');
});

test.each(['black', 'white'])('reads %s lines on a transparent picture', (colour) => {
  const canvas = createCanvas((PUZZLE.width + 1) * CELL, (PUZZLE.height + 1) * CELL);
  const pen = canvas.getContext('2d');
  Object.assign(pen, {
    fillStyle: colour,
    strokeStyle: colour,
    lineWidth: 2,
    font: '22px "Test 0"',
    textAlign: 'center',
  });
  for (const { row, col, clue } of PUZZLE.islands) {
    pen.beginPath();
    pen.arc((col + 1) * CELL, (row + 1) * CELL, 16, 0, 2 * Math.PI);
    pen.stroke();
    pen.fillText(`${clue}`, (col + 1) * CELL, (row + 1) * CELL + 8);
  }
  expect(rowsIn(canvas)).toEqual([writeRows(PUZZLE)]);
});

test.each([null, 9])('doubts an island that holds %s', (clue) => {
  const odd = { ...PUZZLE, islands: PUZZLE.islands.with(3, { ...PUZZLE.islands[3], clue }) };
  const { islands } = boardIn(drawPage([odd], 2, CELL));
  expect(islands).toHaveLength(PUZZLE.islands.length);
  expect(islands[3].isDoubtful).toBe(true);
});

test('reads a picture on its side, and says where the islands are in it', () => {
  const page = pageOf(PUZZLE);
  const turned = createCanvas(page.height, page.width);
  turned.getContext('2d').setTransform(0, 1, -1, 0, page.height, 0);
  turned.getContext('2d').drawImage(page, 0, 0);
  const [upright, sideways] = [boardIn(page), boardIn(turned)];
  expect(sideways.puzzle).toEqual(PUZZLE);
  expect(sideways.islands[0].x).toBeCloseTo(page.height - upright.islands[0].y, -0.5);
  expect(sideways.islands[0].y).toBeCloseTo(upright.islands[0].x, -0.5);
});

test('gives boards in the order of the page, but a far smaller one last', () => {
  const [small, large] = [puzzleFor('small', 5), puzzleFor('large', 9)];
  expect(rowsIn(pageOf(small, PUZZLE, large))).toEqual([PUZZLE, large, small].map((puzzle) => writeRows(puzzle)));
});

test('parts boards at their frames, even if one has a wrong clue', () => {
  const [small, wrong] = [puzzleFor('small', 5), spoilt(PUZZLE, 1)];
  const page = drawPage([small, wrong], 1, CELL, { gap: 1, isFramed: true });
  expect(rowsIn(page)).toEqual([writeRows(small), writeRows(wrong)]);
});

test('does not take a faulty puzzle that falls in two for two sound ones', () => {
  const { puzzle, hasSolution } = boardIn(cropped(pageOf(HALVES), HALVES.width, HALVES.height));
  expect(puzzle).toEqual(HALVES);
  expect(hasSolution).toBe(false);
});

test('refuses a puzzle that is cut through its islands, or between them', () => {
  const large = puzzleFor('large', 15);
  for (const columns of [14.5, 9.3]) expect(rowsIn(cropped(pageOf(large), columns, 15))).toBe('partial-puzzle');
});

test.each([1, 2, 3])('does not take a closely cropped puzzle with one or two wrong clues for a part: %i', (seed) => {
  for (const wrong of [spoilt(PUZZLE, seed), spoilt(spoilt(PUZZLE, seed), -seed)]) {
    expect(rowsIn(cropped(pageOf(wrong), wrong.width, wrong.height))).toEqual([writeRows(wrong)]);
  }
});

test('refuses a page of text, a photo of one, and a speck', () => {
  for (const canvas of [pageOf(), photograph(pageOf(), 1), createCanvas(1, 1)])
    expect(rowsIn(canvas)).toBe('no-puzzle');
});

test('does not bend the rows of a small board to bring stray islands into line', () => {
  const small = puzzleFor('small', 5);
  expect(rowsIn(drawPage([small], 1, 40))).toEqual([writeRows(small)]);
});
