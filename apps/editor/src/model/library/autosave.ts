import { adding, deleting, type RecordChange } from '../../storage/change.ts';
import { DRAFTS, nameOf, type PuzzleRecord } from '../../storage/records.ts';
import { MessageStore } from '../app/message-store.ts';
import type { DocumentChange, DocumentStore } from '../draft/document-store.ts';
import { approve, needsApproval } from './approval.ts';
import { draftIn, fieldsOf, holds, newPuzzle } from './drafts.ts';
import type { LibraryStore } from './library-store.ts';
import { formatDay } from './schedule.ts';
import { editing } from './series-actions.ts';
import { consequences, hasCalendar } from './series.ts';
import { performAndSay, travel } from './undoable.ts';

/**
 * Keeps the open draft and its record in the library alike, whichever of them changes. In a series, a puzzle's day and
 * number involve other puzzles, so they change only by steps of the library's history.
 */
export function autosave(document: DocumentStore, library: LibraryStore, messages = new MessageStore()): void {
  let openId = document.id;
  /** The record as it was when the two last agreed. */
  let agreed = library.puzzle(openId);
  /** While this is set, a change to either side is this function's own doing. */
  let isBusy = false;
  /** Whether the open puzzle has been redrawn already. Only the first time is confirmed and reported. */
  let isRedrawn = false;
  /** Whether the library's latest step is a change of date that was typed in the Set view. */
  let isOwnStep = false;

  function save(change?: DocumentChange): void {
    if (isBusy) return;
    const { draft, id } = document;
    const record = library.puzzle(id);
    if (!record) return store([adding(newPuzzle(draft, DRAFTS.id, id))]);
    const isRedated = record.date !== draft.date && hasCalendar(library.contentsOf(record.collection).collection);
    if (isRedated && change === 'undo' && isOwnStep) return keepingDraft(() => travel(library, messages, 'undo'));
    // The number that an earlier draft bore is not its own to bring along.
    const fields = { ...fieldsOf(draft), ...(isRedated && { name: record.name, extra: record.extra }) };
    const changes = editing(library.contentsOf(record.collection), record, fields);
    if (isRedated) void redate(record, changes);
    else if (!isRedrawn && needsApproval(library, changes)) void confirmRedrawing(record, changes);
    else store(changes);
  }

  function store(changes: readonly RecordChange[]): void {
    const [earlier, record] = [library.allContents, library.puzzle(document.id)];
    isBusy = true;
    library.apply(changes);
    isBusy = false;
    agreed = library.puzzle(document.id);
    if (isRedrawn || !record?.date || record.board.code === agreed?.board.code) return;
    isRedrawn = true;
    const reminder = consequences(earlier, library.allContents, changes);
    if (reminder) messages.show(reminder);
  }

  /** An edit that needs approval is not saved until it has it, and is taken back if it is refused. */
  async function approved(record: PuzzleRecord, proposed: RecordChange[]): Promise<RecordChange[] | undefined> {
    isBusy = true;
    const changes = await approve(library, proposed);
    if (!changes && document.id === record.id) document.undo();
    isBusy = false;
    if (!changes) agreed = undefined;
    if (!changes) follow();
    return changes;
  }

  async function confirmRedrawing(record: PuzzleRecord, proposed: RecordChange[]): Promise<void> {
    const changes = await approved(record, proposed);
    if (!changes) return;
    store(changes);
    // A stroke may have gone on while the question was opening.
    save();
  }

  async function redate(record: PuzzleRecord, proposed: RecordChange[]): Promise<void> {
    const changes = await approved(record, proposed);
    if (!changes) return;
    const { date } = changes.findLast(({ id }) => id === record.id)!.after as PuzzleRecord;
    const done = date ? `This puzzle is on ${formatDay(date)}.` : 'This puzzle has no date.';
    keepingDraft(() => performAndSay(library, messages, { label: `dating ${nameOf(record)}`, done, changes }));
    isOwnStep = date !== record.date;
  }

  /** Changes the library, and gives the draft the labels that come of it as a part of its own latest step. */
  function keepingDraft(change: () => void): void {
    isBusy = true;
    change();
    agreed = library.puzzle(document.id);
    if (agreed) document.amend(labelsOf(agreed), false);
    isBusy = false;
  }

  function follow(): void {
    const record = library.puzzle(document.id);
    if (isBusy || !record || record === agreed) return;
    agreed = record;
    if (holds(document.draft)(record)) return;
    isBusy = true;
    const { date, name } = document.draft;
    const isOnAnotherDay = date !== record.date || (!!date && name !== record.name);
    if (isOnAnotherDay && hasCalendar({ id: record.collection })) document.amend(labelsOf(record), true);
    if (!holds(document.draft)(record)) document.edit('Change from the library', draftIn(record));
    isBusy = false;
  }

  function leave(id: string): void {
    const record = library.puzzle(id);
    if (record && isBlank(record)) library.apply([deleting(record)]);
  }

  library.subscribe(follow);
  library.history.subscribe(() => (isOwnStep = false));
  document.subscribe((change) => {
    if (change !== 'open') return save(change);
    const leftId = openId;
    openId = document.id;
    agreed = undefined;
    isRedrawn = isOwnStep = false;
    if (library.puzzle(openId)) follow();
    else save();
    if (leftId !== openId) leave(leftId);
  });
}

function labelsOf({ name, date, extra }: PuzzleRecord): Pick<PuzzleRecord, 'name' | 'date' | 'extra'> {
  return { name, date, extra };
}

/** Saves the open puzzle even if it has not been edited, so that a sheet can refer to it. */
export function keepOpenPuzzle({ id, draft }: DocumentStore, library: LibraryStore): void {
  if (!library.puzzle(id)) library.apply([adding(newPuzzle(draft, DRAFTS.id, id))]);
}

/** A new board on which nothing was done is not worth a place in Drafts. */
function isBlank(record: PuzzleRecord): boolean {
  return record.collection === DRAFTS.id && !record.name && draftIn(record).puzzle.islands.length === 0;
}
