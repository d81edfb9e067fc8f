// Tells part of a puzzle, in a picture that was cut between islands, from a whole puzzle with a mistake in it.
import type { Island } from '@hashi-kit/engine';
import type { Side } from './board.ts';
import type { CheckedBoard } from './boards.ts';
import { confidenceIn, SURE } from './doubts.ts';
import { firstToBlame, isSolved, verdictOf } from './soundness.ts';

const CORNERS: readonly (readonly Side[])[] = [
  ['top', 'left'],
  ['top', 'right'],
  ['bottom', 'left'],
  ['bottom', 'right'],
];

/** Whether `a` stands between `b` and that side. */
const IS_BEYOND: Record<Side, (a: Island, b: Island) => boolean> = {
  top: (a, b) => a.col === b.col && a.row < b.row,
  bottom: (a, b) => a.col === b.col && a.row > b.row,
  left: (a, b) => a.row === b.row && a.col < b.col,
  right: (a, b) => a.row === b.row && a.col > b.col,
};

/**
 * Whether a clear board has no solution, and only islands out of sight explain that.
 * A puzzle with one or two wrong clues, or one that falls apart, is a faulty puzzle and no part of a larger one.
 */
export function goesOnUnseen({ islands, verdict, openSides }: CheckedBoard): boolean {
  const read = islands.map((island) => (confidenceIn(island) < SURE ? { ...island, clue: null } : island));
  if (isSolved(verdict) || read.filter(({ clue }) => clue === null).length > read.length / 8) return false;
  // A cut along one side, or round one corner.
  const cuts = [
    ...openSides.map((side) => [side]),
    ...CORNERS.filter((sides) => sides.every((side) => openSides.includes(side))),
  ];
  const cut = cuts.find((sides) => isSolvedBeyond(read, sides));
  if (!cut || isSolved(verdictOf(read, { network: false }))) return false;
  const outermost = read.filter((island) => cut.some((side) => !read.some((other) => IS_BEYOND[side](other, island))));
  const pairs = outermost.flatMap((island, at) => outermost.slice(0, at).map((other) => [island, other]));
  return !firstToBlame(read, [...pairs, ...read.map((island) => [island])]);
}

/** Whether there would be a solution if bridges could leave by these sides, for islands that are out of sight. */
function isSolvedBeyond(islands: readonly Island[], sides: readonly Side[]): boolean {
  const inner = islands.map(({ row, col, clue }) => ({ row: row + 1, col: col + 1, clue }));
  const [bottom, right] = [inner.map(({ row }) => row), inner.map(({ col }) => col)].map((all) => Math.max(...all) + 1);
  const outer: Island[] = [];
  for (let row = 0; row <= bottom; row++) {
    for (let col = 0; col <= right; col++) {
      const isOn = { top: row === 0, bottom: row === bottom, left: col === 0, right: col === right };
      if (sides.some((side) => isOn[side])) outer.push({ row, col, clue: null });
    }
  }
  return outer.length > 0 && isSolved(verdictOf([...inner, ...outer]));
}
