import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { describe, expect, it } from 'vitest';
import { adding, updating } from '../../storage/change.ts';
import { newCollection } from '../../storage/records.ts';
import { answering } from '../../testing/backups.ts';
import { memoryDatabase, puzzleRecord, untilStatus } from '../../testing/memory-database.ts';
import { MessageStore } from '../app/message-store.ts';
import { DocumentStore } from '../draft/document-store.ts';
import { deleteCollection, deletePuzzles, movePuzzles } from './actions.ts';
import { autosave } from './autosave.ts';
import { draftIn } from './drafts.ts';
import { LibraryStore } from './library-store.ts';
import { clear, swap } from './series-actions.ts';
import { type Action, applyOnceApproved, travel } from './undoable.ts';

const [PAST, FUTURE, LATER] = ['2001-01-01', '2100-01-01', '2100-01-02'];
const settled = () => new Promise((resolve) => setTimeout(resolve));

/** A series of three days, and in Drafts a puzzle that has the second's date. */
async function setUp() {
  const collection = { ...newCollection('Daily'), id: 'daily' };
  const days = [PAST, FUTURE, LATER].map((date, at) => ({
    ...puzzleRecord(`No. ${at + 1}`, `${at + 1}.1`, 'daily'),
    date,
  }));
  const database = memoryDatabase(collection, ...days, { ...puzzleRecord('Special', '4.1'), date: FUTURE });
  const library = new LibraryStore(database);
  await library.refresh();
  return {
    library,
    database,
    apply: (action: Action) => applyOnceApproved(library, new MessageStore(), action),
    pick: (side: number) =>
      answering(library.questions.clashes, ({ clashes }) => clashes.map(({ entries }) => entries[side])),
    dates: () => Object.fromEntries(library.puzzlesIn('daily').map(({ id, name, date }) => [id, `${name} ${date}`])),
    open: (id: string) => {
      const document = new DocumentStore(draftIn(library.puzzle(id)!), id);
      autosave(document, library);
      return document;
    },
  };
}

describe('two puzzles on a day', () => {
  it.each([
    [0, { 'No. 2': `No. 2 ${FUTURE}`, Special: 'Special undefined' }],
    [1, { 'No. 2': 'No. 2 (withdrawn) undefined', Special: `No. 2 ${FUTURE}` }],
  ])('by a move between collections are both named, and the pick is one step (%i)', async (side, after) => {
    const { library, apply, pick, dates } = await setUp();
    const [before, asked] = [dates(), pick(side)];
    await apply(movePuzzles(library, [library.puzzle('Special')!], library.contentsOf('daily')));
    expect(asked).toMatchObject([{ title: 'Daily', clashes: [{ entries: [{ name: 'No. 2' }, { name: 'Special' }] }] }]);
    expect(dates()).toEqual({ ...before, ...after });
    library.history.undo();
    expect(dates()).toEqual(before);
  });

  it.each([
    [0, {}],
    [1, { 'No. 2': 'No. 2 (withdrawn) undefined', 'No. 3': `No. 2 ${FUTURE}` }],
  ])('by a date typed in the Set view are not saved until one is picked (%i)', async (side, after) => {
    const { library, pick, dates, open } = await setUp();
    const [before, document] = [dates(), open('No. 3')];
    pick(side);
    document.setDetail('date', FUTURE);
    expect(dates()).toEqual(before);
    await settled();
    expect(dates()).toEqual({ ...before, ...after });
    expect(document.draft).toEqual(draftIn(library.puzzle('No. 3')!));
  });

  it('by an Undo after the day was filled elsewhere are asked about', async () => {
    const { library, apply, pick, dates } = await setUp();
    await apply(clear(library.contentsOf('daily'), FUTURE));
    library.apply([adding({ ...puzzleRecord('Other', '5.1', 'daily'), date: FUTURE })]);
    const asked = pick(0);
    travel(library, new MessageStore(), 'undo');
    await settled();
    expect([asked.length, dates().Other]).toEqual([1, 'Other undefined']);
  });

  it('do not come of two tabs that redraw one at the same moment', async () => {
    const { library, database } = await setUp();
    const tabs = [library, new LibraryStore(database)];
    await tabs[1].refresh();
    tabs.forEach((tab, at) =>
      tab.apply([updating(tab.puzzle('No. 2')!, { board: puzzleRecord('', `${at + 5}.1`).board })]),
    );
    await Promise.all(tabs.map((tab) => untilStatus(tab, 'saved')));
    await library.refresh();
    expect(library.puzzlesIn('daily').map(({ date }) => date)).toEqual([PAST, FUTURE, LATER, undefined]);
  });
});

