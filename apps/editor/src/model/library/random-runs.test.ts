// Long seeded runs of everything that can be done to the library, through the real stores.
import { puzzleOf } from '@hashi-kit/engine/internal/rules';
import { addDays } from '@hashi-kit/engine/internal/schedule';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { adding, deleting, isSame } from '../../storage/change.ts';
import { DRAFTS, type LibraryRecord, newCollection } from '../../storage/records.ts';
import { answering, backUp, restore } from '../../testing/backups.ts';
import { memoryDatabase } from '../../testing/memory-database.ts';
import { startBook } from '../book/books.ts';
import { OpenBook } from '../book/open-book.ts';
import { DocumentStore } from '../draft/document-store.ts';
import { draftOf } from '../draft/draft.ts';
import { addGenerated, deleteCollection, deletePuzzles, movePuzzles } from './actions.ts';
import { ordering, renaming } from './arranging.ts';
import { autosave } from './autosave.ts';
import { draftIn } from './drafts.ts';
import { LibraryStore } from './library-store.ts';
import { move } from './series-actions.ts';

type Database = ReturnType<typeof memoryDatabase>;
type Tab = Awaited<ReturnType<typeof openTab>>;

/** `journal` is what a closed page had yet to write. */
async function openTab(database: Database, journal: LibraryStore['unsaved'] = []) {
  const connection = { ...database };
  const library = new LibraryStore(connection);
  await library.refresh();
  library.adopt(JSON.parse(JSON.stringify(journal)));
  // Whatever a restore asks, the answer is to keep everything.
  answering(library.questions.comparison, () => ({ taken: [], keepsBoth: true }));
  answering(library.questions.clashes, ({ clashes }) => clashes.map(({ entries }) => entries[0]));
  answering(library.questions.published, () => true as const);
  const document = new DocumentStore(draftOf({ puzzle: puzzleOf('1.1') }));
  autosave(document, library);
  /** Closes the page at once: a write that has begun gets through, and a later one never does. */
  const reload = () => {
    connection.write = () => new Promise(() => {});
    return openTab(database, library.unsaved);
  };
  return { library, document, reload };
}

async function settle(...tabs: Tab[]) {
  while (tabs.some(({ library }) => library.status !== 'saved')) await Promise.resolve();
  for (const { library } of tabs) await library.refresh();
}

let serial = 0;
const pick = <T>(items: readonly T[], dice: number): T | undefined => items[dice % items.length];
const anyCollection = ({ library }: Tab, dice: number) => pick([...library.allContents.values()], dice)!;
const perform = ({ library }: Tab, { label, changes }: Pick<ReturnType<typeof deletePuzzles>, 'label' | 'changes'>) =>
  library.history.perform(label, changes);

/** No two are alike, and each is named for good. */
function freshPuzzle() {
  serial++;
  return { puzzle: puzzleOf(serial.toString(8).replace(/\d/g, (digit) => `${Number(digit) + 1}.`) + '1') };
}

/** Each is one step of the history, or does nothing. */
const STEPS: Record<string, (tab: Tab, dice: number) => unknown> = {
  addCollection: (tab) => perform(tab, { label: 'adding', changes: [adding(newCollection(`Collection ${++serial}`))] }),
  rename(tab, dice) {
    const { collection } = anyCollection(tab, dice);
    if (collection.id !== DRAFTS.id)
      perform(tab, { label: 'renaming', changes: [renaming(collection, `Title ${++serial}`, collection.title)] });
  },
  generate(tab, dice) {
    const first = serial + 1;
    perform(
      tab,
      addGenerated(tab.library, anyCollection(tab, dice).collection.id, [freshPuzzle(), freshPuzzle()], first),
    );
  },
  deletePuzzle(tab, dice) {
    const puzzle = pick(tab.library.puzzles, dice);
    if (puzzle) perform(tab, deletePuzzles(tab.library, [puzzle]));
  },
  deleteCollection: (tab, dice) =>
    dice % 3 === 0 && perform(tab, deleteCollection(tab.library, anyCollection(tab, dice >> 2))),
  move(tab, dice) {
    const [puzzle, target] = [pick(tab.library.puzzles, dice), anyCollection(tab, dice >> 4)];
    if (puzzle && !target.puzzles.includes(puzzle)) perform(tab, movePuzzles(tab.library, [puzzle], target));
  },
  reverse(tab, dice) {
    const contents = anyCollection(tab, dice);
    perform(tab, { label: 'sorting', changes: [ordering(contents, [...contents.puzzles].reverse())] });
  },
  date(tab, dice) {
    const contents = anyCollection(tab, dice);
    const moved = contents.puzzles.length > 0 && move(contents, addDays('2100-01-01', dice), [dice % 7]);
    if (moved && moved.ok) perform(tab, moved.value);
  },
  startBook(tab, dice) {
    const book = startBook(tab.library, 'book', { kind: 'collection', id: anyCollection(tab, dice).collection.id });
    perform(tab, { label: 'starting', changes: [adding(book)] });
  },
  editBook({ library }, dice) {
    const book = pick(library.books, dice);
    if (book)
      new OpenBook(library, book).change(dice & 16 ? { firstNumber: ++serial } : { copyright: { year: ++serial } });
  },
  deleteBook(tab, dice) {
    const book = pick(tab.library.books, dice);
    if (book && dice & 16) perform(tab, { label: 'deleting', changes: [deleting(book)] });
  },
};

