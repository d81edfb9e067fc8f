import type { Cell, Puzzle } from '../../rules/puzzle.ts';
import { orbitOf } from '../../rules/transform.ts';
import { type BoardSpec, boardSpecFor, type GenerateOptions } from './options.ts';
import { type Random, shuffledRange } from '../random.ts';
import { type Designer, plainDesigner } from './designer.ts';

/** The percentage of bridges that are double, and of spare lines that are bridged. Counting thrives on both. */
const DOUBLES = 60;
const LOOPS = 60;

/**
 * Islands on a lattice with some holes, so that few lines cross. Counting alone cannot tell that a crossed line is
 * empty, and on a large board of scattered islands there is always some place where that stops it.
 */
export function latticeDesigner(options: GenerateOptions, random: Random): Designer {
  const lay = (): Puzzle | undefined => {
    const layout = lattice(boardSpecFor(options), random);
    return options.islands && layout.islands.length !== options.islands ? undefined : layout;
  };
  return plainDesigner(lay, random, DOUBLES, LOOPS);
}

function lattice(spec: BoardSpec, random: Random): Puzzle {
  const { width, height, fewest, symmetry } = spec;
  const [rows, cols] = [placesAlong(height), placesAlong(width)];
  const cells = rows.flatMap((row) => cols.map((col) => ({ row, col })));
  const keyOf = ({ row, col }: Cell): string => `${row},${col}`;
  const kept = new Set(cells.map(keyOf));
  // A hole has an island two cells away on every side, so that no bare patch opens.
  const isEnclosed = ({ row, col }: Cell): boolean =>
    [-2, 2].every((step) => kept.has(keyOf({ row: row + step, col })) && kept.has(keyOf({ row, col: col + step })));
  for (const index of shuffledRange(cells.length, random)) {
    const orbit = orbitOf(spec, cells[index], symmetry);
    if (kept.size - orbit.length < fewest) continue;
    if (orbit.every(isEnclosed) && !orbit.some((cell) => isBeside(cell, orbit[0]))) {
      for (const cell of orbit) kept.delete(keyOf(cell));
    }
  }
  const islands = cells.filter((cell) => kept.has(keyOf(cell))).map((cell) => ({ ...cell, clue: null }));
  return { width, height, islands };
}

function isBeside(a: Cell, b: Cell): boolean {
  return Math.abs(a.row - b.row) + Math.abs(a.col - b.col) === 2;
}

/** As many rows or columns as fit two or three cells apart, from edge to edge and the same from either end. */
function placesAlong(side: number): number[] {
  const count = side % 2 === 1 ? (side + 1) / 2 : 2 * Math.floor(side / 4);
  const placeOf = (index: number): number => Math.round((index * (side - 1)) / (count - 1));
  return Array.from({ length: count }, (_, index) =>
    index < count / 2 ? placeOf(index) : side - 1 - placeOf(count - 1 - index),
  );
}
