// Which days of a series have left this browser in a file, or come in one. When two copies differ, the side that is
// still as it was shared is the one that has not been changed. It is only a hint, so it is kept beside the library.
import { datedOf } from '@hashi-kit/engine/internal/schedule';
import type { PuzzleRecord } from '../../storage/records.ts';
import { recall, remember } from '../../storage/web-storage.ts';

const KEY_START = 'shared-days-1:';

/** A short hash, since local storage is small. */
function markOf({ date, name, author, board }: PuzzleRecord): number {
  const text = JSON.stringify([date, name, author, board.code]);
  return [...text].reduce((hash, character) => (Math.imul(hash, 31) + character.charCodeAt(0)) | 0, 0);
}

function marksOf(collection: string): Set<unknown> {
  const marks = recall(KEY_START + collection);
  return new Set(Array.isArray(marks) ? marks : []);
}

export function noteShared(collection: string, puzzles: readonly PuzzleRecord[]): void {
  const marks = datedOf(puzzles).map(markOf);
  if (marks.length > 0) remember(KEY_START + collection, [...new Set([...marksOf(collection), ...marks])]);
}

/** A test of whether a puzzle has been shared on its day. */
export function sharedIn(collection: string): (puzzle: PuzzleRecord) => boolean {
  const marks = marksOf(collection);
  return (puzzle) => marks.has(markOf(puzzle));
}