/** An edit in the Set view, which is saved but is no step of the library's history. Returns the new author. */
function editOnBoard({ library, document }: Tab, dice: number) {
  const puzzle = pick(library.puzzles, dice);
  if (!puzzle) return undefined;
  document.open(draftIn(puzzle), puzzle.id);
  // Outside Drafts, a change of date would be a step of the history.
  const [author, date] = [
    `Author ${++serial}`,
    puzzle.collection === DRAFTS.id ? addDays('2200-01-01', serial) : puzzle.date,
  ];
  document.edit('Edit', { ...document.draft, author, date });
  return author;
}

const runsOf = (...others: string[]) =>
  fc.array(
    fc.record({
      kind: fc.constantFrom(...Object.keys(STEPS), 'generate', ...others),
      dice: fc.nat(999),
      tab: fc.nat(1),
    }),
    { minLength: 80, maxLength: 120 },
  );
const SEEDED = { seed: 13, numRuns: 20 };

/** All that the user can see of a library. */
function shown({ allContents, books }: LibraryStore) {
  return JSON.parse(
    JSON.stringify({
      collections: [...allContents.values()].map(({ collection, puzzles }) => ({
        ...collection,
        order: undefined,
        puzzles,
      })),
      books,
    }),
  );
}

function expectNothingDoubled({ puzzles, books }: LibraryStore) {
  expect(new Set(puzzles.map(({ board }) => board.code)).size).toBe(puzzles.length);
  const originals = books.filter(({ remark }) => remark !== 'from a backup');
  expect(new Set(originals.map(({ settings }) => settings.seed)).size).toBe(originals.length);
}

/** The reference: for each id, the pieces of work that it holds. */
type Ledger = Map<string, Record<string, unknown>>;

function workIn(record: LibraryRecord): Record<string, unknown> {
  if (record.kind === 'collection') return { title: record.title };
  if (record.kind === 'puzzle')
    return { code: record.board.code, author: record.author, date: record.date, home: record.collection };
  return { seed: record.settings.seed, number: record.settings.firstNumber, year: record.settings.copyright?.year };
}

function ledgerOf({ collections, puzzles, books }: LibraryStore): Ledger {
  return new Map([...collections, ...puzzles, ...books].map((record) => [record.id, workIn(record)]));
}

/** The rule of Undo and Redo: what a step did is taken back, except where it has been worked on since. */
function takenBack(now: Ledger, [before, after]: readonly Ledger[]): Ledger {
  const result = new Map(now);
  for (const id of new Set([...before.keys(), ...after.keys()])) {
    const [was, became, is] = [before.get(id), after.get(id), now.get(id)];
    if (!became) result.set(id, is ? { ...is, ...('home' in is && { home: was!.home }) } : was!);
    else if (is && !was && ('title' in is || isSame({ ...is, home: 0 }, { ...became, home: 0 }))) result.delete(id);
    else if (is && was)
      result.set(
        id,
        Object.fromEntries(
          Object.keys(is).map((field) => [field, is[field] === became[field] ? was[field] : is[field]]),
        ),
      );
  }
  // A collection stays for as long as a puzzle is in it.
  for (const { home } of [...result.values()]) {
    if (now.has(home as string) && !result.has(home as string)) result.set(home as string, now.get(home as string)!);
  }
  return result;
}

