import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import type { ScannedBoard } from '@hashi-kit/scan';
import { expect, it } from 'vitest';
import { withClue } from './corrections.ts';
import { describeReading } from './reading-words.ts';

/** A board with no solution, whose first islands are doubtful, with these confidences. */
function doubted(...confidences: number[]): ScannedBoard {
  const puzzle = puzzleOf('3.2/.../2.2');
  const islands = puzzle.islands.map((island, index) => ({
    ...island,
    x: 0,
    y: 0,
    radius: 1,
    confidence: confidences[index] ?? 1,
    isDoubtful: index < confidences.length,
  }));
  return { puzzle, islands, cells: [], hasSolution: false };
}

it('says that a picture is hard to read when most islands are doubtful', () => {
  const [half, most] = [doubted(0.5, 0.5), doubted(0.5, 0.5, 0.5)];
  expect(describeReading(half, half, false)).toMatch(/was misread\. Check 2 islands/);
  expect(describeReading(most, most, false)).toMatch(/hard to read: rows and columns may be wrong.*Typing it in/);
});

it('says why a clear number is ringed, takes a confirmation for no change, and leads on to repairs', () => {
  const read = doubted(1);
  const given = (clue: number) => describeReading(withClue(read, { row: 0, col: 0 }, clue)!, read, false);
  expect(describeReading(read, read, false)).toContain('The ringed 3 looks clear, but could be to blame');
  expect(given(3)).toMatch(/As read, it has no solution.*Find repairs/);
  expect(given(5)).toMatch(/With your corrections, it has no solution.*Find repairs/);
});
