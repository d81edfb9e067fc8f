// What the setter is told of a board that was read. There is room for about 170 characters.
import { counted } from '@hashi-kit/engine/internal/text';
import { writeRows } from '@hashi-kit/engine/rules';
import type { ScannedBoard, ScannedIsland } from '@hashi-kit/scan';

/** From this confidence, an island is doubted for what the solver says and not for how it looks. */
const CLEAR = 0.9;

export const doubtsOn = ({ islands }: ScannedBoard): ScannedIsland[] => islands.filter(({ isDoubtful }) => isDoubtful);

/** `asRead` is the board before any correction. */
export function describeReading(board: ScannedBoard, asRead: ScannedBoard, isCropped: boolean): string {
  const { width, height, islands } = board.puzzle;
  const size = `Read a puzzle: ${width}×${height}, ${counted(islands.length, 'island')}.`;
  return [size, ...adviceOn(board, asRead, isCropped)].filter(Boolean).join(' ');
}

function adviceOn(board: ScannedBoard, asRead: ScannedBoard, isCropped: boolean): string[] {
  const doubts = doubtsOn(board);
  const check = doubts.length > 0 ? `Check ${counted(doubts.length, 'island')}, ringed in orange.` : '';
  const isHard = doubtsOn(asRead).length > asRead.islands.length / 2;
  if (isHard && check)
    return ['The picture is hard to read: rows and columns may be wrong too.', check, 'Typing it in may be quicker.'];
  if (board.hasSolution) return [check];

  const isChanged = String(writeRows(board.puzzle)) !== String(writeRows(asRead.puzzle));
  const verdict = `${isChanged ? 'With your corrections' : 'As read'}, it has no solution.`;
  if (isHard) return [verdict, 'Rows and columns may be wrong. Open the puzzle, and compare it with the picture.'];
  const box = isCropped ? 'Your box may cut it off.' : '';
  if (!check) return [verdict, box, 'If the tags match the picture, open it and press Find repairs.'];
  const [{ clue, confidence }] = doubts;
  if (doubts.length === 1 && confidence >= CLEAR && !isChanged)
    return [verdict, box, `The ringed ${clue ?? 'island'} looks clear, but could be to blame. Check it.`];
  return [verdict, box || 'It has a mistake in it, or was misread.', check];
}
