import { describe, expect, it } from 'vitest';
import { adding, deleting, updating } from '../../storage/change.ts';
import { backUp, restore } from '../../testing/backups.ts';
import { memoryDatabase } from '../../testing/memory-database.ts';
import { describeSource, startBook } from '../book/books.ts';
import { clearing, renaming } from '../library/arranging.ts';
import { LibraryStore } from '../library/library-store.ts';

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
