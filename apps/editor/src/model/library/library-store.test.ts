import { describe, expect, it } from 'vitest';
import { adding, deleting, updating } from '../../storage/change.ts';
import { DRAFTS } from '../../storage/records.ts';
import { memoryDatabase, puzzleRecord, untilStatus } from '../../testing/memory-database.ts';
import { ordering } from './arranging.ts';
import { LibraryStore } from './library-store.ts';

const [a, b, c] = ['a', 'b', 'c'].map((name) => puzzleRecord(name));
const namesIn = (library: LibraryStore) => library.puzzlesIn(DRAFTS.id).map(({ name }) => name);

async function open(database: ReturnType<typeof memoryDatabase>) {
  const library = new LibraryStore(database);
  await library.refresh();
  return library;
}

describe('the library', () => {
  it('keeps a puzzle that one tab adds while another sorts', async () => {
    const database = memoryDatabase(a, b);
    const [one, other] = [await open(database), await open(database)];
    one.apply([adding(c)]);
    other.apply([ordering(other.contentsOf(DRAFTS.id), [b, a])]);
    await Promise.all([untilStatus(one, 'saved'), untilStatus(other, 'saved')]);
    expect(namesIn(await open(database))).toEqual(['b', 'a', 'c']);
  });

  it('shows in Drafts a puzzle whose collection is gone', async () => {
    expect(namesIn(await open(memoryDatabase(puzzleRecord('orphan', '1.1', 'gone'))))).toEqual(['orphan']);
  });

  it('undoes a step once, in its old place, and keeps what came after', async () => {
    const library = await open(memoryDatabase(a, b, c));
    library.history.perform('deleting', [deleting(b)]);
    library.history.perform('dating', [updating(a, { date: '2027-01-01' })]);
    library.apply([updating(library.puzzle('a')!, { name: 'renamed' })]);
    library.history.undo();
    library.history.undo();
    expect([namesIn(library), library.puzzle('a')?.date, library.history.undoLabel]).toEqual([
      ['renamed', 'b', 'c'],
      undefined,
      undefined,
    ]);
    library.apply([deleting(b)]);
    library.history.undo();
    expect(namesIn(library)).toEqual(['renamed', 'c']);
  });

  it('works on while storage fails, says so once, and catches up', async () => {
    const database = memoryDatabase(a);
    database.isBroken = true;
    const library = new LibraryStore(database);
    const events: string[] = [];
    library.subscribe(({ kind }) => events.push(kind));
    await library.refresh();
    library.apply([adding(b)]);
    library.apply([updating(b, { name: 'b2' })]);
    await new Promise((resolve) => setTimeout(resolve));
    expect([library.status, namesIn(library)]).toEqual(['failed', ['b2']]);

    database.isBroken = false;
    library.apply([adding(c)]);
    await untilStatus(library, 'saved');
    expect(namesIn(library)).toEqual(['a', 'b2', 'c']);
    expect(namesIn(await open(database))).toEqual(['a', 'b2', 'c']);
    expect(events.filter((kind) => kind === 'failed')).toHaveLength(1);
  });

  it.each([0, 1, 2])('finishes the changes of a closed page, of which %i got through', async (through) => {
    const versions = [a, { ...a, name: 'a1' }, { ...a, name: 'a2' }];
    const database = memoryDatabase(versions[through]);
    const library = await open(database);
    library.adopt([updating(versions[0], versions[1]), updating(versions[1], versions[2])]);
    await untilStatus(library, 'saved');
    expect([...database.stored.values()]).toEqual([versions[2]]);
  });
});
