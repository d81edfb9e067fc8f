import { type Puzzle, writeRows } from '@hashi-kit/engine';
import { type Canvas, createCanvas } from '@napi-rs/canvas';
import { expect, test } from 'vitest';
import { scan } from './scan.ts';
import { drawPage, photograph, pixelsOf, puzzleFor, spoilt } from './testing/pictures.ts';

const PUZZLE = puzzleFor('quick', 7);
const CELL = 36;
const pageOf = (...puzzles: Puzzle[]) => drawPage(puzzles, 1, CELL);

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

test('gives a wrong clue back as it is, and asks for a look', () => {
  const wrong = spoilt(PUZZLE, 1);
  const { puzzle, islands, hasSolution } = boardIn(pageOf(wrong));
  expect(puzzle).toEqual(wrong);
  expect(hasSolution).toBe(false);
  expect(islands.some(({ isDoubtful }) => isDoubtful)).toBe(true);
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

test('tells two boards apart, and gives the larger first', () => {
  const small = puzzleFor('small', 5);
  expect(rowsIn(pageOf(small, PUZZLE))).toEqual([writeRows(PUZZLE), writeRows(small)]);
});

test('refuses part of a puzzle, a page of text, and a speck', () => {
  const page = pageOf(PUZZLE);
  const part = createCanvas((1 + PUZZLE.width) * CELL, page.height);
  part.getContext('2d').drawImage(page, 0, 0);
  expect([part, pageOf(), createCanvas(1, 1)].map(rowsIn)).toEqual(['partial-puzzle', 'no-puzzle', 'no-puzzle']);
});

test('does not bend the rows of a small board to bring stray islands into line', () => {
  const small = puzzleFor('small', 5);
  expect(rowsIn(drawPage([small], 1, 40))).toEqual([writeRows(small)]);
});
