import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { describe, expect, it } from 'vitest';
import { deleting, updating } from '../../storage/change.ts';
import { DRAFTS } from '../../storage/records.ts';
import { memoryDatabase } from '../../testing/memory-database.ts';
import { DocumentStore } from '../draft/document-store.ts';
import { draftOf } from '../draft/draft.ts';
import { autosave } from './autosave.ts';
import { LibraryStore } from './library-store.ts';

const draft = (rows: string) => draftOf({ puzzle: puzzleOf(rows) });

function setUp() {
  const document = new DocumentStore(draft('1.1'));
  const library = new LibraryStore(memoryDatabase());
  autosave(document, library);
  return { document, library, codes: () => library.puzzlesIn(DRAFTS.id).map(({ board }) => board.code) };
}

describe('autosave', () => {
  it('saves the first puzzle once it is edited, and follows undo', () => {
    const { document, codes } = setUp();
    expect(codes()).toEqual([]);
    document.edit('Edit', draft('2.2'));
    expect(codes()).toEqual(['3x1:2a2']);
    document.undo();
    expect([codes(), document.redoLabel]).toEqual([['3x1:1a1'], 'Edit']);
  });

  it('keeps each puzzle that is opened, but for an untouched blank board', () => {
    const { document, codes } = setUp();
    for (const rows of ['2.2', '...', '3.3']) document.open(draft(rows));
    expect(codes()).toEqual(['3x1:2a2', '3x1:3a3']);
  });

  it('does not bring back an old draft over a change made in the library', () => {
    const { document, library } = setUp();
    document.open(draft('2.2'), 'first');
    const goBack = document.open(draft('3.3'));
    library.apply([updating(library.puzzle('first')!, { date: '2027-01-01' })]);
    goBack();
    expect([document.draft.date, library.puzzle('first')?.date]).toEqual(['2027-01-01', '2027-01-01']);
  });

  it('leaves the open puzzle deleted until it is edited', () => {
    const { document, library, codes } = setUp();
    document.open(draft('2.2'), 'first');
    library.apply([deleting(library.puzzle('first')!)]);
    expect(codes()).toEqual([]);
    document.edit('Edit', draft('3.3'));
    expect(codes()).toEqual(['3x1:3a3']);
  });
});
