import { describe, expect, it } from 'vitest';
import { deleting, updating } from '../../storage/change.ts';
import { restore } from '../../testing/backups.ts';
import { memoryDatabase } from '../../testing/memory-database.ts';
import { renaming } from '../library/arranging.ts';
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
