import { adding, deleting, updating } from '../../storage/change.ts';
import { DRAFTS, type PuzzleRecord } from '../../storage/records.ts';
import type { DocumentStore } from '../draft/document-store.ts';
import { draftIn, fieldsOf, holds, newPuzzle } from './drafts.ts';
import type { LibraryStore } from './library-store.ts';

/** Keeps the open draft and its record in the library alike, whichever of them changes. */
export function autosave(document: DocumentStore, library: LibraryStore): void {
  let openId = document.id;
  /** The record as it was when the two last agreed. */
  let agreed = library.puzzle(openId);
  let saving = false;

  function save(): void {
    const { draft, id } = document;
    const record = library.puzzle(id);
    saving = true;
    library.apply([record ? updating(record, fieldsOf(draft)) : adding(newPuzzle(draft, DRAFTS.id, id))]);
    saving = false;
    agreed = library.puzzle(id);
  }

  function follow(): void {
    const record = library.puzzle(document.id);
    if (saving || !record || record === agreed) return;
    agreed = record;
    if (!holds(document.draft)(record)) document.edit('Change from the library', draftIn(record));
  }

  function leave(id: string): void {
    const record = library.puzzle(id);
    if (record && isBlank(record)) library.apply([deleting(record)]);
  }

  library.subscribe(follow);
  document.subscribe((change) => {
    if (change !== 'open') return save();
    const leftId = openId;
    openId = document.id;
    agreed = undefined;
    if (library.puzzle(openId)) follow();
    else save();
    if (leftId !== openId) leave(leftId);
  });
}

/** Saves the open puzzle even if it has not been edited, so that a sheet can refer to it. */
export function keepOpenPuzzle({ id, draft }: DocumentStore, library: LibraryStore): void {
  if (!library.puzzle(id)) library.apply([adding(newPuzzle(draft, DRAFTS.id, id))]);
}

/** A new board on which nothing was done is not worth a place in Drafts. */
function isBlank(record: PuzzleRecord): boolean {
  return record.collection === DRAFTS.id && !record.name && draftIn(record).puzzle.islands.length === 0;
}
