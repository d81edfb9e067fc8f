import { generate } from '@hashi-kit/engine/compose';
import { writeCode } from '@hashi-kit/engine/formats';
import { describe, expect, it } from 'vitest';
import { adding, deleting, updating } from '../../storage/change.ts';
import { answering, backUp, restore } from '../../testing/backups.ts';
import { memoryDatabase, puzzleRecord } from '../../testing/memory-database.ts';
import { describeSource, startBook } from '../book/books.ts';
import { clearing, renaming } from '../library/arranging.ts';
import { LibraryStore } from '../library/library-store.ts';
import type { Comparison } from '../library/questions.ts';
import { replace, swap } from '../library/series-actions.ts';
import { planOf } from '../library/series.ts';

const file = (title: string, rows: string, name = 'a.json') =>
  new File([JSON.stringify({ title, puzzles: rows.split(' ').map((row) => ({ name: row, rows: [row] })) })], name);
const listed = ({ allContents }: LibraryStore) =>
  [...allContents.values()]
    .slice(1)
    .map(({ collection, puzzles }) => `${collection.title}: ${puzzles.map(({ name }) => name).join(' ')}`);

async function libraryWith(...files: File[]) {
  const library = new LibraryStore(memoryDatabase());
  await restore(library, ...files);
  return library;
}

describe('importing a file again', () => {
  it('adds nothing, even after a rename and dates, or with a puzzle twice in the file', async () => {
    const library = await libraryWith(file('A', '1.1 2.2 1.1'));
    library.apply([renaming(library.collections[1], 'B', 'A'), updating(library.puzzles[0], { date: '2027-01-01' })]);
    expect(await restore(library, file('A', '1.1 2.2 1.1'))).toBe(false);
    expect(listed(library)).toEqual(['B: 1.1 2.2 1.1']);
  });

  it('in the same import adds it once', async () => {
    expect(listed(await libraryWith(file('A', '1.1 2.2'), file('A', '1.1 2.2', 'a (1).json')))).toEqual(['A: 1.1 2.2']);
  });

  it('puts back a deleted puzzle in its place, and adds those that the file has gained', async () => {
    const library = await libraryWith(file('A', '1.1 2.2 3.3'));
    library.apply([deleting(library.puzzles[1])]);
    await restore(library, file('A', '1.1 2.2 3.3 4.4'));
    expect(listed(library)).toEqual(['A: 1.1 2.2 3.3 4.4']);
  });
});

describe('importing another file', () => {
  it('of the same title makes a collection of its own, once', async () => {
    const library = await libraryWith(file('A', '1.1 2.2'));
    await restore(library, file('A', '3.3 4.4'));
    await restore(library, file('A', '3.3 4.4'));
    expect(listed(library)).toEqual(['A: 1.1 2.2', 'A 2: 3.3 4.4']);
  });

  it('keeps it whole where it shares puzzles with a collection of another title', async () => {
    const library = await libraryWith(file('All', '1.1 2.2 3.3'));
    await restore(library, file('Best', '1.1 3.3'));
    expect(listed(library)).toEqual(['All: 1.1 2.2 3.3', 'Best: 1.1 3.3']);
  });
});

it('a backup gives a book and a sheet their deleted puzzles back, and adds no copy of either', async () => {
  const library = await libraryWith(file('A', '1.1 2.2'));
  const book = startBook(library, 'book', { kind: 'collection', id: library.collections[1].id });
  const sheet = startBook(library, 'sheet', { kind: 'puzzle', id: library.puzzles[1].id });
  library.apply([book, sheet].map(adding));
  const backup = await backUp(library);
  library.apply(clearing(library.contentsOf(library.collections[1].id)));
  await restore(library, backup);
  expect(library.books.map((each) => describeSource(library, each))).toEqual(['2.2', '2 puzzles from A']);
});

const mine = () => ({ taken: [], keepsBoth: false });
const theirs = ({ differences }: Comparison) => ({ taken: differences, keepsBoth: false });
const daily = (rows: string, fields = {}) => {
  const puzzles = rows
    .split(' ')
    .map((row, at) => ({ name: `No. ${at + 1}`, date: `2100-01-0${at + 1}`, rows: [row] }));
  return new File([JSON.stringify({ title: 'Daily', puzzles, ...fields })], 'daily.json');
};
const series = (library: LibraryStore) => library.contentsOf(library.collections[1].id);
const days = (library: LibraryStore) =>
  series(library).puzzles.map(({ name, date = '-', board }) => `${date.slice(-1)} ${name} ${board.code.slice(4)}`);

