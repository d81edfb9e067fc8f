import { adding, deleting, type RecordChange } from '../../storage/change.ts';
import { DRAFTS, nameOf, type PuzzleRecord } from '../../storage/records.ts';
import type { DocumentStore } from '../draft/document-store.ts';
import { approve, needsApproval } from './approval.ts';
import { draftIn, fieldsOf, holds, newPuzzle } from './drafts.ts';
import type { LibraryStore } from './library-store.ts';
import { editing } from './series-actions.ts';

/** Keeps the open draft and its record in the library alike, whichever of them changes. */
export function autosave(document: DocumentStore, library: LibraryStore): void {
  let openId = document.id;
  /** The record as it was when the two last agreed. */
  let agreed = library.puzzle(openId);
  let saving = false;
  let isAsking = false;
  /** Whether the user has agreed to redraw the open puzzle, though it is published. They are asked once. */
  let mayRedraw = false;

  function save(): void {
    const { draft, id } = document;
    const record = library.puzzle(id);
    if (isAsking) return;
    const changes = record
      ? editing(library.contentsOf(record.collection), record, fieldsOf(draft))
      : [adding(newPuzzle(draft, DRAFTS.id, id))];
    const isApproved = mayRedraw && record?.date === draft.date;
    if (record && (changes.length > 1 || (!isApproved && needsApproval(library, changes))))
      return void ask(record, changes);
    saving = true;
    library.apply(changes);
    saving = false;
    agreed = library.puzzle(id);
  }

  /** An edit that touches a series is not saved until the user approves it, and is taken back if they do not. */
  async function ask(record: PuzzleRecord, proposed: RecordChange[]): Promise<void> {
    const { date } = document.draft;
    isAsking = true;
    const changes = await approve(library, proposed);
    if (!changes && document.id === record.id) document.undo();
    isAsking = false;
    if (changes && date === record.date) {
      mayRedraw = document.id === record.id;
      if (mayRedraw) return save();
    }
    if (changes) library.history.perform(`dating ${nameOf(record)}`, changes);
    agreed = undefined;
    follow();
  }

  function follow(): void {
    const record = library.puzzle(document.id);
    if (saving || isAsking || !record || record === agreed) return;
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
    mayRedraw = false;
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
