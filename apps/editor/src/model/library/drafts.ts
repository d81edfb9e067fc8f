// Between the draft that the setter edits and the record that the library keeps.
import { readCode, writeCode } from '@hashi-kit/engine/formats';
import { isSame } from '../../storage/change.ts';
import { newId, nextAdded, type PuzzleRecord } from '../../storage/records.ts';
import type { Draft } from '../draft/draft.ts';

export function newPuzzle(draft: Draft, collection: string, id: string = newId()): PuzzleRecord {
  return { kind: 'puzzle', id, added: nextAdded(), collection, ...fieldsOf(draft) };
}

type DraftFields = Pick<PuzzleRecord, 'name' | 'author' | 'date' | 'extra' | 'board'>;

/** The part of a record that comes from its draft. */
export function fieldsOf({ puzzle, name, author, date, extra, ...working }: Draft): DraftFields {
  const board = { code: writeCode(puzzle), ...working };
  return { name: name || undefined, author: author || undefined, date: date || undefined, extra, board };
}

export function draftIn({ name, author, date, extra, board: { code, ...working } }: PuzzleRecord): Draft {
  const puzzle = readCode(code);
  if (!puzzle.ok) throw new Error(`A puzzle in the library is damaged: ${puzzle.error.message}`);
  return { puzzle: puzzle.value, name, author, date, extra, ...working };
}

/** A test of whether a record holds just this draft. */
export function holds(draft: Draft): (record: PuzzleRecord) => boolean {
  const fields = Object.entries(fieldsOf(draft));
  return (record) => fields.every(([field, value]) => isSame(record[field as keyof PuzzleRecord], value));
}