describe('a backup from before a correction', () => {
  async function corrected() {
    const library = await libraryWith(daily('1.1 2.2 3.3'));
    const backup = await backUp(library);
    library.apply(replace(series(library), '2100-01-02', puzzleRecord('', '4.4', library.collections[1].id)).changes);
    return { library, backup };
  }

  it('shows the one day that differs, and changes nothing if mine is kept or the question is cancelled', async () => {
    for (const answer of [mine, () => undefined]) {
      const { library, backup } = await corrected();
      const asked = answering(library.questions.comparison, answer);
      expect(await restore(library, backup)).toBe(false);
      expect(asked).toMatchObject([{ differences: [{ date: '2100-01-02', ours: { board: { code: '3x1:4a4' } } }] }]);
    }
  });

  it('gives the day its old puzzle back, and keeps the new one as a spare', async () => {
    const { library, backup } = await corrected();
    const asked = answering(library.questions.comparison, theirs);
    await restore(library, backup);
    expect(days(library)).toEqual(['1 No. 1 1a1', '2 No. 2 2a2', '3 No. 3 3a3', '- No. 2 (withdrawn) 4a4']);
    expect([await restore(library, backup), asked.length]).toEqual([false, 1]);
  });

  it.each([
    ['under its name', 'Harbour', 'Harbour'],
    ['and renamed', 'Harbour', 'Harbour, mended'],
    ['with no name', undefined, undefined],
  ])('does not double a puzzle with no date that was corrected %s', async (_, name, laterName) => {
    const made = generate({ level: 'easy', seed: 1 });
    if (!made.ok) throw new Error(made.error.message);
    const [first, ...others] = made.value.islands;
    const [old, mended] = [[{ ...first, clue: 8 }, ...others], made.value.islands].map((islands) =>
      writeCode({ ...made.value, islands }),
    );
    const library = await libraryWith();
    const record = puzzleRecord('p');
    library.apply([adding({ ...record, name, board: { ...record.board, code: old } })]);
    const backup = await backUp(library);
    library.apply([updating(library.puzzles[0], { name: laterName, board: { ...record.board, code: mended } })]);
    const answers = [mine, theirs];
    answering(library.questions.comparison, (asked) => answers.shift()!(asked));
    for (const code of [mended, old]) {
      await restore(library, backup);
      expect(library.puzzles.map(({ board }) => board.code)).toEqual([code]);
    }
  });
});

describe('a colleague’s copy', () => {
  it('adds its later days and its plan without a question, whatever it is called', async () => {
    const library = await libraryWith(daily('1.1 2.2'));
    await restore(library, daily('1.1 2.2 3.3', { title: 'From Sam', plan: { week: 'mon-sun:hard' } }));
    expect(days(library)).toEqual(['1 No. 1 1a1', '2 No. 2 2a2', '3 No. 3 3a3']);
    expect(planOf(series(library).collection)?.week[0]).toEqual({ level: 'hard' });
  });

  it('is taken day by day, and its plan separately', async () => {
    const library = await libraryWith(daily('1.1 2.2 3.3', { plan: { week: 'mon-sun:easy' } }));
    answering(library.questions.comparison, ({ differences: [plan, , third] }) => ({
      taken: [plan, third],
      keepsBoth: false,
    }));
    await restore(library, daily('1.1 5.5 6.6', { plan: { week: 'mon-sun:hard' } }));
    expect(days(library)).toEqual(['1 No. 1 1a1', '2 No. 2 2a2', '3 No. 3 6a6', '- No. 3 (withdrawn) 3a3']);
    expect(library.collection(library.collections[1].id).extra).toEqual({ plan: { week: 'mon-sun:hard' } });
  });

  it('cannot put one puzzle on two days', async () => {
    const library = await libraryWith(daily('1.1 2.2 3.3'));
    library.apply(swap(series(library), '2100-01-01', '2100-01-03').changes);
    const asked = answering(library.questions.comparison, () => undefined);
    await restore(library, daily('1.1 2.2 3.3'));
    expect(asked[0].refusal({ taken: asked[0].differences.slice(1), keepsBoth: false })).toMatch(/both days/);
  });

  it('of another series with the same title and dates stays apart, even from a backup', async () => {
    const library = await libraryWith(daily('1.1 2.2'));
    await restore(library, await backUp(await libraryWith(daily('3.3 4.4'))));
    expect(listed(library)).toEqual(['Daily: No. 1 No. 2', 'Daily 2: No. 1 No. 2']);
  });
});

it('a file with two on a day loses neither, and the one that is picked gets the day’s number', async () => {
  const puzzles = [
    ['No. 1', 1, '1.1'],
    ['No. 2', 2, '2.2'],
    ['No. 314', 2, '3.3'],
  ].map(([name, day, row]) => ({ name, date: `2100-01-0${day}`, rows: [row] }));
  const library = await libraryWith();
  answering(library.questions.clashes, ({ clashes }) => [clashes[0].entries[1]]);
  await restore(library, daily('', { puzzles }));
  expect(days(library)).toEqual(['1 No. 1 1a1', '- No. 2 (withdrawn) 2a2', '2 No. 2 3a3']);
});
