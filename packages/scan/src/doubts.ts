// How far a reading is to be believed.
import type { SeenIsland } from './board.ts';
import { type CheckedBoard, FEWEST_TO_TRUST } from './boards.ts';
import { distance } from './grey.ts';
import type { Ring } from './ring.ts';
import { firstToBlame, isSolved } from './soundness.ts';

/** An island is sure from this confidence. A board that lacks a unique solution needs the second. */
export const [SURE, SURE_IF_UNSOUND] = [0.9, 0.99];
const LEGIBLE = 0.8;

/** An island whose outline or place is in doubt is never sure, however clear its digit. */
export function confidenceIn({ confidence, isIrregular }: SeenIsland): number {
  return isIrregular ? Math.min(0.5, confidence) : confidence;
}

/** Beside a board that is read well, one that is hardly read at all is the text of its page. */
export function puzzlesAmong(boards: readonly CheckedBoard[]): CheckedBoard[] {
  const puzzles = boards.filter(isPuzzle);
  const shares = puzzles.map(
    ({ islands }) => islands.filter((each) => confidenceIn(each) >= SURE).length / islands.length,
  );
  return puzzles.filter((_, index) => shares[index] > Math.max(...shares) - 0.5);
}

/** Round letters in a text, a row of numbered buttons and a keypad are not. */
function isPuzzle({ islands, verdict }: CheckedBoard): boolean {
  const clear = islands.filter(({ confidence }) => confidence >= LEGIBLE);
  const isKeypad = clear.length > 5 && new Set(clear.map(({ clue }) => clue)).size === clear.length;
  const [rows, columns] = [new Set(islands.map(({ row }) => row)).size, new Set(islands.map(({ col }) => col)).size];
  const isGrid = rows > 1 && columns > 1 && rows * columns <= 10 * islands.length;
  return isSolved(verdict) ? clear.length >= 2 : isGrid && !isKeypad && clear.length >= Math.max(4, islands.length / 3);
}

/** The islands that a person should compare with the picture, given all its numbered `rings` and all its `boards`. */
export function doubtsOf(
  board: CheckedBoard,
  rings: readonly Ring[],
  boards: readonly CheckedBoard[],
): Set<SeenIsland> {
  const islands = [...board.islands].sort((a, b) => confidenceIn(a) - confidenceIn(b));
  const doubts = new Set(
    islands.filter((island) => confidenceIn(island) < (board.verdict === 'unique' ? SURE : SURE_IF_UNSOUND)),
  );
  // An island may have been missed, so such a board is never given as sure.
  if (!isSolved(board.verdict))
    doubts.add(
      firstToBlame(
        islands,
        islands.map((island) => [island]),
      )?.[0] ?? islands[0],
    );
  else if (mayBeAPiece(board, rings, boards)) doubts.add(islands[0]);
  return doubts;
}

/** Whether a small board lies among other islands of its size that are on no sound board. */
function mayBeAPiece({ islands }: CheckedBoard, rings: readonly Ring[], boards: readonly CheckedBoard[]): boolean {
  if (islands.length >= FEWEST_TO_TRUST) return false;
  const placed = boards.filter(({ verdict }) => isSolved(verdict)).flatMap((board) => board.islands);
  const strays = rings.filter(
    (ring) =>
      Math.abs(Math.log(ring.radius / islands[0].radius)) < 0.3 &&
      placed.every((island) => distance(island, ring) > ring.radius),
  );
  return strays.length >= 2;
}
