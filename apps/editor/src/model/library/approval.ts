// The one gate through which changes to dated puzzles pass, from whichever view. Before two puzzles would share a day the
// user picks one, and before a published day changes the user confirms it.
import { type Clash, clashesOf, publishedChanges, replaceDay, withdraw } from '@hashi-kit/engine/internal/schedule';
import { joined, type RecordChange } from '../../storage/change.ts';
import type { LibraryRecord, PuzzleRecord } from '../../storage/records.ts';
import type { CollectionContents } from './contents.ts';
import type { LibraryStore } from './library-store.ts';
import { hasCalendar, type LibrarySeries, seriesOf, storing, todayOf } from './series.ts';

/** Whether `approve` would have to ask. */
export function needsApproval(library: LibraryStore, changes: readonly RecordChange[]): boolean {
  return !!firstClashing(library, changes) || publishedAmong(library, changes).length > 0;
}

/** The changes as the user has approved them, or undefined if they were cancelled. */
export async function approve(
  library: LibraryStore,
  proposed: readonly RecordChange[],
): Promise<RecordChange[] | undefined> {
  let changes = [...proposed];
  for (let found; (found = firstClashing(library, changes));) {
    const { contents, clashes } = found;
    const keepers = await library.questions.clashes.ask({ title: contents.collection.title, clashes });
    if (!keepers) return undefined;
    // A puzzle that is refused another day of its own collection stays on the day that it had.
    const refused = clashes.flatMap(({ entries }, at) => entries.filter((entry) => entry !== keepers[at]));
    const returning = new Map(
      refused.flatMap((entry) => {
        const old = library.puzzle(entry.id);
        return old?.collection === entry.collection && old.date !== entry.date
          ? [[entry, { ...entry, date: old.date }]]
          : [];
      }),
    );
    const series = { ...seriesOf(contents), entries: contents.puzzles.map((entry) => returning.get(entry) ?? entry) };
    changes = joined([...changes, ...storing(contents, settle(series, clashes, keepers))]);
  }
  const published = publishedAmong(library, changes);
  return published.length === 0 || (await library.questions.published.ask(published)) ? changes : undefined;
}

/** Leaves each of these days to its keeper, and makes spares of the others. The number stays with the day. */
export function settle(
  series: LibrarySeries,
  clashes: readonly Clash<PuzzleRecord>[],
  keepers: readonly PuzzleRecord[],
): LibrarySeries {
  const isHolder = (at: number): boolean => clashes[at].entries[0] === keepers[at];
  const refused = clashes.flatMap(({ entries }, at) => (isHolder(at) ? entries.slice(1) : []));
  let settled = withdraw(series, refused);
  keepers.forEach((keeper, at) => {
    if (isHolder(at)) return;
    const entries = settled.entries.filter((entry) => entry !== keeper);
    settled = replaceDay({ ...settled, entries }, clashes[at].date, { ...keeper, date: undefined });
  });
  return settled;
}

function puzzleIn(record: LibraryRecord | undefined): PuzzleRecord | undefined {
  return record?.kind === 'puzzle' ? record : undefined;
}

/** The first collection in which the changes put a puzzle on a day that has one, as it would then be. */
function firstClashing(
  library: LibraryStore,
  changes: readonly RecordChange[],
): { contents: CollectionContents; clashes: Clash<PuzzleRecord>[] } | undefined {
  const arriving = new Set(
    changes.flatMap((change) => {
      const [before, after] = [change.before, change.after].map(puzzleIn);
      return after?.date && (after.date !== before?.date || after.collection !== before.collection) ? after : [];
    }),
  );
  const changed = new Map(changes.map(({ id, after }) => [id, after]));
  for (const id of new Set([...arriving].map(({ collection }) => collection))) {
    const collection = changed.get(id) ?? library.record(id);
    if (collection?.kind !== 'collection' || !hasCalendar(collection)) continue;
    const ids = new Set([...(library.allContents.get(id)?.puzzles ?? []).map(({ id }) => id), ...changed.keys()]);
    const puzzles = [...ids]
      .flatMap((each) => puzzleIn(changed.has(each) ? changed.get(each) : library.puzzle(each)) ?? [])
      .filter((puzzle) => puzzle.collection === id);
    const holdersFirst = [...puzzles].sort((a, b) => Number(arriving.has(a)) - Number(arriving.has(b)));
    const clashes = clashesOf(holdersFirst).filter(({ entries }) => entries.some((entry) => arriving.has(entry)));
    if (clashes.length > 0) return { contents: { collection, puzzles }, clashes };
  }
  return undefined;
}

/** The published puzzles that the changes redraw or take off their days. Deleting a whole collection changes no day of it. */
function publishedAmong(library: LibraryStore, changes: readonly RecordChange[]): PuzzleRecord[] {
  const going = new Set(changes.flatMap(({ id, after }) => (after ? [] : id)));
  const touched = changes.flatMap((change) => {
    const [before, after] = [change.before, change.after].map(puzzleIn);
    const isSameDay = after?.date === before?.date && after?.collection === before?.collection;
    return before?.date && !(isSameDay && after?.board.code === before.board.code) ? before : [];
  });
  return [...new Set(touched.map(({ collection }) => collection))].flatMap((id) => {
    const { collection } = library.contentsOf(id);
    if (!hasCalendar(collection) || going.has(id)) return [];
    const entries = touched.filter((puzzle) => puzzle.collection === id);
    const dates = new Set(publishedChanges({ entries }, { entries: [] }, todayOf(collection)));
    return entries.filter(({ date }) => dates.has(date!));
  });
}