describe('a long random run', () => {
  it('in one tab is undone and redone exactly, and survives a reload at any moment', async () => {
    const property = fc.asyncProperty(
      runsOf('undo', 'undo', 'undo', 'redo', 'redo', 'reload', 'backUp', 'restore'),
      async (run) => {
        let tab = await openTab(memoryDatabase());
        let [states, at] = [[shown(tab.library)], 0];
        let backup: File | undefined;
        for (const { kind, dice } of run) {
          const { history } = tab.library;
          if (kind === 'undo') at -= Number(!!history.undo());
          else if (kind === 'redo') at += Number(!!history.redo());
          else if (kind === 'backUp') backup = await backUp(tab.library);
          else if (kind === 'reload') {
            [states, at, tab] = [[states[at]], 0, await tab.reload()];
            await settle(tab);
          } else {
            let isStep = false;
            const unsubscribe = history.subscribe(() => (isStep = true));
            if (kind !== 'restore') STEPS[kind](tab, dice);
            else if (backup) await restore(tab.library, backup);
            unsubscribe();
            if (isStep) states = [...states.slice(0, ++at), shown(tab.library)];
          }
          expect(shown(tab.library)).toEqual(states[at]);
          expect([!!tab.library.history.undoLabel, !!tab.library.history.redoLabel]).toEqual([
            at > 0,
            at < states.length - 1,
          ]);
          expectNothingDoubled(tab.library);
        }
      },
    );
    await fc.assert(property, SEEDED);
  });

  it('in two tabs, with edits on the board between the steps, loses nothing and doubles nothing', async () => {
    const property = fc.asyncProperty(
      runsOf('undo', 'undo', 'undo', 'undo', 'redo', 'redo', 'edit', 'edit', 'reload'),
      async (run) => {
        const database = memoryDatabase();
        const tabs = [await openTab(database), await openTab(database)];
        const stacks = tabs.map(() => ({ undo: [] as Ledger[][], redo: [] as Ledger[][] }));
        for (const { kind, dice, tab: index } of run) {
          const [tab, stack] = [tabs[index], stacks[index]];
          const before = ledgerOf(tab.library);
          let expected = before;
          if (kind === 'undo' || kind === 'redo') {
            tab.library.history[kind]();
            const step = stack[kind].pop();
            if (step) stack[kind === 'undo' ? 'redo' : 'undo'].push([before, (expected = takenBack(before, step))]);
          } else if (kind === 'reload') {
            [tabs[index], stack.undo, stack.redo] = [await tab.reload(), [], []];
          } else {
            const unsubscribe = tab.library.history.subscribe(() => {
              stack.undo.push([before, ledgerOf(tab.library)]);
              stack.redo = [];
            });
            (STEPS[kind] ?? editOnBoard)(tab, dice);
            unsubscribe();
            expected = ledgerOf(tab.library);
          }
          await settle(...tabs);
          for (const { library } of tabs) expect(ledgerOf(library)).toEqual(expected);
          expectNothingDoubled(tab.library);
        }
        expect(shown((await openTab(database)).library)).toEqual(shown(tabs[0].library));
      },
    );
    await fc.assert(property, SEEDED);
  });

  it('in two tabs that act at the same moment keeps the work of both', async () => {
    const property = fc.asyncProperty(runsOf('edit', 'edit', 'edit', 'editBook', 'editBook'), async (run) => {
      const database = memoryDatabase();
      const tabs = [await openTab(database), await openTab(database)];
      for (let at = 0; at + 1 < run.length; at += 2) {
        const before = ledgerOf(tabs[0].library);
        // The same dice, so that both often reach for the same record.
        const made = tabs.flatMap((tab, index) => {
          (STEPS[run[at + index].kind] ?? editOnBoard)(tab, run[at].dice);
          const work = [...ledgerOf(tab.library)].filter(([, fields]) => !('title' in fields));
          return work.flatMap(([id, fields]) =>
            Object.entries(fields).filter(
              ([field, value]) => field !== 'home' && value !== before.get(id)?.[field] && value !== undefined,
            ),
          );
        });
        await settle(...tabs);
        const [one, other] = tabs.map(({ library }) => library);
        expect(shown(one)).toEqual(shown(other));
        expect([...ledgerOf(one).values()].flatMap(Object.entries)).toEqual(expect.arrayContaining(made));
        const unmarked = one.puzzles.filter(({ name }) => !name?.includes('(other version)'));
        expect(new Set(unmarked.map(({ board }) => board.code)).size).toBe(unmarked.length);
      }
    });
    await fc.assert(property, SEEDED);
  });

  it('is restored from any earlier backup with nothing missing, and a second time with no change', async () => {
    const property = fc.asyncProperty(runsOf('edit', 'undo'), async (run) => {
      const tab = await openTab(memoryDatabase());
      const { library } = tab;
      const play = (part: typeof run) =>
        part.forEach(({ kind, dice }) =>
          kind === 'undo' ? library.history.undo() : (STEPS[kind] ?? editOnBoard)(tab, dice),
        );
      const inventory = ({ puzzles, books }: LibraryStore) => [
        ...puzzles.map(({ board }) => board.code),
        ...books.map(({ settings }) => JSON.stringify([settings.seed, settings.firstNumber, settings.copyright])),
      ];
      play(run.slice(0, 50));
      const [backup, backedUp] = [await backUp(library), inventory(library)];
      play(run.slice(50));
      const later = inventory(library);
      await restore(library, backup);
      expect(inventory(library)).toEqual(expect.arrayContaining([...backedUp, ...later]));
      expectNothingDoubled(library);
      expect(await restore(library, backup)).toBe(false);

      const elsewhere = (await openTab(memoryDatabase())).library;
      await restore(elsewhere, backup);
      expect(inventory(elsewhere)).toEqual(backedUp);
      expect(await restore(elsewhere, backup)).toBe(false);
    });
    await fc.assert(property, SEEDED);
  });
});