it('a date typed for a numbered puzzle leaves its number with the day that it had', async () => {
  const { library, dates, open } = await setUp();
  const document = open('No. 2');
  document.setDetail('date', '2100-01-03');
  await settled();
  expect([dates()['No. 2'], document.draft.name]).toEqual(['No. 4 2100-01-03', 'No. 4']);
  expect(library.collection('daily').extra).toEqual({ planned: [{ name: 'No. 2', date: FUTURE }] });
});

describe('Undo in the Set view', () => {
  it('after a change of date puts both puzzles back on their days, with their numbers', async () => {
    const { library, pick, dates, open } = await setUp();
    const [before, document] = [dates(), open('No. 2')];
    pick(1);
    document.setDetail('date', LATER);
    await settled();
    expect(dates()['No. 2']).toBe(`No. 3 ${LATER}`);
    document.undo();
    await settled();
    expect([dates(), document.undoLabel]).toEqual([before, undefined]);
    expect(document.draft).toEqual(draftIn(library.puzzle('No. 2')!));
  });

  it('after a swap in the calendar takes back the edit, and neither the day nor the number', async () => {
    const { library, apply, dates, open } = await setUp();
    const document = open('No. 2');
    document.edit('Edit', { ...document.draft, puzzle: puzzleOf('6.1') });
    await apply(swap(library.contentsOf('daily'), FUTURE, LATER));
    document.undo();
    await settled();
    expect([dates()['No. 2'], library.puzzle('No. 2')?.board.code]).toEqual([`No. 3 ${LATER}`, '3x1:2a1']);
  });
});

it('undoing a fill keeps a day that has been edited since as a spare, and so leaves no holes', async () => {
  const { library, dates } = await setUp();
  library.history.perform('filling', [adding({ ...puzzleRecord('No. 9', '5.1', 'daily'), date: '2100-01-08' })]);
  library.apply([updating(library.puzzle('No. 9')!, { author: 'Ada' })]);
  library.history.undo();
  expect(dates()['No. 9']).toBe('No. 9 (withdrawn) undefined');
});

describe('a published day', () => {
  it('is not cleared or deleted without a yes, while a later day or the whole collection is', async () => {
    const { library, apply } = await setUp();
    const asked = answering(library.questions.published, () => undefined);
    expect(await apply(clear(library.contentsOf('daily'), PAST))).toBe(false);
    expect(await apply(deletePuzzles(library, library.puzzlesIn('daily')))).toBe(false);
    expect(await apply(clear(library.contentsOf('daily'), FUTURE))).toBe(true);
    expect(await apply(deleteCollection(library, library.contentsOf('daily')))).toBe(true);
    expect(asked).toMatchObject([[{ name: 'No. 1' }], [{ name: 'No. 1' }]]);
  });

  it('is redrawn on the board only after a yes, which is asked for once', async () => {
    const { library, open } = await setUp();
    const document = open('No. 1');
    const answers = [undefined, true as const];
    const asked = answering(library.questions.published, () => answers.shift());
    for (const [rows, code] of [
      ['6.1', '3x1:1a1'],
      ['7.1', '3x1:7a1'],
      ['8.1', '3x1:8a1'],
    ]) {
      document.edit('Edit', { ...document.draft, puzzle: puzzleOf(rows) });
      await settled();
      expect(library.puzzle('No. 1')?.board.code).toBe(code);
      expect(document.draft).toEqual(draftIn(library.puzzle('No. 1')!));
    }
    expect(asked).toHaveLength(2);
  });
});
